package io.auger.plan.node;

import org.jspecify.annotations.Nullable;

/** Which rows a join emits. The left input streams past a table built from the right one. */
public enum JoinKind {
    INNER,
    LEFT,
    RIGHT,
    FULL,
    /** Left rows that have a match. */
    SEMI,
    /** Left rows that have none. */
    ANTI,
    /** Right rows that have a match. */
    RIGHT_SEMI,
    /** Right rows that have none. */
    RIGHT_ANTI,
    /** Every left row, with whether it has a match. */
    MARK,
    /** As MARK for one key, but NULL where {@code IN} would be. */
    NULL_AWARE_MARK;

    public boolean emitsLeft() {
        return this != RIGHT_SEMI && this != RIGHT_ANTI;
    }

    public boolean emitsRight() {
        return this != SEMI && this != ANTI && !marks();
    }

    public boolean marks() {
        return this == MARK || this == NULL_AWARE_MARK;
    }

    public boolean keepsUnmatchedLeft() {
        return this == LEFT || this == FULL || this == ANTI || marks();
    }

    public boolean keepsUnmatchedRight() {
        return this == RIGHT || this == FULL || this == RIGHT_ANTI;
    }

    /** Whether some right rows are emitted after the left side has ended. */
    public boolean tracksRightMatches() {
        return keepsUnmatchedRight() || this == RIGHT_SEMI;
    }

    /** The kind that gives the same rows with the inputs swapped, if there is one. */
    public @Nullable JoinKind mirrored() {
        return switch (this) {
            case INNER, FULL -> this;
            case LEFT -> RIGHT;
            case RIGHT -> LEFT;
            case SEMI -> RIGHT_SEMI;
            case ANTI -> RIGHT_ANTI;
            case RIGHT_SEMI -> SEMI;
            case RIGHT_ANTI -> ANTI;
            case MARK, NULL_AWARE_MARK -> null;
        };
    }
}

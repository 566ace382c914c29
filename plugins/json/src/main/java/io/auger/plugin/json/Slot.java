package io.auger.plugin.json;

import org.jspecify.annotations.Nullable;

/**
 * The receiver of the values at one path, and the parser's memory of that path. As a prediction, it tells what follows
 * its value. This class itself skips values; the parser calls the {@code on} methods of a wanted slot only.
 *
 * <p>Ranges are those of whole tokens, with their quotes or brackets. An object or array is reported after its content.
 */
class Slot extends Prediction {
    final boolean isWanted;

    /** What follows the opening brace of an object here. */
    final Prediction opening = new Prediction();

    @Nullable
    KeyTable members;

    @Nullable
    Slot element;

    /** If set, an object's keys are data: they go to this slot, and their values to the element's. */
    @Nullable
    Slot keys;

    long objectCount;
    long lastParentObject;

    Slot(boolean isWanted) {
        this.isWanted = isWanted;
    }

    /** The slot for a member of objects here, or null to skip it. It may be asked again, and gives the same answer. */
    @Nullable
    Slot member(String name) {
        return null;
    }

    /** The slot for the elements of arrays here, or null to skip them. */
    @Nullable
    Slot newElement() {
        return null;
    }

    void onNull() {}

    void onBoolean(byte[] json, int start, int end) {}

    void onNumber(byte[] json, int start, int end) {}

    void onString(byte[] json, int start, int end, boolean isEscaped) {}

    void onObject(byte[] json, int start, int end) {}

    void onArray(byte[] json, int start, int end) {}

    /** The current object has had a value for this slot already, and is about to give another. */
    void onRepeat() {}

    /** Forgets all but the first so many values, since the record after them was not finished. */
    void truncate(int values) {}
}

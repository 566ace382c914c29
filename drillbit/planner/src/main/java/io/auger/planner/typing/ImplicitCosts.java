package io.auger.planner.typing;

import io.auger.sdk.type.Kind;

/** How unwelcome it is to convert an argument without being asked to. Overloads are chosen by the lowest total. */
final class ImplicitCosts {
    static final int IMPOSSIBLE = 100_000;
    static final int ANY_TYPE = 5;

    private ImplicitCosts() {}

    static int of(Kind from, Kind to) {
        if (from == to) {
            return 0;
        }
        if (from == Kind.NULL) {
            return to == Kind.BIGINT || to == Kind.VARCHAR ? 1 : 2;
        }
        if (from.isNumber() && to.isNumber()) {
            return betweenNumbers(from, to);
        }
        if (from == Kind.VARCHAR || from == Kind.JSON) {
            return fromText(from, to);
        }
        if (to == Kind.VARCHAR) {
            return from == Kind.VARBINARY ? 10 : from.isNested() ? 70 : 45;
        }
        if (from == Kind.DATE && to == Kind.TIMESTAMP) {
            return 1;
        }
        return from == Kind.TIMESTAMP && to == Kind.DATE ? 25 : from.isNested() && to == Kind.JSON ? 9 : IMPOSSIBLE;
    }

    private static int betweenNumbers(Kind from, Kind to) {
        return switch (to) {
            case DOUBLE -> from == Kind.INT ? 3 : from == Kind.BIGINT ? 2 : 1;
            case DECIMAL -> from == Kind.INT ? 2 : from == Kind.BIGINT ? 1 : IMPOSSIBLE;
            case BIGINT -> from == Kind.INT ? 1 : 60;
            case INT -> from == Kind.BIGINT ? 20 : 61;
            default -> 22;
        };
    }

    private static int fromText(Kind from, Kind to) {
        return switch (to) {
            case VARCHAR -> 8;
            case VARBINARY -> 10;
            case LIST -> from == Kind.JSON ? 12 : IMPOSSIBLE;
            case DOUBLE -> 30;
            case BIGINT -> 33;
            case INT -> 35;
            case TIMESTAMP -> 36;
            case DATE -> 37;
            case TIME, BOOLEAN, INTERVAL_DAY, INTERVAL_YEAR, DECIMAL, FLOAT -> 39;
            default -> IMPOSSIBLE;
        };
    }
}

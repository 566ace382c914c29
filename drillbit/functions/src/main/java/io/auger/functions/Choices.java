package io.auger.functions;

import io.auger.sdk.AugerException;
import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.column.Ordering;
import io.auger.sdk.type.Type;
import io.auger.udf.Call;
import io.auger.udf.Scalar;
import io.auger.udf.Value;

/** Functions of any type that pick or check a value. The planner gives their arguments one type. */
public final class Choices {
    private Choices() {}

    public static Type firstType(Call call) {
        return call.argumentType(0);
    }

    @Scalar(value = "$greatest", typeRule = "firstType", acceptsNulls = true)
    public static void greatest(Value[] values, FlatColumn out) {
        extreme(values, 1).appendTo(out);
    }

    @Scalar(value = "$least", typeRule = "firstType", acceptsNulls = true)
    public static void least(Value[] values, FlatColumn out) {
        extreme(values, -1).appendTo(out);
    }

    private static Value extreme(Value[] values, int sign) {
        Value best = values[0];
        for (Value value : values) {
            if (!value.isNull()
                    && (best.isNull()
                            || sign * Ordering.compare(value.column(), value.row(), best.column(), best.row()) > 0)) {
                best = value;
            }
        }
        return best;
    }

    /** Whether a scalar subquery has its one row. */
    @Scalar("$at_most_one")
    public static boolean atMostOne(long rows) {
        if (rows > 1) {
            throw new AugerException("A scalar subquery gave more than one row");
        }
        return rows == 1;
    }
}

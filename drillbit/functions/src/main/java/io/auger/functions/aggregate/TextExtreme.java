package io.auger.functions.aggregate;

import static io.auger.sdk.type.Kind.VARBINARY;
import static io.auger.sdk.type.Kind.VARCHAR;

import io.auger.sdk.column.BytesColumn;
import io.auger.sdk.type.Type;
import io.auger.udf.Aggregate;
import io.auger.udf.Bytes;
import io.auger.udf.Call;
import io.auger.udf.Sql;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** MIN, MAX and ANY_VALUE of text and bytes. */
@Aggregate(
        value = {"min", "max", "any_value"},
        typeRule = "type")
public final class TextExtreme {
    private final int direction;
    private byte @Nullable [] best;

    public TextExtreme(Call call) {
        direction = call.name().equals("max") ? 1 : -1;
    }

    public static Type type(Call call) {
        return call.argumentType(0);
    }

    public void add(@Sql({VARCHAR, VARBINARY}) Bytes value) {
        offer(value.array(), value.start(), value.end());
    }

    private void offer(byte[] bytes, int start, int end) {
        if (best == null || direction * Arrays.compareUnsigned(bytes, start, end, best, 0, best.length) > 0) {
            best = Arrays.copyOfRange(bytes, start, end);
        }
    }

    public void result(BytesColumn out) {
        if (best == null) {
            out.appendNull();
        } else {
            out.append(best);
        }
    }

    /** A leading byte tells empty text from no value. */
    public void save(BytesColumn out) {
        if (best != null) {
            out.write(1);
            out.write(best, 0, best.length);
        }
        out.endValue();
    }

    public void merge(Bytes saved) {
        if (saved.length() > 0) {
            offer(saved.array(), saved.start() + 1, saved.end());
        }
    }
}

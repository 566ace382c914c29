package io.auger.server.udf;

import io.auger.sdk.AugerException;
import io.auger.sdk.type.Kind;
import io.auger.sdk.type.Type;
import io.auger.udf.Call;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.apache.drill.exec.expr.annotations.FunctionTemplate;

/** The type of a DECIMAL result. It has all the precision there is, unless the call says otherwise. */
final class DecimalResults {
    private static final int LEAST_QUOTIENT_SCALE = 6;
    /** For a result that no argument says anything about. */
    private static final int DEFAULT_SCALE = 18;

    private DecimalResults() {}

    static Type typeOf(FunctionTemplate.ReturnType rule, Call call) {
        int[] scales = IntStream.range(0, call.argumentCount())
                .mapToObj(call::argumentType)
                .filter(type -> type.is(Kind.DECIMAL))
                .mapToInt(Type::scale)
                .toArray();
        int greatest = Arrays.stream(scales).max().orElse(DEFAULT_SCALE);
        int scale = switch (rule) {
            case DECIMAL_SUM_SCALE ->
                Math.min(Type.MAX_PRECISION, Arrays.stream(scales).sum());
            case DECIMAL_DIV_SCALE, DECIMAL_AVG_AGGREGATE -> Math.max(LEAST_QUOTIENT_SCALE, greatest);
            case DECIMAL_ZERO_SCALE -> 0;
            case DECIMAL_SET_SCALE, DECIMAL_CAST -> Math.max(0, constantFromEnd(call, 1));
            default -> greatest;
        };
        return Type.decimal(
                rule == FunctionTemplate.ReturnType.DECIMAL_CAST ? constantFromEnd(call, 2) : Type.MAX_PRECISION,
                scale);
    }

    private static int constantFromEnd(Call call, int position) {
        if (call.argumentCount() >= position && call.constant(call.argumentCount() - position) instanceof Long number) {
            return Math.toIntExact(number);
        }
        throw new AugerException("Function " + call.name() + " needs the digits of its result as a constant");
    }
}

package io.auger.exec.kernel;

import io.auger.udf.Bytes;
import io.auger.udf.Value;
import java.math.BigDecimal;

/**
 * The Java text that reads one argument from its column.
 *
 * @param setup statements before the loop
 * @param step statements for row {@code i}
 * @param value the expression to pass
 */
record ArgumentSource(String setup, String step, String value) {
    static ArgumentSource of(int index, Class<?> javaType, boolean constant, boolean showsNulls) {
        ArgumentSource template = templateFor(javaType, showsNulls);
        String setup = template.setup;
        String step = template.step;
        String value = template.value;
        if (constant) {
            setup += (step + javaType.getCanonicalName() + " k# = " + value + ";")
                    .replace("[i]", "[0]")
                    .replace("(i)", "(0)")
                    .replace("(i,", "(0,");
            step = "";
            value = "k#";
        }
        String number = Integer.toString(index);
        return new ArgumentSource(setup.replace("#", number), step.replace("#", number), value.replace("#", number));
    }

    private static ArgumentSource templateFor(Class<?> javaType, boolean showsNulls) {
        if (javaType == Value.class) {
            return new ArgumentSource(
                    "Value a# = new Value(frame.call.argumentType(#), frame.arguments[#], 0);", "a#.moveTo(i);", "a#");
        }
        if (javaType == Bytes.class) {
            return new ArgumentSource(
                    column("BytesColumn")
                            + "int[] s# = c#.starts(); int[] n# = c#.lengths(); Bytes a# = new Bytes(); a#.set(c#.data(), 0, 0);",
                    "a#.move(s#[i], n#[i]);" + (showsNulls ? "a#.setNull(c#.isNull(i));" : ""),
                    "a#");
        }
        if (javaType == String.class) {
            return new ArgumentSource(column("BytesColumn"), "", "c#.string(i)");
        }
        if (javaType == BigDecimal.class) {
            return new ArgumentSource(
                    column("LongColumn") + "int s# = frame.call.argumentType(#).scale();", "", "c#.decimal(i, s#)");
        }
        String setup = javaType == double.class || javaType == float.class
                ? column("DoubleColumn") + "double[] a# = c#.values();"
                : column("LongColumn") + "long[] a# = c#.values();";
        return new ArgumentSource(setup, "", javaType == boolean.class ? "a#[i] != 0L" : "(" + javaType + ") a#[i]");
    }

    private static String column(String type) {
        return type + " c# = (" + type + ") frame.arguments[#];";
    }
}

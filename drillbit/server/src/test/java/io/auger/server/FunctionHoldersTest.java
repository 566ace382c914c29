package io.auger.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The less common things that a Drill-style function may take, give and have injected. */
class FunctionHoldersTest {
    private static final String FUNCTIONS = """
            static void put(VarCharHolder out, Object value) {
              out.buffer = new DrillBuf(value.toString().getBytes(java.nio.charset.StandardCharsets.UTF_8));
              out.end = out.buffer.capacity();
            }
            static abstract class Simple implements DrillSimpleFunc { public void setup() {} }
            @FunctionTemplate(name = "total", scope = SIMPLE)
            public static class Total extends Simple {
              @Param RepeatedFloat8Holder in; @Output Float8Holder out;
              public void eval() { for (int i = in.start; i < in.end; i++) out.value += in.vector.getAccessor().get(i); }
            }
            @FunctionTemplate(name = "total", scope = SIMPLE)
            public static class Joined extends Simple {
              @Param RepeatedVarCharHolder in; @Output VarCharHolder out;
              public void eval() {
                String all = "";
                VarCharHolder each = new VarCharHolder();
                for (int i = in.start; i < in.end; i++) {
                  in.vector.getAccessor().get(i, each);
                  all += StringFunctionHelpers.getStringFromVarCharHolder(each);
                }
                put(out, all);
              }
            }
            @FunctionTemplate(name = "weighted", scope = SIMPLE, nulls = NULL_IF_NULL, isVarArg = true)
            public static class Weighted extends Simple {
              @Param BigIntHolder weight; @Param BigIntHolder[] in; @Output BigIntHolder out;
              public void eval() { for (BigIntHolder each : in) out.value += weight.value * each.value; }
            }
            @FunctionTemplate(name = "listed", scope = SIMPLE, isVarArg = true)
            public static class Listed extends Simple {
              @Param FieldReader[] in; @Output VarCharHolder out;
              public void eval() { put(out, java.util.Arrays.stream(in).map(FieldReader::readObject).toList()); }
            }
            @FunctionTemplate(name = "count_set", scope = SIMPLE, isVarArg = true)
            public static class CountSet extends Simple {
              @Param NullableVarCharHolder[] in; @Output IntHolder out;
              public void eval() { for (NullableVarCharHolder each : in) out.value += each.isSet; }
            }
            @FunctionTemplate(name = "times", scope = SIMPLE, nulls = NULL_IF_NULL,
                returnType = FunctionTemplate.ReturnType.DECIMAL_SUM_SCALE)
            public static class Times extends Simple {
              @Param VarDecimalHolder a; @Param VarDecimalHolder b; @Output VarDecimalHolder out; @Inject DrillBuf buffer;
              public void eval() {
                java.math.BigDecimal product = DecimalUtility.getBigDecimalFromDrillBuf(a.buffer, a.start, a.end - a.start, a.scale)
                    .multiply(DecimalUtility.getBigDecimalFromDrillBuf(b.buffer, b.start, b.end - b.start, b.scale));
                byte[] digits = product.unscaledValue().toByteArray();
                buffer.setBytes(0, digits);
                out.buffer = buffer; out.end = digits.length; out.scale = product.scale();
              }
            }
            @FunctionTemplate(name = "parts", scope = SIMPLE, nulls = NULL_IF_NULL)
            public static class Parts extends Simple {
              @Param IntervalHolder in; @Output VarCharHolder out;
              public void eval() { put(out, in.months + " " + in.days + " " + in.milliseconds); }
            }
            @FunctionTemplate(name = "later", scope = SIMPLE, nulls = NULL_IF_NULL)
            public static class Later extends Simple {
              @Param IntervalHolder in; @Param IntHolder days; @Output IntervalHolder out;
              public void eval() { out.months = in.months; out.days = in.days + days.value; out.milliseconds = in.milliseconds; }
            }
            @FunctionTemplate(name = "whole_days", scope = SIMPLE, nulls = NULL_IF_NULL)
            public static class WholeDays extends Simple {
              @Param IntervalDayHolder in; @Output IntervalYearHolder out;
              public void eval() { out.value = in.days; }
            }
            @FunctionTemplate(name = "unmarked", scope = SIMPLE, nulls = NULL_IF_NULL)
            public static class Unmarked extends Simple {
              @Param NullableBigIntHolder in; @Output NullableBigIntHolder out;
              public void eval() { out.value = in.value - 2 * in.isSet; }
            }
            @FunctionTemplate(name = "if_odd", scope = SIMPLE, nulls = NULL_IF_NULL)
            public static class IfOdd extends Simple {
              @Param BigIntHolder in; @Output NullableBigIntHolder out;
              public void eval() { if (in.value % 2 != 0) { out.value = in.value; out.isSet = 1; } }
            }
            @FunctionTemplate(name = "about", scope = SIMPLE)
            public static class About extends Simple {
              @Output VarCharHolder out; @Inject ContextInformation query; @Inject OptionManager options;
              public void eval() {
                put(out, query.getQueryUser() + " " + query.getCurrentDefaultSchema() + " "
                    + options.getOption("planner.slice_target").num_val + " " + options.getString("store.format"));
              }
            }
            @FunctionTemplate(name = "holding", scope = SIMPLE, nulls = NULL_IF_NULL)
            public static class Holding implements DrillSimpleFunc {
              @Param VarCharHolder folder; @Param BigIntHolder in; @Output BigIntHolder out; @Workspace java.io.File held;
              public void setup() {
                held = new java.io.File(StringFunctionHelpers.getStringFromVarCharHolder(folder), "" + java.util.UUID.randomUUID());
                held.mkdirs();
              }
              public void eval() { out.value = held.exists() ? 6 / in.value : -1; }
              public void cleanup() { held.delete(); }
            }
            """;

    @TempDir
    static Path root;

    private static Workbench bench;

    @BeforeAll
    static void start() throws IOException {
        UserJars.build(root.resolve("jars/a.jar"), FUNCTIONS);
        bench = new Workbench(root, Map.of());
        Files.writeString(bench.tables.resolve("t.json"), """
                {"n": 2, "s": "a", "reals": [1.5, 2], "wholes": [1, 2], "words": ["x", "é"]}
                {"n": null, "s": null, "reals": [], "wholes": [], "words": []}
                """);
    }

    @AfterAll
    static void stop() throws IOException {
        bench.close();
    }

    @Test
    void anArrayGoesToTheOverloadOfItsElements() {
        assertThat(bench.rows("SELECT total(reals), total(wholes), total(words) FROM `t.json`"))
                .containsExactly("3.5\t3.0\txé", "0.0\t0.0\t(empty)");
    }

    @Test
    void anyNumberOfArguments() {
        assertThat(bench.rows(
                        "SELECT weighted(10, n, 3), weighted(10), listed(n, s, 1.5), count_set(s, 'b') FROM `t.json`"))
                .containsExactly("50\t0\t[2, a, 1.5]\t2", "NULL\t0\t[null, null, 1.5]\t1");
    }

    @Test
    void anUnmarkedResultIsNullOnlyIfTheFunctionMarksOthers() {
        assertThat(bench.rows("SELECT unmarked(n), if_odd(n), if_odd(n + 1) FROM `t.json`"))
                .containsExactly("0\tNULL\t3", "NULL\tNULL\tNULL");
    }

    @Test
    void decimals() {
        assertThat(bench.rows(
                        "SELECT times(CAST(n AS DECIMAL(5, 2)), -1.5), times(12345678901234567890.5, n) FROM `t.json`"))
                .containsExactly("-3.000\t24691357802469135781.0", "NULL\tNULL");
    }

    @Test
    void intervals() {
        assertThat(bench.rows("SELECT parts(INTERVAL '1-2' YEAR TO MONTH), parts(later(INTERVAL '25' HOUR, 2)),"
                        + " parts(later(INTERVAL '3' MONTH, 0)), parts(whole_days(INTERVAL '49' HOUR))"))
                .containsExactly("14 0 0\t0 3 3600000\t3 0 0\t2 0 0");
        bench.assertFails("SELECT later(INTERVAL '3' MONTH, 1)", "cannot hold days or times");
    }

    @Test
    void theQueryAndItsOptionsAreInjected() {
        bench.run("SET `planner.slice_target` = 7");
        assertThat(bench.rows("SELECT about()"))
                .containsExactly(bench.rows("SELECT CONCAT(SESSION_USER, ' ', CURRENT_SCHEMA)")
                                .get(0) + " 7 parquet");
    }

    @Test
    void cleanupFollowsEverySetup() {
        Path held = root.resolve("held");
        assertThat(bench.rows("SELECT holding('%1$s', n), holding('%1$s', 1) FROM `t.json`".formatted(held)))
                .containsExactly("3\t6", "NULL\t6");
        bench.assertFails("SELECT holding('" + held + "', n - 2) FROM `t.json`", "by zero");
        assertThat(held).isEmptyDirectory();
    }
}

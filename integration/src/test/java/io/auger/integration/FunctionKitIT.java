package io.auger.integration;

import static org.assertj.core.api.Assertions.assertThat;

import io.auger.udf.testkit.FunctionKit;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Collections;
import java.util.List;
import org.apache.drill.exec.expr.DrillSimpleFunc;
import org.apache.drill.exec.expr.annotations.FunctionTemplate;
import org.apache.drill.exec.expr.annotations.Output;
import org.apache.drill.exec.expr.annotations.Param;
import org.apache.drill.exec.expr.holders.IntHolder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A function's unit test as its author writes it, in a module that depends on the distribution. */
class FunctionKitIT {
    @FunctionTemplate(
            name = "halved",
            scope = FunctionTemplate.FunctionScope.SIMPLE,
            nulls = FunctionTemplate.NullHandling.NULL_IF_NULL)
    public static class Halved implements DrillSimpleFunc {
        @Param
        IntHolder in;

        @Output
        IntHolder out;

        @Override
        public void setup() {}

        @Override
        public void eval() {
            out.value = in.value / 2;
        }
    }

    @Test
    void runsAFunctionOfTheClassPath(@TempDir Path scratch) throws SQLException {
        try (FunctionKit kit = new FunctionKit(scratch)) {
            assertThat(kit.evaluate("halved(9)")).isEqualTo(4);
            assertThat(kit.query("SELECT halved(n) FROM (VALUES (2), (NULL)) t(n)"))
                    .containsExactly(List.of(1), Collections.singletonList(null));
        }
    }
}

package io.auger.plugin.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.auger.sdk.SchemaSurprise;
import io.auger.sdk.column.Batch;
import io.auger.sdk.column.Column;
import io.auger.sdk.column.Values;
import io.auger.sdk.file.BatchWriter;
import io.auger.sdk.file.Format;
import io.auger.sdk.file.FormatSettings;
import io.auger.sdk.table.ScanRequest;
import io.auger.sdk.testkit.SampledTable;
import io.auger.sdk.type.Field;
import io.auger.sdk.type.Type;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JsonFormatTest {
    @TempDir
    Path directory;

    private Map<String, Object> options = Map.of();

    private Format format() {
        return new JsonFormatProvider().configure(new FormatSettings(Map.of(), Map.of(), options, Set.of(), List.of()));
    }

    private SampledTable<?, ?> guess(byte[] content) throws IOException {
        return SampledTable.guess(format(), 1, Long.MAX_VALUE, Files.write(directory.resolve("t.json"), content));
    }

    /** Single quotes stand for double ones. The guess sees the first record only. */
    private SampledTable<?, ?> guess(String json) throws IOException {
        return guess(json.replace('\'', '"').getBytes(UTF_8));
    }

    private void assertReads(String json, String type, String rows) throws IOException {
        SampledTable<?, ?> table = guess(json).prove();
        assertThat(table.rowType()).hasToString("STRUCT<" + type + ">");
        assertThat(String.join(" ", table.rows())).isEqualTo(rows.replace('\'', '"'));
    }

    private void assertWidens(String first, String second, String type, String rows) throws IOException {
        String json = "{'v':" + first + "}\n{'v':" + second + "}";
        assertThatThrownBy(() -> guess(json).rows()).isInstanceOf(SchemaSurprise.class);
        assertReads(json, "v " + type, rows);
    }

    @Test
    void aWiderValueIsASurpriseAndThenFits() throws IOException {
        assertWidens("null", "true", "BOOLEAN", "{} {'v':true}");
        assertWidens("1", "2.5", "DOUBLE", "{'v':1.0} {'v':2.5}");
        assertWidens("0.5", "9007199254740993", "DECIMAL(38, 1)", "{'v':0.5} {'v':9007199254740993.0}");
        assertWidens("1", "18446744073709551616", "DECIMAL(38, 0)", "{'v':1} {'v':18446744073709551616}");
        assertWidens("18446744073709551617", "1.0", "DECIMAL(38, 1)", "{'v':18446744073709551617.0} {'v':1.0}");
        assertWidens("NaN", "9007199254740993", "VARCHAR", "{'v':'NaN'} {'v':'9007199254740993'}");
        assertWidens("1.0", "1e999", "VARCHAR", "{'v':'1.0'} {'v':'1e999'}");
        assertWidens("1.50", "'x'", "VARCHAR", "{'v':'1.50'} {'v':'x'}");
        assertWidens("'x'", "[ 1, /* c */ {'a b' : 2} ]", "JSON", "{'v':'x'} {'v':[1,{'a b':2}]}");
        assertWidens("[]", "[null,1]", "ARRAY<BIGINT>", "{'v':[]} {'v':[null,1]}");
        assertWidens("{'a':1}", "{'b':2}", "STRUCT<a BIGINT, b BIGINT>", "{'v':{'a':1}} {'v':{'b':2}}");
    }

    @Test
    void onlyWatchedNamesAreSurprises() throws IOException {
        SampledTable<?, ?> table = guess("{'a':1,'b':1}\n{'a':2,'b':[],'Late':3}");
        List<Field> columns = List.of(new Field("a", Type.BIGINT));
        assertThat(table.rows(ScanRequest.of(columns))).containsExactly("{\"a\":1}", "{\"a\":2}");
        assertThatThrownBy(() -> table.rows(new ScanRequest(columns, List.of(), 9, Set.of("late"), false, 1)))
                .isInstanceOf(SchemaSurprise.class);
    }

    @Test
    void namesMatchInAnyCaseUnlessOneObjectHasBoth() throws IOException {
        assertReads("{'Id':1}{'ID':2.5}", "Id DOUBLE", "{'Id':1.0} {'Id':2.5}");
        assertReads("{'e':'x'}{'E':2,'e':'y'}", "e VARCHAR, E BIGINT", "{'e':'x'} {'e':'y','E':2}");
        assertReads("{'a':[1,2],'b':0,'a':[3]}", "a ARRAY<BIGINT>, b BIGINT", "{'a':[3],'b':0}");
    }

    @Test
    void keysThatAreDataMakeAMap() throws IOException {
        List<String> records = IntStream.range(0, 120_000)
                .mapToObj(i -> "{\"m\":{\"k" + i + "\":" + i + "},\"n\":1}")
                .toList();
        SampledTable<?, ?> table = guess(String.join("\n", records)).prove();
        assertThat(table.rowType()).hasToString("STRUCT<m MAP<VARCHAR, BIGINT>, n BIGINT>");
        assertThat(table.rows()).isEqualTo(records);
        assertThat(Set.copyOf(table.rows(ScanRequest.of(List.of(new Field("n", Type.BIGINT))))))
                .containsExactly("{\"n\":1}");
    }

    @Test
    void readsEveryLayoutAndEncoding() throws IOException {
        assertReads("\uFEFF// note\n[ {'a':'\\u00e9'} , {} ]\r[]{'a':'灯'}", "a VARCHAR", "{'a':'é'} {} {'a':'灯'}");
        assertReads(" \n", "", "");
        assertThat(guess("{\"a\":\"😀\"}".getBytes(StandardCharsets.UTF_16))
                        .prove()
                        .rows())
                .containsExactly("{\"a\":\"😀\"}");
        String deep = "{\"a\":".repeat(200) + "42" + "}".repeat(200);
        assertThat(guess(deep).rows()).containsExactly(deep);
    }

    @Test
    void damageIsFoundInSkippedValues() throws IOException {
        Map<String, String> problems = Map.of(
                "{'a':[1 2]}",
                "line 2, column 9: expected ',' or ']', but found '2'",
                "{'é':tru}",
                "line 2, column 6: expected a value",
                "{'a':1,}",
                "line 2, column 8: expected a name",
                "{'a':'\\x'}",
                "line 2, column 8: expected one of JSON's escapes",
                "{'a':01}",
                "line 2, column 6: a number cannot have a leading zero",
                "{'a':'x\n'}",
                "line 2, column 8: the line ends inside a string",
                "{'a':12",
                "line 2, column 8: the file ends",
                "[{'a':1},",
                "line 2, column 10: the file ends",
                "{'a':1}\nWARNING",
                "line 3, column 1: expected a JSON object",
                "{'a':" + "[".repeat(10_000),
                "line 2, column 505: objects and arrays are nested more than 500");
        problems.forEach((json, problem) -> assertThatThrownBy(
                        () -> guess("{'a':1}\r\n" + json).prove().rows(ScanRequest.of(List.of())))
                .hasMessageContaining("t.json, " + problem));
        SampledTable<?, ?> legacy = guess("{}\n{\"a\":\"é\"}".getBytes(StandardCharsets.ISO_8859_1));
        assertThatThrownBy(() -> legacy.rows(ScanRequest.of(List.of())))
                .hasMessageContaining("t.json, line 2, column 7: these bytes are not UTF-8");
    }

    @Test
    void followsDrillsOptions() throws IOException {
        options = Map.of("store.json.all_text_mode", true);
        assertReads("{'a':1.0,'b':[true]}", "a VARCHAR, b ARRAY<VARCHAR>", "{'a':'1.0','b':['true']}");
        options = Map.of("store.json.read_numbers_as_double", true);
        assertReads("{'a':9007199254740993}", "a DOUBLE", "{'a':9.007199254740992E15}");
        options = Map.of("store.json.reader.skip_invalid_records", true);
        assertReads("{'a':1}\n{'b':'x',\n{'a':2}\nnoise\n{'a':3}\n{'a'", "a BIGINT", "{'a':1} {'a':2} {'a':3}");
        options = Map.of("store.json.reader.allow_escape_any_char", true);
        assertReads("{'a':'\\x'}", "a VARCHAR", "{'a':'x'}");
        options = Map.of("store.json.extended_types", true);
        assertReads(
                "{'t':{'$date':{'$numberLong':'1500'}},'n':[{'$numberLong':'7'}]}",
                "t TIMESTAMP, n ARRAY<BIGINT>",
                "{'t':'1970-01-01 00:00:01.500','n':[7]}");
        options = Map.of("store.json.reader.allow_nan_inf", false);
        assertThatThrownBy(() -> guess("{'a':NaN}")).hasMessageContaining("nanInf");
    }

    @Test
    void writesWhatItReadsBack() throws IOException {
        options = Map.of("store.json.extended_types", true);
        List<Field> columns = List.of(
                new Field("t", Type.TIMESTAMP), new Field("no", Type.NULL), new Field("s", Type.list(Type.VARCHAR)));
        Column[] values = {
            Values.column(Type.TIMESTAMP, 1000L),
            Values.column(Type.NULL, null),
            Values.column(columns.get(2).type(), List.of("{\",:"))
        };
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        BatchWriter writer = format().writer(columns, out);
        writer.write(new Batch(values, 1));
        writer.finish();
        assertThat(out.toString(UTF_8)).startsWith("{\n  \"t\" : {\n    \"$date\" : \"1970-01-01T00:00:00.001Z\"\n");
        SampledTable<?, ?> table = guess(out.toByteArray());
        assertThat(table.rowType().fields()).isEqualTo(columns);
        assertThat(table.rows()).containsExactly("{\"t\":\"1970-01-01 00:00:00.001\",\"s\":[\"{\\\",:\"]}");
    }
}

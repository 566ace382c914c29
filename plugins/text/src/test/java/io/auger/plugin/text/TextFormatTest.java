package io.auger.plugin.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.auger.sdk.SchemaSurprise;
import io.auger.sdk.column.Batch;
import io.auger.sdk.column.BytesColumn;
import io.auger.sdk.column.Column;
import io.auger.sdk.file.BatchWriter;
import io.auger.sdk.file.Format;
import io.auger.sdk.file.FormatSettings;
import io.auger.sdk.table.ScanRequest;
import io.auger.sdk.table.TableColumn;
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
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TextFormatTest {
    private static final String TYPES = "name VARCHAR, qty DOUBLE, sold DATE";
    private static final String ROWS =
            "{'name':'Ann','qty':1250.5,'sold':'2024-01-31'} {'name':'Bob','qty':3.0,'sold':'2024-02-01'}";

    @TempDir
    Path directory;

    private Map<String, Object> arguments = Map.of();
    private Set<String> mentioned = Set.of();
    private List<String> declared = List.of();

    private Format format() {
        return new TextFormatProvider()
                .configure(new FormatSettings(Map.of(), arguments, Map.of(), mentioned, declared));
    }

    private SampledTable<?, ?> guess(String... contents) throws IOException {
        Path[] files = new Path[contents.length];
        for (int i = 0; i < files.length; i++) {
            files[i] = Files.writeString(directory.resolve(i + ".csv"), contents[i]);
        }
        return SampledTable.guess(format(), 200, Long.MAX_VALUE, files);
    }

    private static void assertTable(SampledTable<?, ?> table, String types, String rows) throws IOException {
        assertThat(table.prove().rowType()).hasToString("STRUCT<" + types + ">");
        assertThat(String.join(" ", table.rows())).isEqualTo(rows.replace('\'', '"'));
    }

    private void assertArray(String content, String... rows) throws IOException {
        assertTable(
                guess(content),
                "columns ARRAY<VARCHAR>",
                Stream.of(rows).map(row -> "{'columns':[" + row + "]}").collect(Collectors.joining(" ")));
    }

    private TableColumn column(String separator, String... cells) throws IOException {
        String rows = Stream.of(cells)
                .map(cell -> "1" + separator + '"' + cell + "\"\n")
                .collect(Collectors.joining());
        return guess("id" + separator + "v\n" + rows).prove().columns().get(1);
    }

    @Test
    void everyWayOfSavingATableGivesTheSameRows() throws IOException {
        String clean = "name,qty,sold\nAnn,1250.5,2024-01-31\nBob,3,2024-02-01\n";
        for (String content : List.of(
                clean,
                "\uFEFF" + clean.replace("\n", "\r\n").strip(),
                clean.replace('\n', '\r'),
                clean.replace(',', '\t'),
                clean.replace(",", ", "),
                clean.replace("\n", ",\n"),
                clean.replace("\n", "\n\n"),
                clean.replace("Bob", "  \n# a note\nname,qty,sold\nBob") + ",,\n",
                "sep=|\n" + clean.replace(',', '|'),
                "Sales, by day\n\n# Exported: 2024-03-01\n" + clean,
                "Sales,,\nExported,2024-03-01,\n,,\n" + clean,
                "Sales, by day, in March\n\n" + clean,
                "# " + clean,
                "```csv\n" + clean + "```\n",
                clean.replace("Ann", ",kg,\nAnn"),
                clean.replace("1250.5", "１２５０．５"),
                clean.replace(",", ", ").replace(" 3", " \"3\"").replace(" 1250.5", "\"1,250.5\""),
                "name;qty;sold\nAnn;1.250,5;31.01.2024\nBob;3;1.2.2024\n",
                "name;qty;sold\nAnn;1\u00A0250,50;31 Jan 2024\nBob;3;February 1, 2024\n",
                "\"name\",qty ,sold\n\"Ann\",\"1,250.5\",1/31/2024\nBob,+3,02/01/2024\n")) {
            assertTable(guess(content), TYPES, ROWS);
        }
    }

    @Test
    void cellsDecideTheirColumnsType() throws IOException {
        Map<Type, List<List<String>>> columns = Map.of(
                Type.BIGINT,
                List.of(List.of("0", "-7", "", "1,500"), List.of("12,34,567")),
                Type.DOUBLE,
                List.of(List.of("1.234"), List.of("1e3", ".5", "NaN"), List.of("0,125")),
                Type.decimal(38, 1),
                List.of(List.of("9007199254740993", "0.5")),
                Type.BOOLEAN,
                List.of(List.of("TRUE", "false")),
                Type.TIME,
                List.of(List.of("7:05:41", "1:30 PM")),
                Type.TIMESTAMP,
                List.of(List.of("2024-01-31", "2024-01-31T07:05:41Z", "1/31/2024 7:05 AM")),
                Type.VARCHAR,
                List.of(
                        List.of("1", "007"),
                        List.of("+4930123456"),
                        List.of("192.168.100.200"),
                        List.of("1,5", "1.5"),
                        List.of("2024-02-30"),
                        List.of("2024-01-31 07:05:41.123456789"),
                        List.of("(1)", "(2)"),
                        List.of("2:10")));
        for (Type type : columns.keySet()) {
            for (List<String> cells : columns.get(type)) {
                assertThat(column(",", cells.toArray(String[]::new)).type())
                        .as("%s", cells)
                        .isEqualTo(type);
            }
        }
    }

    @Test
    void anAmbiguousSpellingStaysTextUnlessTheFileSettlesIt() throws IOException {
        assertThat(column(",", "01/02/2024").ambiguity()).contains("01/02/2024", "TO_DATE");
        assertThat(column(",", "31/12/24").ambiguity()).contains("century");
        assertThat(column(";", "7", "1.500").ambiguity()).contains("1.500", "thousands");
        assertThat(column(";", "7", "NaN", "1e3").type()).isEqualTo(Type.DOUBLE);
        assertTable(guess("a;b\n1.500;0,5\n"), "a BIGINT, b DOUBLE", "{'a':1500,'b':0.5}");
        assertTable(guess("a,b\n1/2/2024,13/2/2024\n"), "a DATE, b DATE", "{'a':'2024-02-01','b':'2024-02-13'}");
    }

    @Test
    void aLateValueOfAnotherKindIsASurprise() throws IOException {
        Map<String, String> lateValues = Map.of(
                "1",
                "1.5",
                "2",
                "02",
                "",
                "5",
                "1/2/2024",
                "13/2/2024",
                "2024-01-31",
                "2024-01-31 07:05",
                "0.5",
                "1,5");
        for (String early : lateValues.keySet()) {
            SampledTable<?, ?> table =
                    guess("id;v\n" + ("1;" + early + "\n").repeat(200) + "2;" + lateValues.get(early));
            Type guessed = table.rowType();
            assertThatThrownBy(table::rows).as(early).isInstanceOf(SchemaSurprise.class);
            assertThat(table.prove().rowType()).isNotEqualTo(guessed);
            assertThat(table.rows()).hasSize(201);
        }
    }

    @Test
    void filesMatchByNameAndKeepTheirOwnSpellings() throws IOException {
        assertTable(
                guess("yard,kg\nridge,1.5\n", "KG;wax;yard\n2,5;1;marsh\n", "yard,kg\n", "", "yard,kg\nheath\n"),
                "yard VARCHAR, kg DOUBLE, wax BIGINT",
                "{'yard':'ridge','kg':1.5} {'yard':'marsh','kg':2.5,'wax':1} {'yard':'heath'}");
        assertThatThrownBy(() -> guess("a,b\n1,2\n", "3,4\n").prove().rows())
                .hasMessageContaining("1.csv has no header");
    }

    @Test
    void readsBookkeepersSigns() throws IOException {
        assertTable(guess("v;w\n(1,5);7\n2;1.000-\n"), "v DOUBLE, w BIGINT", "{'v':-1.5,'w':7} {'v':2.0,'w':-1000}");
    }

    @Test
    void asksAboutARowOfTotals() throws IOException {
        String content = "id,s,kg\n1,a,2\n2,b,3\nTotal,,5\n\n";
        assertThatThrownBy(() -> guess(content))
                .hasMessageContaining("line 4, column 1: the last row looks like a total");
        arguments = Map.of("skiptotalrow", false);
        assertThat(guess(content).rows()).hasSize(3);
        arguments = Map.of("skiptotalrow", true);
        assertTable(
                guess(content), "id BIGINT, s VARCHAR, kg BIGINT", "{'id':1,'s':'a','kg':2} {'id':2,'s':'b','kg':3}");
    }

    @Test
    void findsHeaders() throws IOException {
        assertTable(guess(",a,A\n0,1,2\n"), "column_1 BIGINT, a BIGINT, A_2 BIGINT", "{'column_1':0,'a':1,'A_2':2}");
        assertTable(guess("n,id\n#2,2\n"), "n VARCHAR, id BIGINT", "{'n':'#2','id':2}");
        assertTable(guess("c,2023,2024\nx,1,2"), "c VARCHAR, 2023 BIGINT, 2024 BIGINT", "{'c':'x','2023':1,'2024':2}");
        assertArray("Ann,n/a\nBob,5\n", "'Ann','n/a'", "'Bob','5'");
        assertArray("name;city\nAnn;Ulle\n", "'name','city'", "'Ann','Ulle'");
        mentioned = Set.of("city");
        assertTable(
                guess("People\n\nname;City\nAnn;Ulle\n"), "name VARCHAR, City VARCHAR", "{'name':'Ann','City':'Ulle'}");
        assertTable(guess("city\na;b\nc;d\n"), "city VARCHAR", "{'city':'a;b'} {'city':'c;d'}");
        declared = List.of("x", "y");
        assertTable(guess("1,2\n"), "x VARCHAR, y VARCHAR", "{'x':'1','y':'2'}");
    }

    @Test
    void aParsedColumnAlsoComesAsItWasTyped() throws IOException {
        ScanRequest request = ScanRequest.of(List.of(new Field("v", Type.DOUBLE), new Field("v", Type.VARCHAR)));
        assertThat(guess("id,v\n1,2.50\n2,\n").rows(request))
                .containsExactly("{\"v\":2.5,\"v\":\"2.50\"}", "{\"v\":\"\"}");
    }

    @Test
    void columnsIsReadAsDrillReadsIt() throws IOException {
        mentioned = Set.of("columns");
        assertArray("a;b, c\n#x,\"y\n\n1,\"2,\"\"\",\r\n3\" nail", "'a;b',' c'", "'1','2,\\'',''", "'3\\' nail'");
        arguments = Map.of(
                "fielddelimiter", "§", "linedelimiter", "~~", "quote", "*", "escape", "\\", "skipfirstline", true);
        assertArray("title~~1§*a\\*§~~*~~2§b\n", "'1','a*§~~'", "'2','b\\n'");
    }

    @Test
    void damageNamesFileAndLine() throws IOException {
        Map<String, String> problems = Map.of(
                "2,\"" + "3,c\n".repeat(9 << 20),
                "line 4, column 1: the row does not end within 16 MiB",
                "2,b,c\n",
                "line 4, column 1: the row has 3 cells",
                "2,\"b\n3,c\n",
                "line 4, column 3: the quote that opens this cell is not closed",
                "2,\"b\n3,\"c\"\n",
                "line 4, column 3: the quote that opens this cell is not closed");
        problems.forEach((rows, problem) -> assertThatThrownBy(
                        () -> guess("id,s\n1,\"a\nb\"\n" + rows).rows(ScanRequest.of(List.of())))
                .hasMessageContaining("0.csv, " + problem));
        Path legacy = Files.writeString(directory.resolve("old.csv"), "id,s\n1,é\n", StandardCharsets.ISO_8859_1);
        assertThatThrownBy(() -> SampledTable.guess(format(), 99, 99, legacy))
                .hasMessageContaining("old.csv, line 2, column 3: these bytes are not UTF-8");
        arguments = Map.of("encoding", "windows-1252");
        assertTable(SampledTable.guess(format(), 99, 99, legacy), "id BIGINT, s VARCHAR", "{'id':1,'s':'é'}");
    }

    @Test
    void writtenRowsAllComeBack() throws IOException {
        BytesColumn values = new BytesColumn();
        List.of("", "#x", " a,\"b\"\n", "v").forEach(values::append);
        values.appendNull();
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        BatchWriter writer = format().writer(List.of(new Field("v", Type.VARCHAR)), out);
        writer.write(new Batch(new Column[] {values}, values.size()));
        writer.finish();
        arguments = format().propertiesOfWrittenFiles().entrySet().stream()
                .collect(Collectors.toMap(property -> Field.fold(property.getKey()), Map.Entry::getValue));
        assertTable(guess(out.toString(UTF_8)), "v VARCHAR", "{'v':''} {'v':'#x'} {'v':' a,\\'b\\'\\n'} {'v':'v'} {}");
    }
}

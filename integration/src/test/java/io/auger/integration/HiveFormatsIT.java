package io.auger.integration;

import static io.auger.integration.Warehouse.declare;
import static io.auger.integration.Warehouse.define;
import static io.auger.integration.Warehouse.write;
import static io.auger.integration.Warehouse.writeOrc;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.auger.sandbox.HiveCatalog.Storage;
import java.io.OutputStream;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.apache.avro.Schema;
import org.apache.avro.file.DataFileWriter;
import org.apache.avro.generic.GenericDatumWriter;
import org.apache.avro.generic.GenericRecord;
import org.apache.avro.generic.GenericRecordBuilder;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.metastore.api.Table;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.io.Text;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Hive's types, in each way of storing them. */
@Timeout(300)
class HiveFormatsIT {
    private static Connection sql;

    @BeforeAll
    static void start() throws Exception {
        Warehouse.catalog().close();
        sql = Product.embedded();
    }

    @AfterAll
    static void stop() throws SQLException {
        sql.close();
    }

    @Test
    void textHasEveryScalarAndBadValuesAreNull() throws Exception {
        declare(define(
                "scalars",
                Storage.TEXT,
                "b boolean; t tinyint; i int; l bigint; f float; d decimal(5,2); c char(4); v varchar(2); day date; ts timestamp; bin binary",
                "",
                "field.delim",
                "|"));
        write("scalars/0", """
                TRUE|-128|12.9|-9223372036854775808|1.5|1.005|ab  |日本語|0001-01-01|1969-12-31 23:59:59.123456789|aGk=
                t|128|x||y|1000|\\N||2024-02-30|never|\\N\r
                false""");
        assertThat(
                        rows(
                                "SELECT b, t, i, l, f, d, c || '.', v, CAST(`day` AS VARCHAR), CAST(ts AS VARCHAR), CAST(bin AS VARCHAR) FROM hive.scalars"))
                .containsExactly(
                        "true|-128|12|-9223372036854775808|1.5|1.01|ab.|日本|0001-01-01|1969-12-31 23:59:59.123456|hi",
                        "null|null|null|null|null|null|null||null|null|null",
                        "false" + "|null".repeat(10));
    }

    @Test
    void textNestsAndEscapes() throws Exception {
        declare(define(
                "nested",
                Storage.TEXT,
                "a array<int>; m map<string,array<char(3)>>; s struct<x:int,y:string>; u uniontype<int,string>",
                "",
                "escape.delim",
                "\\"));
        write("nested/0", "1\2\\N\0023\1k\3a  \4b\2k\3c\2z\0017\2a\\\2b\\nc\0011\2w\n\1\1\\N\0010\0025\n");
        assertThat(rows("SELECT a, m, n.s.x, CHAR_LENGTH(n.s.y), n.u.tag, n.u.field0, n.u.field1 FROM hive.nested n"))
                .containsExactly(
                        "[1,null,3]|{\"k\":[\"a\",\"b\"],\"z\":null}|7|5|1|null|w", "[]|{}|null|null|0|5|null");
    }

    @Test
    void headersFootersEncodingsAndCompression() throws Exception {
        declare(define(
                "framed",
                Storage.TEXT,
                "s string",
                "",
                "skip.header.line.count",
                "2",
                "skip.footer.line.count",
                "1",
                "serialization.encoding",
                "ISO-8859-1"));
        try (OutputStream out = new GZIPOutputStream(Warehouse.file("framed/0.gz"))) {
            out.write("h\nh\ncafé\ntotal\n".getBytes(ISO_8859_1));
        }
        write("framed/1", "h\n");
        assertThat(rows("SELECT s FROM hive.framed")).containsExactly("café");

        Table unnamed = define("unnamed", Storage.TEXT, "s string", "");
        unnamed.getSd().setLocation(Warehouse.location("framed"));
        declare(unnamed);
        assertThatThrownBy(() -> rows("SELECT s FROM hive.unnamed"))
                .hasMessageContainingAll("framed", "serialization.encoding");
    }

    @Test
    void aLargeTextFileIsSplitAndLosesNoLine() throws Exception {
        declare(define("long_text", Storage.TEXT, "n bigint; pad string", "", "skip.header.line.count", "1"));
        // Lines of 64 bytes, so that one starts exactly where a split does.
        write(
                "long_text/0",
                IntStream.rangeClosed(0, 300_000)
                        .mapToObj(n -> (1_000_000 + n) + "\1" + "x".repeat(54) + "\r\n")
                        .collect(Collectors.joining()));
        assertThat(rows("SELECT COUNT(*), SUM(n - 1000000), MAX(CHAR_LENGTH(pad)) FROM hive.long_text"))
                .containsExactly("300000|45000150000|54");
    }

    @Test
    void openCsvAndJson() throws Exception {
        declare(define("quoted", Storage.CSV, "a string; b string; c string", "", "separatorChar", ";"));
        write("quoted/0", "\"x;y\";\"say \"\"hi\"\"\";\n1\n");
        assertThat(rows("SELECT * FROM hive.quoted")).containsExactly("x;y|say \"hi\"|", "1|null|null");

        declare(define(
                "documents",
                Storage.JSON,
                "id int; price decimal(20,2); tags map<int,string>; place struct<city:string>; raw string",
                ""));
        write("documents/0", """
                {"ID": 1, "price": 123456789012345678.91, "tags": {"5": "a"}, "place": {"City": "Oslo", "x": 1}, "raw": [1]}

                {"other": 2}
                """);
        assertThat(rows("SELECT id, price, tags[5], d.place.city, raw FROM hive.documents d"))
                .containsExactly("1|123456789012345678.91|a|Oslo|[1]", "null|null|null|null|null");
        write("documents/1", "{\"id\": \"one\"}");
        assertThatThrownBy(() -> rows("SELECT id FROM hive.documents"))
                .hasMessageContainingAll("documents", "one", "column id");
    }

    @Test
    void sequenceFilesHoldLines() throws Exception {
        declare(define("sequenced", Storage.SEQUENCE, "n int; s string", ""));
        try (SequenceFile.Writer out = SequenceFile.createWriter(
                Product.HDFS.files().getConf(),
                SequenceFile.Writer.file(new Path(Warehouse.location("sequenced/0"))),
                SequenceFile.Writer.keyClass(BytesWritable.class),
                SequenceFile.Writer.valueClass(Text.class))) {
            out.append(new BytesWritable(), new Text("1\1" + "y".repeat(300)));
        }
        assertThat(rows("SELECT n, CHAR_LENGTH(s) FROM hive.sequenced")).containsExactly("1|300");
    }

    @Test
    void parquetGoesByNameAndTakesTheTablesTypes() throws Exception {
        rows(
                "CREATE TABLE hdfs.tmp.bricks AS SELECT CAST(7 AS BIGINT) ID, CAST('ab  ' AS VARBINARY) c, CAST(1.255 AS DECIMAL(9, 3)) d, 3000000000 big, 'x' word");
        declare(define(
                "bricks", Storage.PARQUET, "absent int; c char(4); id int; d decimal(4,2); big int; word date", ""));
        assertThat(rows("SELECT absent, id, d FROM hive.bricks WHERE c = 'ab' AND d = 1.26"))
                .containsExactly("null|7|1.26");
        assertThatThrownBy(() -> rows("SELECT big FROM hive.bricks"))
                .hasMessageContainingAll("3000000000", "column big", ".parquet");
        assertThatThrownBy(() -> rows("SELECT word FROM hive.bricks"))
                .hasMessageContainingAll("declares DATE", "column word");
    }

    @Test
    void orcFindsColumnsThatWereRenamedOrNeverNamed() throws Exception {
        declare(define("renamed", Storage.ORC, "id bigint; s struct<label:char(5)>; added string", ""));
        writeOrc("renamed/0", "struct<_col0:int,_col1:struct<old:char(5)>>", List.of(List.of(1, List.of("a"))));
        writeOrc("renamed/1", "struct<added:string,id:bigint>", List.of(List.of("new", 2)));
        write("renamed/2", "");
        assertThat(rows("SELECT id, r.s.label || '.', added FROM hive.renamed r WHERE id > 0 ORDER BY id"))
                .containsExactly("1|a.|null", "2|null|new");
    }

    @Test
    void avroHasItsSchemasDefaultsAndItsWritersClock() throws Exception {
        String fields = """
                {"type": "record", "name": "r", "fields": [
                  {"name": "ts", "type": {"type": "long", "logicalType": "timestamp-millis"}},
                  {"name": "born", "type": {"type": "int", "logicalType": "date"}}%s]}""";
        Schema written = new Schema.Parser().parse(fields.formatted(""));
        try (DataFileWriter<GenericRecord> out = new DataFileWriter<>(new GenericDatumWriter<GenericRecord>(written))) {
            out.setMeta("writer.time.zone", "America/New_York").setMeta("writer.proleptic", "false");
            out.create(written, Warehouse.file("clocks/0"));
            out.append(new GenericRecordBuilder(written)
                    .set("ts", Instant.parse("2024-07-01T16:00:00Z").toEpochMilli())
                    .set("born", -719_164)
                    .build());
        }
        write("clocks.avsc", fields.formatted(", {\"name\": \"extra\", \"type\": \"string\", \"default\": \"none\"}"));
        declare(define("clocks", Storage.AVRO, "stale int", "", "avro.schema.url", Warehouse.location("clocks.avsc")));
        assertThat(rows("SELECT CAST(ts AS VARCHAR), CAST(born AS VARCHAR), extra FROM hive.clocks"))
                .containsExactly("2024-07-01 12:00:00|0001-01-01|none");
    }

    @Test
    void anotherSerDeRunsFromTheUsersJars() throws Exception {
        Table logs = define(
                "logs",
                Storage.TEXT,
                "host string; status int; seen date",
                "",
                "input.regex",
                "(\\S+) -> (\\d+) on (.*)");
        logs.getSd().getSerdeInfo().setSerializationLib("org.apache.hadoop.hive.serde2.RegexSerDe");
        declare(logs);
        write("logs/0", "alpha -> 200 on 2024-01-31\nnoise\n");
        assertThat(rows("SELECT status, host, CAST(seen AS VARCHAR) FROM hive.logs"))
                .containsExactly("200|alpha|2024-01-31", "null|null|null");
    }

    @Test
    void whatCannotBeReadIsRefusedByName() throws Exception {
        Table strange = define("strange", Storage.TEXT, "a int", "");
        strange.getSd().getSerdeInfo().setSerializationLib("com.example.StrangeSerDe");
        declare(strange);
        declare(define("frozen", Storage.PARQUET, "a int", "", "table_type", "ICEBERG"));
        declare(define("sparkling", Storage.SEQUENCE, "col array<string>", "", "spark.sql.sources.provider", "delta"));
        Map.of("strange", "com.example.StrangeSerDe", "frozen", "ICEBERG", "sparkling", "delta")
                .forEach((table, reason) -> assertThatThrownBy(() -> rows("SELECT * FROM hive." + table))
                        .hasMessageContainingAll("default." + table, reason));
    }

    private static List<String> rows(String query) throws SQLException {
        return Sql.rows(sql, query);
    }
}

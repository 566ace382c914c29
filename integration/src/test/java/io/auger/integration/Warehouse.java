package io.auger.integration;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.auger.sandbox.HiveCatalog;
import io.auger.sandbox.HiveCatalog.Storage;
import io.auger.sandbox.HiveService;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.common.type.HiveDecimal;
import org.apache.hadoop.hive.metastore.api.Table;
import org.apache.hadoop.hive.ql.exec.vector.BytesColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.DecimalColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.LongColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.StructColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatch;
import org.apache.orc.OrcFile;
import org.apache.orc.TypeDescription;
import org.apache.orc.Writer;

/** Makes the tables and files of the Hive tests, in the sandbox's metastore and HDFS. */
final class Warehouse {
    static final HiveService HIVE = start();

    private Warehouse() {}

    static HiveCatalog catalog() throws Exception {
        return new HiveCatalog(HIVE.metastore().port());
    }

    static String location(String path) {
        return Product.HDFS.uri() + "/tmp/" + path;
    }

    /** @param properties names and values in turn */
    static Table define(String name, Storage storage, String columns, String keys, String... properties) {
        Table table = HiveCatalog.table(name, storage, location(name), columns, keys);
        for (int i = 0; i < properties.length; i += 2) {
            table.putToParameters(properties[i], properties[i + 1]);
        }
        return table;
    }

    static Table declare(Table table) throws Exception {
        try (HiveCatalog catalog = catalog()) {
            catalog.client().create_table(table);
        }
        return table;
    }

    static OutputStream file(String path) throws IOException {
        return Product.HDFS.files().create(new Path(location(path)));
    }

    static void write(String path, String text) throws IOException {
        try (OutputStream out = file(path)) {
            out.write(text.getBytes(UTF_8));
        }
    }

    /** @param rows of numbers, text, nulls, and lists for structs */
    static void writeOrc(String path, String type, List<? extends List<?>> rows) throws IOException {
        TypeDescription schema = TypeDescription.fromString(type);
        OrcFile.WriterOptions options = OrcFile.writerOptions(new Configuration(false))
                .fileSystem(Product.HDFS.files())
                .setSchema(schema)
                .rowIndexStride(1000);
        try (Writer writer = OrcFile.createWriter(new Path(location(path)), options)) {
            VectorizedRowBatch batch = schema.createRowBatch(rows.size());
            for (List<?> row : rows) {
                set(batch.cols, batch.size++, row);
            }
            writer.addRowBatch(batch);
        }
    }

    private static void set(ColumnVector[] columns, int row, List<?> values) {
        for (int i = 0; i < columns.length; i++) {
            Object value = values.get(i);
            if (value == null) {
                columns[i].noNulls = false;
                columns[i].isNull[row] = true;
            } else if (columns[i] instanceof LongColumnVector longs) {
                longs.vector[row] = ((Number) value).longValue();
            } else if (columns[i] instanceof BytesColumnVector bytes) {
                bytes.setVal(row, value.toString().getBytes(UTF_8));
            } else if (columns[i] instanceof DecimalColumnVector decimals) {
                decimals.set(row, HiveDecimal.create(value.toString()));
            } else {
                set(((StructColumnVector) columns[i]).fields, row, (List<?>) value);
            }
        }
    }

    private static HiveService start() {
        try {
            return Product.SANDBOX.add("hive", HiveService.class);
        } catch (Exception e) {
            throw new IllegalStateException("The metastore did not start", e);
        }
    }
}

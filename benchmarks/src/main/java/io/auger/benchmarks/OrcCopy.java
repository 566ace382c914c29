package io.auger.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Types;
import java.time.LocalDate;
import java.util.StringJoiner;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.common.type.HiveDecimal;
import org.apache.hadoop.hive.ql.exec.vector.BytesColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.DecimalColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.DoubleColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.LongColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatch;
import org.apache.orc.CompressionKind;
import org.apache.orc.OrcFile;
import org.apache.orc.TypeDescription;
import org.apache.orc.Writer;

/** Writes a result as ORC, compressed with Snappy as Parquet usually is. */
final class OrcCopy {
    private static final int STRIPE_BYTES = 16 << 20;

    private OrcCopy() {}

    /** Returns the columns, as {@link HiveCatalog} takes them. */
    static String write(ResultSet rows, Path directory) throws IOException, SQLException {
        ResultSetMetaData columns = rows.getMetaData();
        TypeDescription schema = TypeDescription.createStruct();
        StringJoiner declared = new StringJoiner(";");
        for (int i = 1; i <= columns.getColumnCount(); i++) {
            schema.addField(columns.getColumnName(i), TypeDescription.fromString(typeOf(columns, i)));
            declared.add(columns.getColumnName(i) + " " + typeOf(columns, i));
        }
        OrcFile.WriterOptions options = OrcFile.writerOptions(new Configuration())
                .setSchema(schema)
                .compress(CompressionKind.SNAPPY)
                .stripeSize(STRIPE_BYTES);
        try (Writer writer = OrcFile.createWriter(
                new org.apache.hadoop.fs.Path(directory.resolve("0.orc").toUri()), options)) {
            VectorizedRowBatch batch = schema.createRowBatch();
            while (rows.next()) {
                for (int i = 0; i < batch.numCols; i++) {
                    set(batch.cols[i], batch.size, rows, i + 1);
                }
                if (++batch.size == batch.getMaxSize()) {
                    writer.addRowBatch(batch);
                    batch.reset();
                }
            }
            writer.addRowBatch(batch);
        }
        return declared.toString();
    }

    private static void set(ColumnVector vector, int row, ResultSet rows, int column) throws SQLException {
        Object value = rows.getObject(column);
        if (value == null) {
            vector.noNulls = false;
            vector.isNull[row] = true;
        } else if (vector instanceof LongColumnVector longs) {
            longs.vector[row] = value instanceof Number number
                    ? number.longValue()
                    : LocalDate.parse(value.toString()).toEpochDay();
        } else if (vector instanceof DoubleColumnVector doubles) {
            doubles.vector[row] = rows.getDouble(column);
        } else if (vector instanceof DecimalColumnVector decimals) {
            decimals.set(row, HiveDecimal.create((BigDecimal) value));
        } else {
            ((BytesColumnVector) vector).setVal(row, value.toString().getBytes(UTF_8));
        }
    }

    private static String typeOf(ResultSetMetaData columns, int column) throws SQLException {
        return switch (columns.getColumnType(column)) {
            case Types.INTEGER -> "int";
            case Types.BIGINT -> "bigint";
            case Types.DOUBLE -> "double";
            case Types.DATE -> "date";
            case Types.VARCHAR -> "string";
            case Types.DECIMAL -> "decimal(" + columns.getPrecision(column) + "," + columns.getScale(column) + ")";
            default ->
                throw new IllegalArgumentException("The benchmark has no type " + columns.getColumnTypeName(column));
        };
    }
}

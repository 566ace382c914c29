package io.auger.plugin.hive.foreign;

import io.auger.plugin.hive.read.RowColumns;
import io.auger.plugin.hive.text.LineFormat;
import io.auger.sdk.column.Column;
import io.auger.sdk.table.BatchReader;
import io.auger.sdk.table.ScanRequest;
import java.io.IOException;
import java.lang.reflect.Method;
import java.util.Properties;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapred.FileSplit;
import org.apache.hadoop.mapred.InputSplit;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.RecordReader;
import org.apache.hadoop.mapred.Reporter;

/** Reads records with an InputFormat, and has a SerDe make rows of them. Hive's classes are known by name alone. */
final class ForeignReader implements BatchReader {
    private static final String SERDE = "org.apache.hadoop.hive.serde2.";

    private final UserClasses classes;
    private final String location;
    private final RowColumns columns;
    private final int batchRows;
    private final Object serDe;
    private final Object inspector;
    private final Method deserialize;
    private final Method toJava;
    private final RecordReader<Object, Writable> records;
    private final Object key;
    private final Writable value;
    private int headerRecords;

    ForeignReader(UserClasses classes, ForeignStorage storage, JobConf job, InputSplit split, ScanRequest request)
            throws IOException, ReflectiveOperationException {
        this.classes = classes;
        location = storage.location();
        columns = new RowColumns(storage.declared(), request.columns());
        batchRows = request.batchRows();
        Properties properties = new Properties();
        properties.putAll(storage.properties());
        Class<?> api = classes.load(SERDE + "AbstractSerDe");
        serDe = classes.load(storage.serDe()).asSubclass(api).getConstructor().newInstance();
        api.getMethod("initialize", Configuration.class, Properties.class, Properties.class)
                .invoke(serDe, job, properties, null);
        inspector = api.getMethod("getObjectInspector").invoke(serDe);
        deserialize = api.getMethod("deserialize", Writable.class);
        toJava = classes.load(SERDE + "objectinspector.ObjectInspectorUtils")
                .getMethod(
                        "copyToStandardJavaObject",
                        Object.class,
                        classes.load(SERDE + "objectinspector.ObjectInspector"));
        boolean isAtStart = !(split instanceof FileSplit range) || range.getStart() == 0;
        headerRecords = isAtStart ? job.getInt(LineFormat.HEADER, 0) : 0;
        records = storage.format(classes, job).getRecordReader(split, job, Reporter.NULL);
        key = records.createKey();
        value = records.createValue();
    }

    @Override
    public int next() {
        return classes.call(location, () -> {
            columns.clear();
            int rows = 0;
            while (rows < batchRows && records.next(key, value)) {
                if (headerRecords > 0) {
                    headerRecords--;
                } else {
                    columns.append(toJava.invoke(null, deserialize.invoke(serDe, value), inspector));
                    rows++;
                }
            }
            return rows;
        });
    }

    @Override
    public Column column(int index) {
        return columns.column(index);
    }

    @Override
    public void close() throws IOException {
        records.close();
    }
}

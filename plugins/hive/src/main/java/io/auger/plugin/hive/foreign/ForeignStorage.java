package io.auger.plugin.hive.foreign;

import io.auger.plugin.hive.type.HiveTypes;
import io.auger.sdk.table.ScanPlan;
import io.auger.sdk.table.ScanRequest;
import io.auger.sdk.table.Split;
import io.auger.sdk.table.Table;
import io.auger.sdk.table.TableColumn;
import io.auger.sdk.type.Field;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.WritableUtils;
import org.apache.hadoop.mapred.FileInputFormat;
import org.apache.hadoop.mapred.InputFormat;
import org.apache.hadoop.mapred.InputSplit;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.util.ReflectionUtils;

/**
 * A location that only its own InputFormat and SerDe can read.
 *
 * @param properties what Hive would hand to the SerDe, with the names and types of the columns
 */
public record ForeignStorage(
        String location, String inputFormat, String serDe, Map<String, String> properties, List<Field> declared)
        implements Serializable {
    private static final int GUESSED_ROW_BYTES = 100;

    /** Has the InputFormat list and split the files. */
    public Table table(UserClasses classes) {
        List<ForeignSplit> splits = classes.call(location, () -> {
            classes.load(serDe);
            JobConf job = classes.job(properties);
            Path path = new Path(location);
            FileInputFormat.setInputPaths(job, new Path(location.replaceAll("[\\\\*?\\[\\]{}]", "\\\\$0")));
            List<ForeignSplit> found = new ArrayList<>();
            for (InputSplit split :
                    path.getFileSystem(job).exists(path) ? format(classes, job).getSplits(job, 1) : new InputSplit[0]) {
                found.add(new ForeignSplit(
                        this,
                        split.getClass().getName(),
                        WritableUtils.toByteArray(split),
                        split.getLength(),
                        List.of(split.getLocations())));
            }
            return found;
        });
        return new Table() {
            @Override
            public List<TableColumn> columns() {
                return declared.stream()
                        .map(column -> new TableColumn(column.name(), HiveTypes.stored(column.type())))
                        .toList();
            }

            @Override
            public double rowCount() {
                return splits.stream().mapToDouble(Split::bytes).sum() / GUESSED_ROW_BYTES;
            }

            @Override
            public ScanPlan scan(ScanRequest request) {
                return new ScanPlan(splits);
            }
        };
    }

    @SuppressWarnings("unchecked") // Hive requires values that are Writable.
    InputFormat<Object, Writable> format(UserClasses classes, JobConf job) throws ClassNotFoundException {
        return ReflectionUtils.newInstance(classes.load(inputFormat).asSubclass(InputFormat.class), job);
    }
}

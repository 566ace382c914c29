package io.auger.plugin.hive.foreign;

import io.auger.sdk.table.BatchReader;
import io.auger.sdk.table.ScanRequest;
import io.auger.sdk.table.Split;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.util.List;
import org.apache.hadoop.mapred.InputSplit;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.util.ReflectionUtils;

/** An InputFormat's split, as its class and its serialized fields. */
@SuppressWarnings("ArrayRecordComponent") // Splits are never compared.
public record ForeignSplit(ForeignStorage storage, String splitClass, byte[] fields, long bytes, List<String> hosts)
        implements Split {
    public BatchReader open(UserClasses classes, ScanRequest request) {
        return classes.call(storage.location(), () -> {
            JobConf job = classes.job(storage.properties());
            InputSplit split =
                    ReflectionUtils.newInstance(classes.load(splitClass).asSubclass(InputSplit.class), job);
            split.readFields(new DataInputStream(new ByteArrayInputStream(fields)));
            return new ForeignReader(classes, storage, job, split, request);
        });
    }
}

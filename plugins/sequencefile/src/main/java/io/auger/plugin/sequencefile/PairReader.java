package io.auger.plugin.sequencefile;

import io.auger.sdk.column.BytesColumn;
import io.auger.sdk.column.Column;
import io.auger.sdk.file.ByteRange;
import io.auger.sdk.file.HadoopInput;
import io.auger.sdk.table.BatchReader;
import io.auger.sdk.table.ScanRequest;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.DataOutputBuffer;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.WritableUtils;
import org.apache.hadoop.io.compress.CompressionCodec;

/** Reads the records from the first sync mark in a range up to the first after it. */
final class PairReader implements BatchReader {
    /** Records stay bytes, so the classes that a file names for them need not be here, and are never run. */
    private static final Configuration SETTINGS = new Configuration(false) {
        @Override
        public Class<?> getClassByName(String name) throws ClassNotFoundException {
            if (name.endsWith("Codec")) {
                return Class.forName(name, false, Configuration.class.getClassLoader())
                        .asSubclass(CompressionCodec.class);
            }
            return name.startsWith("org.apache.hadoop.io.serializer.")
                    ? super.getClassByName(name)
                    : BytesWritable.class;
        }
    };

    private static final int BATCH_BYTES = 4 << 20;

    private final HadoopInput input;
    private final SequenceFile.Reader records;
    private final SequenceFile.ValueBytes value;
    private final DataOutputBuffer buffer = new DataOutputBuffer();
    private final BytesColumn keys = new BytesColumn();
    private final BytesColumn values = new BytesColumn();
    private final ScanRequest request;
    private final long end;
    private final String keyClass;
    private final String valueClass;
    private boolean hasMore;

    PairReader(HadoopInput input, long length, ByteRange range, ScanRequest request, boolean stripsLengths)
            throws IOException {
        this.input = input;
        this.request = request;
        end = range.end();
        records = new SequenceFile.Reader(
                SETTINGS, SequenceFile.Reader.stream(input.buffered()), SequenceFile.Reader.length(length));
        value = records.createValueBytes();
        keyClass = stripsLengths ? records.getKeyClassName() : "";
        valueClass = stripsLengths ? records.getValueClassName() : "";
        if (range.start() > records.getPosition()) {
            records.sync(range.start());
        }
        hasMore = records.getPosition() < end;
    }

    static IOException unreadable(Throwable cause) {
        return cause instanceof IOException failure
                ? failure
                : new IOException("it is damaged, or its codec is missing: " + cause, cause);
    }

    @Override
    public int next() throws IOException {
        keys.clear();
        values.clear();
        try {
            while (hasMore
                    && keys.size() < request.batchRows()
                    && keys.usedBytes() + values.usedBytes() < BATCH_BYTES) {
                long position = records.getPosition();
                hasMore = records.nextRawKey(buffer.reset()) >= 0 && !(position >= end && records.syncSeen());
                if (hasMore) {
                    append(keyClass, keys);
                    records.nextRawValue(value);
                    value.writeUncompressedBytes(buffer.reset());
                    append(valueClass, values);
                }
            }
        } catch (RuntimeException e) {
            throw unreadable(e);
        }
        return keys.size();
    }

    @Override
    public Column column(int index) {
        return request.columns().get(index).name().equals(SequenceFormat.KEY) ? keys : values;
    }

    @Override
    public long bytesRead() {
        return input.bytesRead();
    }

    @Override
    public void close() throws IOException {
        records.close();
    }

    private void append(String writable, BytesColumn out) {
        int prefix = 0;
        if (writable.equals(Text.class.getName())) {
            prefix = WritableUtils.decodeVIntSize(buffer.getData()[0]);
        } else if (writable.equals(BytesWritable.class.getName())) {
            prefix = Integer.BYTES;
        }
        out.append(buffer.getData(), prefix, buffer.getLength() - prefix);
    }
}

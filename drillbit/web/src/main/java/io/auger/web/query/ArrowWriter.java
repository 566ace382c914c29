package io.auger.web.query;

import io.auger.arrow.ArrowSchemas;
import io.auger.arrow.ArrowStreams;
import io.auger.arrow.BatchEncoder;
import io.auger.sdk.column.Batch;
import io.auger.sdk.type.Field;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;

/** Arrow's IPC stream format. */
final class ArrowWriter implements ResultWriter {
    private final BatchEncoder encoder;
    private final OutputStream out;

    ArrowWriter(List<Field> fields, OutputStream out) throws IOException {
        this.encoder = new BatchEncoder(fields);
        this.out = out;
        ArrowStreams.write(ArrowSchemas.encode(fields), out);
    }

    @Override
    public void write(Batch batch) throws IOException {
        ArrowStreams.write(encoder.encode(batch), out);
    }

    @Override
    public void finish() throws IOException {
        ArrowStreams.writeEnd(out);
    }
}

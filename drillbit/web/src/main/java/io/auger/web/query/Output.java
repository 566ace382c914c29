package io.auger.web.query;

import io.auger.sdk.column.Batch;
import io.auger.sdk.column.BytesColumn;
import io.auger.sdk.column.FlatColumn;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.stream.IntStream;

/** Text on its way to the client, gathered so that it is sent in large pieces. */
final class Output {
    private static final int PIECE_BYTES = 1 << 16;

    final BytesColumn text = new BytesColumn();
    private final OutputStream client;

    Output(OutputStream client) {
        this.client = client;
    }

    void write(String more) {
        write(more.getBytes(StandardCharsets.UTF_8));
    }

    void write(byte[] more) {
        text.write(more, 0, more.length);
    }

    void sendIfFull() throws IOException {
        if (text.usedBytes() >= PIECE_BYTES) {
            send();
        }
    }

    void send() throws IOException {
        client.write(text.data(), 0, text.usedBytes());
        client.flush();
        text.clear();
    }

    static FlatColumn[] columnsOf(Batch batch) {
        return IntStream.range(0, batch.width())
                .mapToObj(i -> batch.column(i).flat())
                .toArray(FlatColumn[]::new);
    }
}

package io.auger.arrow;

import static io.auger.arrow.ArrowMessage.damaged;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.apache.arrow.flatbuf.Message;
import org.jspecify.annotations.Nullable;

/** Arrow's IPC stream format: a schema, batches, and a mark at the end. */
public final class ArrowStreams {
    private static final int CONTINUATION = -1;
    private static final int PREFIX_BYTES = 8;
    private static final int TRUSTED_BYTES = 1 << 24;

    private ArrowStreams() {}

    public static void write(ArrowMessage message, OutputStream out) throws IOException {
        out.write(framedHeader(message));
        out.write(message.body());
    }

    /** Marks the end, by which a reader tells a whole stream from one that was cut short. */
    public static void writeEnd(OutputStream out) throws IOException {
        out.write(prefix(0).array());
    }

    /** What comes before the body in a stream. For a schema that is all, and the form in which Flight embeds one. */
    public static byte[] framedHeader(ArrowMessage message) {
        return prefix((int) ArrowMessage.padded(message.header().length))
                .put(message.header())
                .array();
    }

    /** The next message, or null at the mark that ends the stream. */
    public static @Nullable ArrowMessage read(InputStream in) throws IOException {
        ByteBuffer prefix = ByteBuffer.wrap(readExactly(in, PREFIX_BYTES)).order(ByteOrder.LITTLE_ENDIAN);
        if (prefix.getInt() != CONTINUATION) {
            throw damaged("this is not an Arrow stream");
        }
        byte[] header = readExactly(in, prefix.getInt());
        if (header.length == 0) {
            return null;
        }
        return new ArrowMessage(header, readExactly(in, ArrowMessage.read(header, Message::bodyLength)));
    }

    private static ByteBuffer prefix(int headerLength) {
        return ByteBuffer.allocate(PREFIX_BYTES + headerLength)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt(CONTINUATION)
                .putInt(headerLength);
    }

    private static byte[] readExactly(InputStream in, long length) throws IOException {
        if (length < 0 || length > ArrowMessage.MAX_BYTES) {
            throw damaged("it claims a length of " + length + " bytes");
        }
        // A damaged length must not claim much memory before the bytes have come.
        boolean trusted = length <= TRUSTED_BYTES;
        byte[] bytes = trusted ? new byte[(int) length] : in.readNBytes((int) length);
        if ((trusted ? in.readNBytes(bytes, 0, bytes.length) : bytes.length) < length) {
            throw damaged("the stream ends early");
        }
        return bytes;
    }
}

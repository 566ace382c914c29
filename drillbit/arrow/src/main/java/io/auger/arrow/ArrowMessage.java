package io.auger.arrow;

import com.google.flatbuffers.FlatBufferBuilder;
import com.google.flatbuffers.Table;
import io.auger.sdk.AugerException;
import java.nio.ByteBuffer;
import java.util.function.Function;
import org.apache.arrow.flatbuf.Message;
import org.apache.arrow.flatbuf.MessageHeader;
import org.apache.arrow.flatbuf.MetadataVersion;

/**
 * A schema or a batch in Arrow's IPC format. Nobody changes its arrays.
 *
 * @param header the flatbuffer that describes the body
 * @param body a batch's buffers; empty for a schema
 */
@SuppressWarnings("ArrayRecordComponent")
public record ArrowMessage(byte[] header, byte[] body) {
    /** Headers and buffers are padded to a multiple of this. */
    static final int ALIGNMENT = 8;

    /** The most bytes that a body can have. */
    static final int MAX_BYTES = Integer.MAX_VALUE - (1 << 24);

    public long byteCount() {
        return (long) header.length + body.length;
    }

    public boolean isSchema() {
        return read(header, Message::headerType) == MessageHeader.Schema;
    }

    static ArrowMessage finish(FlatBufferBuilder builder, byte kind, int content, byte[] body) {
        builder.finish(Message.createMessage(builder, MetadataVersion.V5, kind, content, body.length, 0));
        return new ArrowMessage(builder.sizedByteArray(), body);
    }

    static long padded(long length) {
        return (length + ALIGNMENT - 1) & -ALIGNMENT;
    }

    /** Reads the header's content, which must be of the given kind. */
    <C extends Table, T> T read(byte kind, C content, Function<C, T> reader) {
        return read(header, message -> {
            if (message.headerType() != kind || message.header(content) == null) {
                throw damaged("it is not a " + MessageHeader.name(kind));
            }
            return reader.apply(content);
        });
    }

    /** Flatbuffers are not verified before they are read, so damage shows as a read out of bounds. */
    static <T> T read(byte[] header, Function<Message, T> reader) {
        try {
            return reader.apply(Message.getRootAsMessage(ByteBuffer.wrap(header)));
        } catch (IndexOutOfBoundsException | IllegalArgumentException | ArithmeticException e) {
            throw damaged("its header points outside the message");
        }
    }

    static AugerException damaged(String reason) {
        return new AugerException("Cannot read an Arrow message: " + reason);
    }
}

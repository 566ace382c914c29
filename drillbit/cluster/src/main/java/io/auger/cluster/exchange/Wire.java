package io.auger.cluster.exchange;

import static java.util.Objects.requireNonNull;

import com.google.protobuf.ByteString;
import com.google.protobuf.UnsafeByteOperations;
import io.auger.arrow.ArrowMessage;
import io.auger.exec.peer.Message;
import io.auger.flight.Frame;
import io.auger.server.plugin.ObjectCodec;
import java.io.Serializable;
import java.nio.ByteBuffer;

/** Messages as Flight frames. Rows are an Arrow batch with a short note; anything else is a note alone. */
record Wire(ObjectCodec codec) {

    /** The first frame of a stream. */
    record Greeting(String runId, int sender) {
        Frame toFrame() {
            return Frame.ofCommand(ByteString.copyFromUtf8(runId + " " + sender));
        }

        static Greeting of(Frame frame) {
            String[] words =
                    requireNonNull(frame.descriptor()).getCmd().toStringUtf8().split(" ");
            return new Greeting(words[0], Integer.parseInt(words[1]));
        }
    }

    /** @param message a {@link Message} or a {@link Control} */
    Frame encode(Object message) {
        if (message instanceof Message.Rows rows) {
            ByteBuffer note = ByteBuffer.allocate(2 * Integer.BYTES)
                    .putInt(rows.mailbox())
                    .putInt(rows.bytes());
            return Frame.of(rows.batch()).withNote(ByteString.copyFrom(note.flip()));
        }
        return Frame.ofNote(UnsafeByteOperations.unsafeWrap(codec.encode((Serializable) message)));
    }

    Object decode(Frame frame) {
        ArrowMessage batch = frame.message();
        if (batch == null) {
            return codec.decode(frame.note().newInput());
        }
        ByteBuffer note = frame.note().asReadOnlyByteBuffer();
        return new Message.Rows(note.getInt(), note.getInt(), batch);
    }
}

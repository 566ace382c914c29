package io.auger.flight;

import com.google.protobuf.ByteString;
import com.google.protobuf.CodedInputStream;
import com.google.protobuf.UnsafeByteOperations;
import com.google.protobuf.WireFormat;
import io.auger.arrow.ArrowMessage;
import io.grpc.Drainable;
import io.grpc.KnownLength;
import io.grpc.MethodDescriptor;
import io.grpc.Status;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.apache.arrow.flight.impl.Flight.FlightData;
import org.apache.arrow.flight.impl.Flight.FlightDescriptor;

/** Copies a frame's body once: between its array and the network's buffers. */
final class FrameMarshaller implements MethodDescriptor.Marshaller<Frame> {
    @Override
    public InputStream stream(Frame frame) {
        FlightData.Builder data = FlightData.newBuilder().setAppMetadata(frame.note());
        FlightDescriptor descriptor = frame.descriptor();
        if (descriptor != null) {
            data.setFlightDescriptor(descriptor);
        }
        ArrowMessage message = frame.message();
        if (message != null) {
            data.setDataHeader(UnsafeByteOperations.unsafeWrap(message.header()))
                    .setDataBody(UnsafeByteOperations.unsafeWrap(message.body()));
        }
        return new Outgoing(data.build());
    }

    @Override
    public Frame parse(InputStream stream) {
        FlightDescriptor descriptor = null;
        byte[] header = {};
        byte[] body = {};
        ByteString note = ByteString.EMPTY;
        try {
            CodedInputStream in = CodedInputStream.newInstance(stream);
            for (int tag = in.readTag(); tag != 0; tag = in.readTag()) {
                switch (WireFormat.getTagFieldNumber(tag)) {
                    case FlightData.FLIGHT_DESCRIPTOR_FIELD_NUMBER ->
                        descriptor = FlightDescriptor.parseFrom(in.readByteArray());
                    case FlightData.DATA_HEADER_FIELD_NUMBER -> header = in.readByteArray();
                    case FlightData.APP_METADATA_FIELD_NUMBER -> note = in.readBytes();
                    case FlightData.DATA_BODY_FIELD_NUMBER -> body = in.readByteArray();
                    default -> in.skipField(tag);
                }
            }
        } catch (IOException e) {
            throw Status.INVALID_ARGUMENT
                    .withDescription("A FlightData message is damaged: " + e.getMessage())
                    .asRuntimeException();
        }
        return new Frame(descriptor, header.length == 0 ? null : new ArrowMessage(header, body), note);
    }

    /** gRPC asks for a stream, but never reads one that it can drain. */
    @SuppressWarnings("InputStreamSlowMultibyteRead")
    private static final class Outgoing extends InputStream implements Drainable, KnownLength {
        private final FlightData data;

        Outgoing(FlightData data) {
            this.data = data;
        }

        @Override
        public int read() {
            throw new UnsupportedOperationException("A frame is only drained");
        }

        @Override
        public int available() {
            return data.getSerializedSize();
        }

        @Override
        public int drainTo(OutputStream target) throws IOException {
            data.writeTo(target);
            return data.getSerializedSize();
        }
    }
}

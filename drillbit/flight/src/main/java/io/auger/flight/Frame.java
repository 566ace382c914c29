package io.auger.flight;

import com.google.protobuf.ByteString;
import io.auger.arrow.ArrowMessage;
import org.apache.arrow.flight.impl.Flight.FlightDescriptor;
import org.jspecify.annotations.Nullable;

/**
 * Flight's FlightData: one item of a stream.
 *
 * @param descriptor what the stream is about, in the first frame that a client sends
 * @param note Flight's app_metadata, which may be empty
 */
public record Frame(
        @Nullable FlightDescriptor descriptor, @Nullable ArrowMessage message, ByteString note) {
    public static Frame of(ArrowMessage message) {
        return new Frame(null, message, ByteString.EMPTY);
    }

    public static Frame ofNote(ByteString note) {
        return new Frame(null, null, note);
    }

    public static Frame ofCommand(ByteString command) {
        FlightDescriptor descriptor = FlightDescriptor.newBuilder()
                .setType(FlightDescriptor.DescriptorType.CMD)
                .setCmd(command)
                .build();
        return new Frame(descriptor, null, ByteString.EMPTY);
    }

    public Frame withNote(ByteString other) {
        return new Frame(descriptor, message, other);
    }
}

package io.auger.flight;

import static io.grpc.MethodDescriptor.MethodType.BIDI_STREAMING;
import static io.grpc.MethodDescriptor.MethodType.SERVER_STREAMING;
import static io.grpc.MethodDescriptor.MethodType.UNARY;
import static io.grpc.protobuf.lite.ProtoLiteUtils.marshaller;

import io.grpc.MethodDescriptor;
import io.grpc.MethodDescriptor.Marshaller;
import org.apache.arrow.flight.impl.Flight.Action;
import org.apache.arrow.flight.impl.Flight.ActionType;
import org.apache.arrow.flight.impl.Flight.Empty;
import org.apache.arrow.flight.impl.Flight.FlightDescriptor;
import org.apache.arrow.flight.impl.Flight.FlightInfo;
import org.apache.arrow.flight.impl.Flight.HandshakeRequest;
import org.apache.arrow.flight.impl.Flight.HandshakeResponse;
import org.apache.arrow.flight.impl.Flight.PollInfo;
import org.apache.arrow.flight.impl.Flight.PutResult;
import org.apache.arrow.flight.impl.Flight.Result;
import org.apache.arrow.flight.impl.Flight.SchemaResult;
import org.apache.arrow.flight.impl.Flight.Ticket;

/** The calls of the Flight service, for gRPC's ServerCalls and ClientCalls. */
public final class FlightMethods {
    public static final String SERVICE = "arrow.flight.protocol.FlightService";

    private static final Marshaller<Frame> FRAME = new FrameMarshaller();
    private static final Marshaller<FlightDescriptor> DESCRIPTOR = marshaller(FlightDescriptor.getDefaultInstance());

    public static final MethodDescriptor<HandshakeRequest, HandshakeResponse> HANDSHAKE = method(
            "Handshake",
            BIDI_STREAMING,
            marshaller(HandshakeRequest.getDefaultInstance()),
            marshaller(HandshakeResponse.getDefaultInstance()));
    public static final MethodDescriptor<FlightDescriptor, FlightInfo> GET_FLIGHT_INFO =
            method("GetFlightInfo", UNARY, DESCRIPTOR, marshaller(FlightInfo.getDefaultInstance()));
    public static final MethodDescriptor<FlightDescriptor, PollInfo> POLL_FLIGHT_INFO =
            method("PollFlightInfo", UNARY, DESCRIPTOR, marshaller(PollInfo.getDefaultInstance()));
    public static final MethodDescriptor<FlightDescriptor, SchemaResult> GET_SCHEMA =
            method("GetSchema", UNARY, DESCRIPTOR, marshaller(SchemaResult.getDefaultInstance()));
    public static final MethodDescriptor<Ticket, Frame> DO_GET =
            method("DoGet", SERVER_STREAMING, marshaller(Ticket.getDefaultInstance()), FRAME);
    public static final MethodDescriptor<Frame, PutResult> DO_PUT =
            method("DoPut", BIDI_STREAMING, FRAME, marshaller(PutResult.getDefaultInstance()));
    public static final MethodDescriptor<Frame, Frame> DO_EXCHANGE = method("DoExchange", BIDI_STREAMING, FRAME, FRAME);
    public static final MethodDescriptor<Action, Result> DO_ACTION = method(
            "DoAction",
            SERVER_STREAMING,
            marshaller(Action.getDefaultInstance()),
            marshaller(Result.getDefaultInstance()));
    public static final MethodDescriptor<Empty, ActionType> LIST_ACTIONS = method(
            "ListActions",
            SERVER_STREAMING,
            marshaller(Empty.getDefaultInstance()),
            marshaller(ActionType.getDefaultInstance()));

    private FlightMethods() {}

    private static <Q, R> MethodDescriptor<Q, R> method(
            String name, MethodDescriptor.MethodType type, Marshaller<Q> request, Marshaller<R> reply) {
        return MethodDescriptor.newBuilder(request, reply)
                .setType(type)
                .setFullMethodName(MethodDescriptor.generateFullMethodName(SERVICE, name))
                .build();
    }
}

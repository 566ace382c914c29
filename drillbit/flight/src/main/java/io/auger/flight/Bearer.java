package io.auger.flight;

import io.grpc.ClientInterceptor;
import io.grpc.Metadata;
import io.grpc.ServerCall;
import io.grpc.ServerCallHandler;
import io.grpc.ServerInterceptor;
import io.grpc.Status;
import io.grpc.stub.MetadataUtils;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A secret that goes with every call, in the authorization header. */
public final class Bearer {
    public static final Metadata.Key<String> AUTHORIZATION =
            Metadata.Key.of("authorization", Metadata.ASCII_STRING_MARSHALLER);

    private static final String SCHEME = "Bearer ";

    private Bearer() {}

    public static void put(Metadata headers, String secret) {
        headers.put(AUTHORIZATION, SCHEME + secret);
    }

    public static @Nullable String in(Metadata headers) {
        String value = headers.get(AUTHORIZATION);
        boolean isBearer = value != null && value.regionMatches(true, 0, SCHEME, 0, SCHEME.length());
        return value != null && isBearer ? value.substring(SCHEME.length()) : null;
    }

    public static ClientInterceptor presenting(String secret) {
        Metadata headers = new Metadata();
        put(headers, secret);
        return MetadataUtils.newAttachHeadersInterceptor(headers);
    }

    /** Refuses every call whose secret the rule does not accept, before any of its messages is read. */
    public static ServerInterceptor requiring(Predicate<String> rule) {
        return new ServerInterceptor() {
            @Override
            public <Q, R> ServerCall.Listener<Q> interceptCall(
                    ServerCall<Q, R> call, Metadata headers, ServerCallHandler<Q, R> next) {
                String secret = in(headers);
                if (secret != null && rule.test(secret)) {
                    return next.startCall(call, headers);
                }
                call.close(
                        Status.UNAUTHENTICATED.withDescription(
                                "This port admits only Drillbits that have the same cluster secret"),
                        new Metadata());
                return new ServerCall.Listener<>() {};
            }
        };
    }
}

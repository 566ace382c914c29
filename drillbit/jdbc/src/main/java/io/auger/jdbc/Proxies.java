package io.auger.jdbc;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import org.jspecify.annotations.Nullable;

/** What the driver's proxies share. */
final class Proxies {
    private Proxies() {}

    /** Calls a method on the object behind a proxy, but for those that are about the proxy's own identity. */
    static @Nullable Object forward(Object proxy, Object target, Method method, Object @Nullable [] arguments)
            throws Throwable {
        try {
            return switch (method.getName()) {
                case "equals" -> proxy == requireNonNull(arguments)[0];
                case "isWrapperFor" -> ((Class<?>) requireNonNull(arguments)[0]).isInstance(proxy);
                case "unwrap" -> Failures.unwrap(proxy, (Class<?>) requireNonNull(arguments)[0]);
                default -> method.invoke(target, arguments);
            };
        } catch (InvocationTargetException e) {
            throw e.getTargetException();
        }
    }
}

package io.auger.web.http;

import java.io.IOException;
import java.util.regex.Pattern;

/**
 * One kind of request.
 *
 * @param path with a name in braces for each part that varies
 */
public record Route(String method, String path, Access access, boolean changesState, Handler handler) {

    /** Who may use a route. There is no default. */
    public enum Access {
        ANYONE,
        USERS,
        ADMINS
    }

    public interface Handler {
        void handle(Request request) throws IOException;
    }

    /** Gives a reply that is sent as JSON. */
    public interface JsonHandler extends Handler {
        Object reply(Request request) throws IOException;

        @Override
        default void handle(Request request) throws IOException {
            request.sendJson(200, reply(request));
        }
    }

    public static Route get(String path, Access access, JsonHandler handler) {
        return new Route("GET", path, access, false, handler);
    }

    /** One that changes something, even if Drill made it a GET. */
    public static Route change(String method, String path, Access access, JsonHandler handler) {
        return new Route(method, path, access, true, handler);
    }

    Pattern pattern() {
        return Pattern.compile(path.replace(".", "\\.").replaceAll("\\{(\\w+)}", "(?<$1>[^/]+)"));
    }
}

package io.auger.functions.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.auger.functions.Quoted;
import io.auger.sdk.AugerException;
import io.auger.sdk.column.ListColumn;
import io.auger.sdk.column.StructColumn;
import io.auger.sdk.column.Values;
import io.auger.sdk.type.Field;
import io.auger.sdk.type.Type;
import io.auger.udf.Bytes;
import io.auger.udf.Call;
import io.auger.udf.Prepared;
import io.auger.udf.Scalar;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The parts of URLs. */
public final class Urls {
    /** RFC 3986's split of a reference into its parts, which takes the untidy URLs of real logs too. */
    private static final Pattern PARTS = Pattern.compile("(?s)(?:(?<protocol>[^:/?#]+):)?"
            + "(?://(?<authority>(?:[^/?#]*@)?(?<host>\\[[^\\]/?#]*\\]|[^:/?#]*)(?::(?<port>\\d{1,9}(?![^/?#]))?)?[^/?#]*))?"
            + "(?<filename>(?<path>[^?#]*)(?:\\?(?<query>[^#]*))?)(?:#(?<ref>.*))?");

    private static final List<String> NAMES =
            List.of("protocol", "authority", "host", "path", "query", "filename", "ref", "port");

    private Urls() {}

    public static Type urlType(Call call) {
        return Type.struct(NAMES.stream()
                .map(name -> new Field(name, name.equals("port") ? Type.INT : Type.VARCHAR))
                .toList());
    }

    public static Type queryType(Call call) {
        return Type.map(Type.VARCHAR, Type.VARCHAR);
    }

    @Scalar(
            value = "parse_url",
            typeRule = "urlType",
            doc = "A URL's protocol, authority, host, path, query, filename, ref and port.")
    public static void parseUrl(@Prepared Call call, String url, StructColumn out) {
        Matcher parts = PARTS.matcher(url);
        Values.append(
                call.resultType(),
                !parts.matches()
                        ? null
                        : NAMES.stream()
                                .<@Nullable Object>map(name -> part(parts, name))
                                .toList(),
                out);
    }

    private static @Nullable Object part(Matcher parts, String name) {
        String part = parts.group(name);
        if (part != null && name.equals("port")) {
            return Long.valueOf(part);
        }
        return part;
    }

    @Scalar(
            value = "parse_query",
            typeRule = "queryType",
            doc = "The parameters of a URL or a query string, as a map. They are not decoded.")
    public static void parseQuery(@Prepared Call call, String url, ListColumn out) {
        Map<String, String> parameters = new LinkedHashMap<>();
        String reference = url.split("#", 2)[0];
        for (String parameter : reference.substring(reference.indexOf('?') + 1).split("&")) {
            String[] pair = parameter.split("=", 2);
            if (pair.length == 2) {
                parameters.put(pair[0], pair[1]);
            }
        }
        Values.append(
                call.resultType(),
                parameters.entrySet().stream()
                        .map(entry -> List.of(entry.getKey(), entry.getValue()))
                        .toList(),
                out);
    }

    @Scalar(value = "url_encode", doc = "Escapes text for use in a query string.")
    public static String encode(String text) {
        return URLEncoder.encode(text, UTF_8);
    }

    @Scalar(value = "url_decode", doc = "Undoes the escapes of a query string.")
    public static String decode(Bytes text) {
        try {
            return URLDecoder.decode(text.toString(), UTF_8);
        } catch (IllegalArgumentException e) {
            throw new AugerException(Quoted.text(text) + " has a % that two hexadecimal digits do not follow");
        }
    }
}

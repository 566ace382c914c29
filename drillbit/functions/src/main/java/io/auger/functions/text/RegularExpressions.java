package io.auger.functions.text;

import static io.auger.sdk.type.Kind.VARCHAR;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.auger.functions.Compiled;
import io.auger.functions.Quoted;
import io.auger.sdk.AugerException;
import io.auger.sdk.column.BytesColumn;
import io.auger.sdk.column.ListColumn;
import io.auger.sdk.text.Ascii;
import io.auger.sdk.type.Type;
import io.auger.udf.Bytes;
import io.auger.udf.Call;
import io.auger.udf.Prepared;
import io.auger.udf.Scalar;
import io.auger.udf.Sql;

/** The functions that take regular expressions, in Java's syntax. */
public final class RegularExpressions {
    private RegularExpressions() {}

    /** The pattern in the second argument. */
    public static final class Expression extends Compiled<Regex> {
        public Expression(Call call) {
            super(call, 1);
        }

        @Override
        protected Regex compile(String pattern) {
            return new Regex(pattern, pattern);
        }
    }

    public static Type textList(Call call) {
        return Type.list(Type.VARCHAR);
    }

    @Scalar(value = "regexp_matches", doc = "Whether a regular expression matches the whole text.")
    public static boolean matches(@Prepared Expression expression, Bytes text, Bytes pattern) {
        return expression.of(pattern).on(text).matches();
    }

    @Scalar(value = "regexp_like", doc = "Whether a regular expression matches anywhere in the text.")
    public static boolean like(@Prepared Expression expression, Bytes text, Bytes pattern) {
        return expression.of(pattern).on(text).find();
    }

    @Scalar({"substr", "substring"})
    @Sql(VARCHAR)
    public static void firstMatch(@Prepared Expression expression, Bytes text, Bytes pattern, BytesColumn out) {
        Regex regex = expression.of(pattern).on(text);
        if (regex.find()) {
            regex.writeGroup(0, out);
            out.endValue();
        } else {
            out.appendNull();
        }
    }

    @Scalar(
            value = "regexp_extract",
            typeRule = "textList",
            doc = "The groups of the first match as an array, or one group; empty if nothing matches.")
    public static void groups(@Prepared Expression expression, Bytes text, Bytes pattern, ListColumn out) {
        Regex regex = expression.of(pattern).on(text);
        BytesColumn groups = (BytesColumn) out.elements();
        int count = regex.find() ? regex.match().groupCount() : 0;
        for (int group = 1; group <= count; group++) {
            regex.writeGroup(group, groups);
            groups.endValue();
        }
        out.endValue();
    }

    @Scalar("regexp_extract")
    @Sql(VARCHAR)
    public static void group(@Prepared Expression expression, Bytes text, Bytes pattern, long group, BytesColumn out) {
        Regex regex = expression.of(pattern).on(text);
        if (regex.find()) {
            regex.writeGroup(group, out);
        }
        out.endValue();
    }

    @Scalar(
            value = "regexp_replace",
            doc = "Replaces every match. In the replacement, $1 and ${name} stand for groups, and a backslash escapes.")
    @Sql(VARCHAR)
    public static void replace(
            @Prepared Expression expression, Bytes text, Bytes pattern, Bytes replacement, BytesColumn out) {
        Regex regex = expression.of(pattern).on(text);
        int copied = 0;
        while (regex.find()) {
            int start = regex.match().start();
            if (!regex.splitsCharacter(start)) {
                regex.write(copied, start, out);
                expand(regex, replacement, out);
                copied = regex.match().end();
            }
        }
        regex.write(copied, regex.length(), out);
        out.endValue();
    }

    private static void expand(Regex regex, Bytes replacement, BytesColumn out) {
        byte[] bytes = replacement.array();
        int at = replacement.start();
        while (at < replacement.end()) {
            byte next = bytes[at++];
            if (next != '$' && next != '\\') {
                out.write(next);
            } else if (at == replacement.end()) {
                throw badReplacement(replacement);
            } else if (next == '\\') {
                out.write(bytes[at++]);
            } else {
                at = bytes[at] == '{'
                        ? writeNamedGroup(regex, replacement, at + 1, out)
                        : writeNumberedGroup(regex, replacement, at, out);
            }
        }
    }

    /** As in Java, a further digit belongs to the number only if there is such a group. */
    private static int writeNumberedGroup(Regex regex, Bytes replacement, int start, BytesColumn out) {
        byte[] bytes = replacement.array();
        if (!Ascii.isDigit(bytes[start])) {
            throw badReplacement(replacement);
        }
        int group = bytes[start] - '0';
        int at = start + 1;
        while (at < replacement.end()
                && Ascii.isDigit(bytes[at])
                && group * 10 + bytes[at] - '0' <= regex.match().groupCount()) {
            group = group * 10 + bytes[at++] - '0';
        }
        regex.writeGroup(group, out);
        return at;
    }

    private static int writeNamedGroup(Regex regex, Bytes replacement, int start, BytesColumn out) {
        int end = Utf8.indexOf(replacement, start, Bytes.of("}"));
        if (end < 0) {
            throw badReplacement(replacement);
        }
        String name = new String(replacement.array(), start, end - start, UTF_8);
        try {
            regex.write(regex.match().start(name), regex.match().end(name), out);
        } catch (IllegalArgumentException e) {
            throw badReplacement(replacement);
        }
        return end + 1;
    }

    private static AugerException badReplacement(Bytes replacement) {
        return new AugerException("The replacement " + Quoted.text(replacement)
                + " is not valid: $ takes a group's number or {name}, and a plain $ or \\ needs a \\ before it");
    }
}

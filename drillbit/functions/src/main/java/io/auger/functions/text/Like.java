package io.auger.functions.text;

import io.auger.functions.Compiled;
import io.auger.functions.Quoted;
import io.auger.sdk.AugerException;
import io.auger.sdk.column.BytesColumn;
import io.auger.udf.Bytes;
import io.auger.udf.Call;
import io.auger.udf.Prepared;
import io.auger.udf.Scalar;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** LIKE, ILIKE and SIMILAR TO. */
public final class Like {
    private Like() {}

    /** A pattern that is compiled again when its escape character changes. */
    public abstract static class Escaped<T> extends Compiled<T> {
        private byte @Nullable [] escapeBytes;
        int escape = LikePattern.NO_ESCAPE;

        Escaped(Call call) {
            super(call, 1);
        }

        final void escapeWith(Bytes character) {
            if (escapeBytes != null
                    && Arrays.equals(
                            escapeBytes,
                            0,
                            escapeBytes.length,
                            character.array(),
                            character.start(),
                            character.end())) {
                return;
            }
            if (Utf8.length(character) != 1) {
                throw new AugerException("ESCAPE takes one character, not " + Quoted.text(character));
            }
            escapeBytes = character.toArray();
            escape = Rewrites.ascii(character);
            forget();
        }
    }

    /** The pattern of a LIKE or an ILIKE. */
    public static final class Wildcards extends Escaped<LikePattern> {
        private final boolean ignoresCase;
        private final BytesColumn folded = new BytesColumn();

        public Wildcards(Call call) {
            super(call);
            ignoresCase = call.name().equals("ilike");
        }

        @Override
        protected LikePattern compile(String pattern) {
            return new LikePattern(pattern, escape, ignoresCase ? Like::fold : IntUnaryOperator.identity());
        }
    }

    /** The pattern of a SIMILAR TO. */
    public static final class Similar extends Escaped<Regex> {
        public Similar(Call call) {
            super(call);
        }

        @Override
        protected Regex compile(String pattern) {
            StringBuilder regex = new StringBuilder("(?s)");
            boolean escaped = false;
            int openSets = 0;
            for (int character : withPosixClasses(pattern).codePoints().toArray()) {
                if (character == CLASS_MARK) {
                    regex.append("\\p");
                } else if (!escaped && character == escape) {
                    escaped = true;
                } else if (escaped
                        || character == '\\'
                        || character == '&'
                        || (openSets == 0 && ".^$".indexOf(character) >= 0)) {
                    regex.append("\\x{").append(Integer.toHexString(character)).append('}');
                    escaped = false;
                } else if (openSets == 0 && (character == '%' || character == '_')) {
                    regex.append(character == '%' ? ".*" : ".");
                } else {
                    openSets += character == '[' ? 1 : character == ']' && openSets > 0 ? -1 : 0;
                    regex.appendCodePoint(character);
                }
            }
            if (escaped) {
                throw LikePattern.endsInEscape(pattern);
            }
            return new Regex(regex.toString(), pattern);
        }

        /** A lone surrogate, which no pattern decoded from UTF-8 can hold. */
        private static final char CLASS_MARK = Character.MIN_SURROGATE;

        private static String withPosixClasses(String pattern) {
            String marked = pattern;
            for (String name : List.of("Alpha", "Alnum", "Digit", "Lower", "Upper", "Space", "Punct")) {
                marked = marked.replaceAll("(?i)\\[:" + name + ":]", "[" + CLASS_MARK + "{" + name + "}]");
            }
            return marked;
        }
    }

    @Scalar("$like")
    public static boolean like(@Prepared Wildcards wildcards, Bytes text, Bytes pattern) {
        return wildcards.of(pattern).matches(text.array(), text.start(), text.end());
    }

    @Scalar(value = "ilike", doc = "Whether the text is LIKE a pattern, in any letter case.")
    public static boolean ilike(@Prepared Wildcards wildcards, Bytes text, Bytes pattern) {
        BytesColumn folded = wildcards.folded;
        folded.clear();
        if (!Rewrites.appendAsciiFlipping('A', text, folded)) {
            int[] characters = text.toString().codePoints().map(Like::fold).toArray();
            folded.append(new String(characters, 0, characters.length));
        }
        return wildcards.of(pattern).matches(folded.data(), 0, folded.usedBytes());
    }

    @Scalar({"$like", "ilike"})
    public static boolean likeEscaping(@Prepared Wildcards wildcards, Bytes text, Bytes pattern, Bytes escape) {
        wildcards.escapeWith(escape);
        return wildcards.ignoresCase ? ilike(wildcards, text, pattern) : like(wildcards, text, pattern);
    }

    @Scalar("$similar")
    public static boolean similar(@Prepared Similar similar, Bytes text, Bytes pattern) {
        return similar.of(pattern).on(text).matches();
    }

    @Scalar("$similar")
    public static boolean similar(@Prepared Similar similar, Bytes text, Bytes pattern, Bytes escape) {
        similar.escapeWith(escape);
        return similar(similar, text, pattern);
    }

    private static int fold(int character) {
        return Character.toLowerCase(Character.toUpperCase(character));
    }
}

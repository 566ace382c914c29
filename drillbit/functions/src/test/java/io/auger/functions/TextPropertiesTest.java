package io.auger.functions;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.auger.functions.text.Like;
import io.auger.functions.text.RegularExpressions;
import io.auger.functions.text.Rewrites;
import io.auger.functions.text.Substrings;
import io.auger.sdk.AugerException;
import io.auger.sdk.column.BytesColumn;
import io.auger.sdk.type.Type;
import io.auger.udf.Bytes;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** The byte-level text functions agree with Java's Strings on random text. */
class TextPropertiesTest {
    private static final int[] LETTERS = "aab%_ Aé灯😀".codePoints().toArray();

    private final Random random = new Random(7);
    private final BytesColumn out = new BytesColumn();

    private String text(int maxLength) {
        int[] characters = random.ints(random.nextInt(maxLength + 1), 0, random.nextBoolean() ? 7 : LETTERS.length)
                .map(i -> LETTERS[i])
                .toArray();
        return new String(characters, 0, characters.length);
    }

    /** A view with other text on both sides, as in a page of a file. */
    private Bytes view(String text) {
        byte[] before = text(9).getBytes(UTF_8);
        Bytes bytes = new Bytes();
        bytes.set(
                (new String(before, UTF_8) + text + text(12)).getBytes(UTF_8),
                before.length,
                text.getBytes(UTF_8).length);
        return bytes;
    }

    private String last() {
        return out.string(out.size() - 1);
    }

    @Test
    void likeAgreesWithARegularExpression() {
        var like = new Like.Wildcards(TestCall.of("$like", Type.BOOLEAN));
        var ilike = new Like.Wildcards(TestCall.of("ilike", Type.BOOLEAN));
        var similar = new Like.Similar(TestCall.of("$similar", Type.BOOLEAN));
        for (int i = 0; i < 20_000; i++) {
            String text = text(i % 2 == 0 ? 5 : 30);
            String pattern = (i % 3 == 0 ? "%" : "") + text(5) + (i % 5 < 2 ? "%" : "");
            String regex = pattern.replace("%", ".*").replace('_', '.');
            assertThat(Like.like(like, view(text), view(pattern)))
                    .as("%s LIKE %s", text, pattern)
                    .isEqualTo(text.matches(regex));
            assertThat(Like.similar(similar, view(text), view(pattern))).isEqualTo(text.matches(regex));
            assertThat(Like.ilike(ilike, view(text), view(pattern))).isEqualTo(text.matches("(?iu)" + regex));
        }
    }

    @Test
    void positionsCountCharacters() {
        for (int i = 0; i < 10_000; i++) {
            String text = text(40);
            String part = text(3);
            int[] characters = text.codePoints().toArray();
            assertThat(Substrings.length(view(text))).isEqualTo(characters.length);
            int at = text.indexOf(part);
            assertThat(Substrings.position(view(part), view(text)))
                    .isEqualTo(at < 0 ? 0 : text.codePointCount(0, at) + 1);
            int from = random.nextInt(characters.length + 1);
            int count = random.nextInt(30);
            Substrings.substring(view(text), from + 1, count, out);
            assertThat(last()).isEqualTo(new String(characters, from, Math.min(count, characters.length - from)));
        }
    }

    @Test
    void rewritesAgreeWithStrings() {
        for (int i = 0; i < 5000; i++) {
            String text = text(30);
            String part = "a" + text(1);
            Rewrites.replace(view(text), view(part), view("é"), out);
            assertThat(last()).isEqualTo(text.replace(part, "é"));
            Rewrites.upper(view(text + "`{z"), out);
            assertThat(last()).isEqualTo(text.toUpperCase(Locale.ROOT) + "`{Z");
            Rewrites.reverse(view(text), out);
            assertThat(last()).isEqualTo(new StringBuilder(text).reverse().toString());
            Substrings.trim(view(text), view("a😀 "), out);
            assertThat(last()).isEqualTo(text.replaceAll("^[a😀 ]+|[a😀 ]+$", ""));
            String[] pieces = text.split(Pattern.quote(part), -1);
            Substrings.splitPart(view(text), view(part), -2, out);
            assertThat(last()).isEqualTo(pieces.length < 2 ? "" : pieces[pieces.length - 2]);
        }
    }

    @Test
    void regexpReplaceAgreesWithJava() {
        var expression = new RegularExpressions.Expression(TestCall.of("regexp_replace", Type.VARCHAR));
        for (String pattern : List.of("(a)(?<n>b)?", "^(.)(?<n>.*)$", "(\\W)(?<n>\\w*)")) {
            for (int i = 0; i < 1000; i++) {
                String text = text(20);
                RegularExpressions.replace(expression, view(text), view(pattern), view("<${n}\\$$12é>"), out);
                assertThat(last()).isEqualTo(text.replaceAll(pattern, "<${n}\\$$12é>"));
            }
        }
    }

    @Test
    void runawayPatternsAreStopped() {
        var expression = new RegularExpressions.Expression(TestCall.of("regexp_matches", Type.BOOLEAN));
        assertThatThrownBy(() -> RegularExpressions.matches(expression, view("a".repeat(60)), view("(.*a){20}b")))
                .isInstanceOf(AugerException.class)
                .hasMessageContaining("backtracks too much");
        assertThatThrownBy(() -> RegularExpressions.matches(expression, view("ab".repeat(500_000)), view("(a|bc?)*x")))
                .isInstanceOf(AugerException.class);
    }
}

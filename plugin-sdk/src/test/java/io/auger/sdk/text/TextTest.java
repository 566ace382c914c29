package io.auger.sdk.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.auger.sdk.column.LongColumn;
import io.auger.sdk.column.Values;
import io.auger.sdk.type.Field;
import io.auger.sdk.type.Type;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class TextTest {
    private interface Parser<T> {
        T parse(byte[] text, int start, int end);
    }

    private static <T> T parse(Parser<T> parser, String text) {
        // With room after the text, parsers read it a word at a time.
        byte[] bytes = ("9" + text + "9".repeat(8)).getBytes(UTF_8);
        T value = parser.parse(bytes, 1, bytes.length - 8);
        byte[] alone = text.getBytes(UTF_8);
        assertThat(parser.parse(alone, 0, alone.length)).isEqualTo(value);
        return value;
    }

    private static String text(Type type, Object value) {
        return ValueText.text(type, Values.column(type, value), 0);
    }

    @Test
    void calendarAgreesWithTheJdk() {
        for (long day = -900_000; day < 3_000_000; day += 7) {
            LocalDate date = LocalDate.ofEpochDay(day);
            LocalDate ours = LocalDate.of(CivilDates.year(day), CivilDates.month(day), CivilDates.day(day));
            if (!ours.equals(date)
                    || CivilDates.epochDay(date.getYear(), date.getMonthValue(), date.getDayOfMonth()) != day
                    || CivilDates.plusMonths(day, -13) != date.minusMonths(13).toEpochDay()
                    || CivilDates.dayOfWeek(day) != date.getDayOfWeek().getValue()) {
                throw new AssertionError(date);
            }
        }
    }

    @Test
    void numbersSurviveARoundTrip() {
        Random random = new Random(1);
        for (int i = 0; i < 20_000; i++) {
            long integer = random.nextLong() >> random.nextInt(64);
            double number = integer / Math.pow(10, random.nextInt(12));
            BigDecimal decimal = BigDecimal.valueOf(integer, random.nextInt(25));
            assertThat(parse(NumberText::parseLong, text(Type.BIGINT, integer))).isEqualTo(integer);
            assertThat(text(Type.DOUBLE, number)).isEqualTo(Double.toString(number));
            assertThat(parse(NumberText::parseDouble, decimal.toPlainString()))
                    .isEqualTo(Double.parseDouble(decimal.toPlainString()));
            assertThat(text(Type.decimal(38, decimal.scale()), decimal)).isEqualTo(decimal.toPlainString());
        }
    }

    @Test
    void utf8AgreesWithTheJdk() {
        Random random = new Random(2);
        for (int i = 0; i < 50_000; i++) {
            byte[] bytes = new byte[4];
            int length = Utf8.encode(random.nextInt(0x110000) >> random.nextInt(14), bytes, 0);
            bytes[random.nextInt(4)] ^= (byte) (random.nextBoolean() ? 0 : 1 << random.nextInt(8));
            byte[] again = new String(bytes, 0, length, UTF_8).getBytes(UTF_8);
            assertThat(Utf8.firstInvalid(bytes, 0, length) < 0)
                    .isEqualTo(Arrays.equals(again, Arrays.copyOf(bytes, length)));
        }
    }

    @Test
    void refusesWhatIsNoNumber() {
        for (String bad : List.of("", "-", ".", "1d", "0x10", "1e", "1 2", "1.2.3")) {
            assertThat(parse(NumberText::isDouble, bad)).as(bad).isFalse();
            assertThat(parse(NumberText::isLong, bad)).as(bad).isFalse();
        }
        assertThat(parse(NumberText::isLong, "-9223372036854775808")).isTrue();
        assertThat(parse(NumberText::isLong, "9223372036854775808")).isFalse();
        assertThat(parse(NumberText::isDouble, " NaN")).isTrue();
    }

    @Test
    void decimalsRoundOnlyOnRequest() {
        LongColumn out = new LongColumn();
        Type type = Type.decimal(4, 2);
        Parser<Boolean> exact = (text, start, end) -> NumberText.appendDecimal(text, start, end, type, false, out);
        Parser<Boolean> rounding = (text, start, end) -> NumberText.appendDecimal(text, start, end, type, true, out);
        assertThat(parse(exact, "1.005")).isFalse();
        assertThat(parse(rounding, "99.995")).isFalse();
        assertThat(parse(rounding, "1e999999999")).isFalse();
        assertThat(parse(rounding, "-1.005")).isTrue();
        assertThat(parse(rounding, "1e-999999999")).isTrue();
        assertThat(parse(exact, "1.5e1")).isTrue();
        assertThat(Arrays.copyOf(out.values(), out.size())).containsExactly(-101, -101, 0, 0, 1500, 1500);
    }

    @Test
    void readsAndWritesTimes() {
        assertThat(text(Type.TIMESTAMP, parse(TimeText::parseTimestamp, "2021-10-09T07:05:41.125+02:00")))
                .isEqualTo("2021-10-09 05:05:41.125");
        assertThat(text(Type.TIMESTAMP, parse(TimeText::parseTimestamp, "1969-1-2 3:04")))
                .isEqualTo("1969-01-02 03:04:00");
        assertThat(parse(TimeText::parseDate, "2023-02-29")).isEqualTo(TimeText.INVALID);
        assertThat(parse(TimeText::parseTime, "24:00:00")).isEqualTo(TimeText.INVALID);
        assertThat(text(Type.INTERVAL_YEAR, -14L)).isEqualTo("-P1Y2M");
        assertThat(text(Type.INTERVAL_DAY, 90_000_500_000L)).isEqualTo("P1DT1H0.500S");
    }

    @Test
    void writesNestedValuesAsJson() {
        Type type = Type.struct(List.of(
                new Field("absent", Type.INT),
                new Field("days", Type.map(Type.INT, Type.DATE)),
                new Field("words", Type.list(Type.VARCHAR))));
        Object value = Arrays.asList(null, List.of(List.of(1L, 0L)), Arrays.asList("a\"\n", null));
        assertThat(text(type, value)).isEqualTo("{\"days\":{\"1\":\"1970-01-01\"},\"words\":[\"a\\\"\\n\",null]}");
        assertThat(text(Type.JSON, "\"\\ud83d\\ude00\\t\"")).isEqualTo("😀\t");
    }
}

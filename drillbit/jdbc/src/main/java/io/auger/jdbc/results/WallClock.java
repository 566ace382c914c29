package io.auger.jdbc.results;

import static io.auger.sdk.text.CivilDates.MICROS_PER_DAY;
import static io.auger.sdk.text.CivilDates.MICROS_PER_SECOND;

import io.auger.sdk.column.BytesColumn;
import io.auger.sdk.text.ScalarText;
import java.sql.Date;
import java.sql.Time;
import java.sql.Timestamp;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.TimeZone;

/** Makes java.sql's dates and times, which show the given wall-clock time in the JVM's zone. */
final class WallClock {
    /** Before this day of 1900, java.sql's calendar and zones differ from java.time's. */
    private static final long FIRST_PLAIN_DAY = -25_000;

    private final boolean isUtc = TimeZone.getDefault().hasSameRules(TimeZone.getTimeZone("UTC"));

    static LocalDateTime local(long micros) {
        return LocalDateTime.ofEpochSecond(Math.floorDiv(micros, MICROS_PER_SECOND), nanos(micros), ZoneOffset.UTC);
    }

    private static int nanos(long micros) {
        return (int) Math.floorMod(micros, MICROS_PER_SECOND) * 1000;
    }

    Date date(long days) {
        return isUtc && days > FIRST_PLAIN_DAY
                ? new Date(days * (MICROS_PER_DAY / 1000))
                : Date.valueOf(LocalDate.ofEpochDay(days));
    }

    Time time(long micros) {
        LocalTime time = LocalTime.ofNanoOfDay(micros * 1000);
        return micros % MICROS_PER_SECOND == 0 ? Time.valueOf(time) : new FineTime(time);
    }

    Timestamp timestamp(long micros) {
        if (isUtc && micros > FIRST_PLAIN_DAY * MICROS_PER_DAY) {
            Timestamp timestamp = new Timestamp(Math.floorDiv(micros, 1000));
            timestamp.setNanos(nanos(micros));
            return timestamp;
        }
        LocalDateTime local = local(micros);
        Timestamp timestamp = Timestamp.valueOf(local);
        return timestamp.toLocalDateTime().equals(local) ? timestamp : new SkippedTimestamp(timestamp, micros);
    }

    /** As {@link Timestamp#toString} writes it. */
    static String text(long micros) {
        BytesColumn out = new BytesColumn();
        ScalarText.writeTimestamp(micros, out);
        if (nanos(micros) == 0) {
            ScalarText.writeAscii(".0", out);
        } else {
            while (out.data()[out.usedBytes() - 1] == '0') {
                out.unclaim(1);
            }
        }
        out.endValue();
        return out.string(0);
    }

    /** A time that keeps its fraction, which {@link Time} would not show. */
    private static final class FineTime extends Time {
        private static final long serialVersionUID = 1;

        private final LocalTime time;

        FineTime(LocalTime time) {
            super(Time.valueOf(time).getTime() + time.get(java.time.temporal.ChronoField.MILLI_OF_SECOND));
            this.time = time;
        }

        @Override
        public LocalTime toLocalTime() {
            return time;
        }

        @Override
        public String toString() {
            return time.toString();
        }
    }

    /** A time that the JVM's zone skips, as when summer time starts, and that {@link Timestamp} would move. */
    private static final class SkippedTimestamp extends Timestamp {
        private static final long serialVersionUID = 1;

        private final long micros;

        SkippedTimestamp(Timestamp moved, long micros) {
            super(moved.getTime());
            setNanos(nanos(micros));
            this.micros = micros;
        }

        @Override
        public LocalDateTime toLocalDateTime() {
            return local(micros);
        }

        @Override
        public String toString() {
            return text(micros);
        }
    }
}

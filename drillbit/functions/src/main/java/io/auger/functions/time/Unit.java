package io.auger.functions.time;

import static io.auger.sdk.text.CivilDates.MICROS_PER_DAY;
import static io.auger.sdk.text.CivilDates.MICROS_PER_HOUR;
import static io.auger.sdk.text.CivilDates.MICROS_PER_MINUTE;
import static io.auger.sdk.text.CivilDates.MICROS_PER_SECOND;

import io.auger.udf.Call;
import java.util.Locale;

/** A unit of time: so many months, or so many microseconds. */
enum Unit {
    MILLENNIUM(12_000, 0),
    CENTURY(1200, 0),
    DECADE(120, 0),
    YEAR(12, 0),
    QUARTER(3, 0),
    MONTH(1, 0),
    WEEK(0, 7 * MICROS_PER_DAY),
    DAY(0, MICROS_PER_DAY),
    HOUR(0, MICROS_PER_HOUR),
    MINUTE(0, MICROS_PER_MINUTE),
    SECOND(0, MICROS_PER_SECOND),
    MILLISECOND(0, 1000),
    MICROSECOND(0, 1);

    final int months;
    final long micros;

    Unit(int months, long micros) {
        this.months = months;
        this.micros = micros;
    }

    static Unit of(Call call) {
        return valueOf(variant(call));
    }

    /** What follows the dollar sign in a name such as {@code date_trunc$month}, in upper case. */
    static String variant(Call call) {
        return call.name().substring(call.name().indexOf('$') + 1).toUpperCase(Locale.ROOT);
    }

    boolean isWholeDays() {
        return micros % MICROS_PER_DAY == 0;
    }
}

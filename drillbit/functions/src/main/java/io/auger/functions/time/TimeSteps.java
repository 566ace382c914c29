package io.auger.functions.time;

import static io.auger.sdk.type.Kind.DATE;
import static io.auger.sdk.type.Kind.INTERVAL_DAY;
import static io.auger.sdk.type.Kind.INTERVAL_YEAR;
import static io.auger.sdk.type.Kind.TIME;
import static io.auger.sdk.type.Kind.TIMESTAMP;

import io.auger.functions.math.Arithmetic;
import io.auger.sdk.AugerException;
import io.auger.sdk.text.CivilDates;
import io.auger.sdk.type.Kind;
import io.auger.sdk.type.Type;
import io.auger.udf.Call;
import io.auger.udf.Prepared;
import io.auger.udf.Scalar;
import io.auger.udf.Sql;

/** The functions that take a unit: DATE_TRUNC, TIMESTAMPADD and TIMESTAMPDIFF. */
public final class TimeSteps {
    private TimeSteps() {}

    /** The unit, and the kinds of the last argument and of the result. */
    public static final class Step {
        final Unit unit;
        final Kind kind;
        final boolean givesDate;

        public Step(Call call) {
            unit = Unit.of(call);
            kind = call.argumentType(call.argumentCount() - 1).kind();
            givesDate = call.resultType().is(DATE);
            if (kind == TIME && unit.isWholeDays()) {
                throw new AugerException("A value of type TIME has no " + unit);
            }
        }

        long timestamp(long value) {
            return kind == DATE ? Calendar.midnight(value) : value;
        }

        long result(long timestamp) {
            return givesDate ? Calendar.days(timestamp) : kind == TIME ? Calendar.timeOfDay(timestamp) : timestamp;
        }
    }

    public static Type sameType(Call call) {
        return call.argumentType(0);
    }

    public static Type steppedType(Call call) {
        Type type = call.argumentType(1);
        return type.is(DATE) && !Unit.of(call).isWholeDays() ? Type.TIMESTAMP : type;
    }

    @Scalar(
            value = {
                "date_trunc$millennium",
                "date_trunc$century",
                "date_trunc$decade",
                "date_trunc$year",
                "date_trunc$quarter",
                "date_trunc$month",
                "date_trunc$week",
                "date_trunc$day",
                "date_trunc$hour",
                "date_trunc$minute",
                "date_trunc$second",
                "date_trunc$millisecond",
                "date_trunc$microsecond"
            },
            typeRule = "sameType",
            doc = "The start of the unit that holds a date or time. Weeks start on Monday.")
    public static long truncate(
            @Prepared Step step, @Sql({TIMESTAMP, DATE, TIME, INTERVAL_DAY, INTERVAL_YEAR}) long value) {
        Unit unit = step.unit;
        if (step.kind == INTERVAL_YEAR) {
            return unit.months == 0 ? value : value - value % unit.months;
        }
        if (step.kind == INTERVAL_DAY) {
            return unit.micros == 0 ? 0 : value - value % unit.micros;
        }
        long timestamp = step.timestamp(value);
        if (unit.months == 0 && unit != Unit.WEEK) {
            return step.result(timestamp - Math.floorMod(timestamp, unit.micros));
        }
        return step.result(Calendar.midnight(firstDay(unit, Calendar.days(timestamp))));
    }

    private static long firstDay(Unit unit, long days) {
        if (unit == Unit.WEEK) {
            return days - CivilDates.dayOfWeek(days) + 1;
        }
        if (unit == Unit.MONTH) {
            return days - CivilDates.day(days) + 1;
        }
        int year = CivilDates.year(days);
        if (unit == Unit.QUARTER) {
            return CivilDates.epochDay(year, (CivilDates.month(days) - 1) / 3 * 3 + 1, 1);
        }
        int origin = unit == Unit.DECADE ? 0 : 1;
        return CivilDates.epochDay(year - Math.floorMod(year - origin, unit.months / 12), 1, 1);
    }

    @Scalar(
            value = {
                "timestampadd$millennium",
                "timestampadd$century",
                "timestampadd$decade",
                "timestampadd$year",
                "timestampadd$quarter",
                "timestampadd$month",
                "timestampadd$week",
                "timestampadd$day",
                "timestampadd$hour",
                "timestampadd$minute",
                "timestampadd$second",
                "timestampadd$millisecond",
                "timestampadd$microsecond"
            },
            typeRule = "steppedType",
            doc = "Adds so many units. A day that a month lacks becomes its last.")
    public static long add(@Prepared Step step, long count, @Sql({TIMESTAMP, DATE, TIME}) long value) {
        long timestamp = step.timestamp(value);
        return step.result(
                step.unit.months == 0
                        ? Arithmetic.add(timestamp, Calendar.micros(count, step.unit.micros))
                        : Calendar.plusMonths(timestamp, Arithmetic.multiply(count, (long) step.unit.months)));
    }

    @Scalar(
            value = {
                "timestampdiff$millennium",
                "timestampdiff$century",
                "timestampdiff$decade",
                "timestampdiff$year",
                "timestampdiff$quarter",
                "timestampdiff$month",
                "timestampdiff$week",
                "timestampdiff$day",
                "timestampdiff$hour",
                "timestampdiff$minute",
                "timestampdiff$second",
                "timestampdiff$millisecond",
                "timestampdiff$microsecond"
            },
            doc = "The whole units from one time to another.")
    public static long difference(@Prepared Step step, @Sql(TIMESTAMP) long from, @Sql(TIMESTAMP) long to) {
        return step.unit.months == 0
                ? Arithmetic.subtract(to, from) / step.unit.micros
                : Calendar.monthsBetween(from, to) / step.unit.months;
    }

    @Scalar({
        "timestampdiff$hour",
        "timestampdiff$minute",
        "timestampdiff$second",
        "timestampdiff$millisecond",
        "timestampdiff$microsecond"
    })
    public static long timeDifference(@Prepared Step step, @Sql(TIME) long from, @Sql(TIME) long to) {
        return difference(step, from, to);
    }

    @Scalar(value = "last_day", doc = "The last day of a date's month.")
    public static @Sql(DATE) long lastDay(@Sql(TIMESTAMP) long timestamp) {
        return CivilDates.plusMonths(firstDay(Unit.MONTH, Calendar.days(timestamp)), 1) - 1;
    }
}

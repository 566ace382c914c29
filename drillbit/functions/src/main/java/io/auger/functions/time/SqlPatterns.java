package io.auger.functions.time;

import org.jspecify.annotations.Nullable;

/** Turns the patterns of SQL_TO_DATE, which are those of Oracle and PostgreSQL, into Joda's. */
final class SqlPatterns {
    /** Each field before any that it starts with. */
    private static final String[] FIELDS =
            ("HH24=HH HH12=hh HH=hh MONTH=MMMM MON=MMM MM=MM MI=mm MS=SSS US=SSSSSS SS=ss DAY=EEEE DY=EEE"
                            + " DDD=DDD DD=dd ID=e D=e YYYY=yyyy YY=yy IYYY=xxxx IW=ww WW=ww AM=a PM=a AD=G BC=G TZ=z OF=ZZ FM= FX= TM=")
                    .split(" ");

    private SqlPatterns() {}

    static String toJoda(String pattern) {
        StringBuilder joda = new StringBuilder();
        StringBuilder literal = new StringBuilder();
        boolean quoted = false;
        int at = 0;
        while (at < pattern.length()) {
            String field = quoted ? null : fieldAt(pattern, at);
            if (field != null) {
                flush(literal, joda);
                joda.append(field, field.indexOf('=') + 1, field.length());
                at += field.indexOf('=');
            } else if (pattern.charAt(at++) == '"') {
                quoted = !quoted;
            } else {
                literal.append(pattern.charAt(at - 1));
            }
        }
        flush(literal, joda);
        return joda.toString();
    }

    private static @Nullable String fieldAt(String pattern, int at) {
        for (String field : FIELDS) {
            if (pattern.regionMatches(true, at, field, 0, field.indexOf('='))) {
                return field;
            }
        }
        return null;
    }

    private static void flush(StringBuilder literal, StringBuilder joda) {
        if (!literal.isEmpty()) {
            joda.append('\'').append(literal.toString().replace("'", "''")).append('\'');
            literal.setLength(0);
        }
    }
}

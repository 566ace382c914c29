package io.auger.oracles;

import java.util.List;

/** The types that random queries compute with. Their values are few, so that they meet, and include the extremes. */
@SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
enum SqlType {
    INTEGER("BIGINT", "0", "1", "2", "3", "5", "-1", "-4", "7", "100"),
    // Sums of these are exact, so they do not depend on the order of adding.
    DOUBLE("DOUBLE", "0e0", "1e0", "0.5e0", "-2.25e0", "3e0", "1024.125e0"),
    DECIMAL("DECIMAL(18, 2)", "0.00", "1.00", "2.50", "-0.01", "3.00", "99999.99"),
    TEXT(
            "VARCHAR",
            "''",
            "'a'",
            "'A'",
            "'ab'",
            "'b%'",
            "' a '",
            "'é'",
            "'日本語'",
            "'😀z'",
            "'it''s'",
            "'a long text, past eight bytes'",
            "'a long text, past 8 bytes'"),
    BOOLEAN("BOOLEAN", "TRUE", "FALSE"),
    DATE(
            "DATE",
            "DATE '1970-01-01'",
            "DATE '1969-12-31'",
            "DATE '2024-02-29'",
            "DATE '2024-03-31'",
            "DATE '1600-01-01'");

    final String sql;
    final List<String> literals;

    SqlType(String sql, String... literals) {
        this.sql = sql;
        this.literals = List.of(literals);
    }

    static SqlType any(Dice dice) {
        return dice.oneIn(3) ? INTEGER : dice.among(List.of(values()));
    }

    static SqlType number(Dice dice) {
        return dice.among(List.of(INTEGER, INTEGER, DOUBLE, DECIMAL));
    }
}

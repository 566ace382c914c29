package io.auger.oracles;

import java.util.List;
import java.util.stream.Collectors;

/** A column or an expression. */
record Term(String sql, SqlType type) {
    static String list(List<Term> terms) {
        return terms.stream().map(Term::sql).collect(Collectors.joining(", "));
    }
}

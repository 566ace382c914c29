package io.auger.oracles;

import java.math.BigDecimal;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.StringJoiner;

/** A query's rows as sorted text, or else its error. */
record Outcome(List<String> rows, String error) {

    static Outcome of(Statement statement, String sql) {
        try (ResultSet results = statement.executeQuery(sql)) {
            List<String> rows = new ArrayList<>();
            while (results.next()) {
                StringJoiner cells = new StringJoiner("|");
                for (int i = 1; i <= results.getMetaData().getColumnCount(); i++) {
                    cells.add(results.getObject(i) instanceof Number number ? spelled(number) : results.getString(i));
                }
                rows.add(cells.toString());
            }
            Collections.sort(rows);
            return new Outcome(rows, null);
        } catch (SQLException e) {
            return new Outcome(List.of(), String.valueOf(e.getMessage()));
        }
    }

    private static String spelled(Number number) {
        return new BigDecimal(number.toString()).stripTrailingZeros().toPlainString();
    }

    @Override
    public String toString() {
        return error != null
                ? error.lines().findFirst().orElse("")
                : rows.size() + " rows " + rows.subList(0, Math.min(8, rows.size()));
    }
}

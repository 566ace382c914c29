package io.auger.oracles;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes one query whose answer, as a bag of rows, is certain. */
final class RandomQueries {
    private record From(String sql, List<Term> columns) {}

    private record Cte(String name, List<SqlType> types) {}

    private final Dice dice;
    private final List<Cte> ctes = new ArrayList<>();
    private int selectsLeft;
    private int tablesLeft = 5;
    private int aliases;

    private RandomQueries(Dice dice) {
        this.dice = dice;
        this.selectsLeft = 1 + dice.below(4);
    }

    static String query(long seed) {
        RandomQueries queries = new RandomQueries(new Dice(seed));
        String with = "";
        if (queries.dice.oneIn(6)) {
            List<SqlType> types = queries.someTypes();
            with = "WITH w AS (" + queries.select(types, List.of()) + ") ";
            queries.ctes.add(new Cte("w", types));
        }
        return with + queries.select(queries.someTypes(), List.of());
    }

    private List<SqlType> someTypes() {
        return dice.some(4, () -> SqlType.any(dice));
    }

    /** A query with the columns c0, c1 and so on. */
    String select(List<SqlType> types, List<Term> outer) {
        if (--selectsLeft > 0 && dice.oneIn(6)) {
            String operator =
                    dice.among("UNION", "UNION ALL", "UNION ALL", "INTERSECT", "EXCEPT", "INTERSECT ALL", "EXCEPT ALL");
            return "SELECT * FROM ((" + select(types, outer) + ") " + operator + " (" + select(types, outer) + ")) x"
                    + aliases++;
        }
        From from = from(outer);
        String rest = " FROM " + from.sql + where(from, outer);
        String select = dice.oneIn(3) ? grouped(types, from, rest, outer.isEmpty()) : plain(types, from, outer) + rest;
        String query = (dice.oneIn(8) ? "SELECT DISTINCT " : "SELECT ") + select;
        if (!dice.oneIn(6)) {
            return query;
        }
        RandomExpressions keys = new RandomExpressions(dice, List.of(), null);
        return query + " ORDER BY "
                + IntStream.rangeClosed(1, types.size())
                        .mapToObj(i -> keys.sortKey("" + i))
                        .collect(Collectors.joining(", "))
                + " LIMIT " + dice.below(6) + (dice.oneIn(3) ? " OFFSET " + dice.below(3) : "");
    }

    /** A query of one value. */
    String scalar(SqlType type, List<Term> outer) {
        selectsLeft--;
        From from = from(outer);
        return "SELECT " + new RandomExpressions(dice, from.columns, null).aggregate(type, true) + " FROM " + from.sql
                + where(from, outer);
    }

    private String where(From from, List<Term> outer) {
        List<String> conditions = new ArrayList<>();
        if (!outer.isEmpty() && !dice.oneIn(4)) {
            conditions.add(link(from.columns, outer));
        }
        if (dice.oneIn(2)) {
            conditions.add(
                    over(both(from.columns, dice.oneIn(3) ? outer : List.of())).condition(1 + dice.below(2)));
        }
        return conditions.isEmpty() ? "" : " WHERE " + String.join(dice.oneIn(8) ? " OR " : " AND ", conditions);
    }

    private String link(List<Term> left, List<Term> right) {
        Term column = dice.among(left);
        return "(" + column.sql() + dice.among(" = ", " = ", " = ", " = ", " < ", " <> ", " IS NOT DISTINCT FROM ")
                + new RandomExpressions(dice, right, null).of(column.type(), dice.oneIn(4) ? 1 : 0) + ")";
    }

    private String plain(List<SqlType> types, From from, List<Term> outer) {
        RandomExpressions windows = new RandomExpressions(dice, from.columns, null);
        int overRows = dice.oneIn(8) ? dice.below(types.size()) : -1;
        return named(
                types.size(),
                i -> i == overRows
                        ? windows.windowOverRows(types.get(i))
                        : dice.oneIn(14)
                                ? windows.windowOverPeers(types.get(i))
                                : over(both(from.columns, dice.oneIn(5) ? outer : List.of()))
                                        .of(types.get(i), dice.below(3)));
    }

    /** @param mayLackKeys false if correlated: under DISTINCT or a set operation, DuckDB then loses the row for no input */
    private String grouped(List<SqlType> types, From from, String rest, boolean mayLackKeys) {
        RandomExpressions rows = new RandomExpressions(dice, from.columns, null);
        List<Term> keys = mayLackKeys && dice.oneIn(4)
                ? List.of()
                : dice.some(3, () -> dice.among(from.columns)).stream()
                        .distinct()
                        .toList();
        List<Term> aggregates = types.stream()
                .map(type -> new Term(rows.aggregate(type, true), type))
                .toList();
        RandomExpressions groups = new RandomExpressions(dice, both(keys, aggregates), null);
        String grouping = keys.isEmpty()
                ? ""
                : " GROUP BY "
                        + (mayLackKeys && dice.oneIn(6)
                                ? dice.among("ROLLUP", "CUBE") + " (" + Term.list(keys) + ")"
                                : Term.list(keys));
        return named(
                        types.size(),
                        i -> i == 0 && keys.isEmpty()
                                ? aggregates.get(0).sql()
                                : groups.of(types.get(i), dice.below(2)))
                + rest
                + grouping
                + (dice.oneIn(4) ? " HAVING " + groups.condition(1) : "");
    }

    private From from(List<Term> outer) {
        From from = table(outer);
        for (int joins = 0; joins < 2 && tablesLeft > 0 && dice.oneIn(2); joins++) {
            String kind = dice.among("", "", "LEFT ", "LEFT ", "RIGHT ", "FULL ");
            boolean isLateral = kind.isEmpty() && selectsLeft > 0 && dice.oneIn(4);
            From right = isLateral ? derived("LATERAL ", from.columns) : table(List.of());
            List<Term> columns = both(from.columns, right.columns);
            String more = dice.oneIn(3)
                    ? dice.among(" AND ", " AND ", " OR ") + new RandomExpressions(dice, columns, null).condition(1)
                    : "";
            from = new From(
                    from.sql + " " + kind + "JOIN " + right.sql + " ON " + link(from.columns, right.columns) + more,
                    columns);
        }
        return from;
    }

    private From table(List<Term> outer) {
        if (selectsLeft > 0 && dice.oneIn(3)) {
            return derived("", outer);
        }
        tablesLeft--;
        String alias = "x" + aliases++;
        if (!ctes.isEmpty() && !dice.oneIn(3)) {
            Cte cte = dice.among(ctes);
            return new From(cte.name + " " + alias, numbered(alias, cte.types));
        }
        String table = "t" + (dice.oneIn(8) ? dice.below(2) : 2 + dice.below(RandomTables.COUNT - 2)) + " " + alias;
        return dice.oneIn(12)
                ? new From(
                        table + " CROSS JOIN UNNEST(" + alias + ".xs) AS " + alias + "e(c0)",
                        both(RandomTables.columns(alias), numbered(alias + "e", List.of(SqlType.INTEGER))))
                : new From(table, RandomTables.columns(alias));
    }

    private From derived(String prefix, List<Term> outer) {
        String alias = "x" + aliases++;
        List<SqlType> types = someTypes();
        return new From(prefix + "(" + select(types, outer) + ") " + alias, numbered(alias, types));
    }

    private RandomExpressions over(List<Term> columns) {
        return new RandomExpressions(dice, columns, selectsLeft > 0 && tablesLeft > 0 ? this : null);
    }

    private static String named(int count, IntFunction<String> value) {
        return IntStream.range(0, count)
                .mapToObj(i -> value.apply(i) + " AS c" + i)
                .collect(Collectors.joining(", "));
    }

    private static List<Term> numbered(String alias, List<SqlType> types) {
        return IntStream.range(0, types.size())
                .mapToObj(i -> new Term(alias + ".c" + i, types.get(i)))
                .toList();
    }

    private static List<Term> both(List<Term> first, List<Term> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}

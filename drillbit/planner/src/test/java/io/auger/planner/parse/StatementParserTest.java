package io.auger.planner.parse;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.auger.planner.parse.grammar.QueryGrammarConstants;
import io.auger.sdk.AugerException;
import java.util.ArrayList;
import java.util.List;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlSelect;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StatementParserTest {
    private static Statement parse(String sql) {
        return StatementParser.parse(sql, '`');
    }

    private static ParsedQuery query(String sql) {
        return ((Statement.Query) parse(sql)).query();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "SELECT a != 1, a % 2, s ILIKE 'a%', s NOT ILIKE 'b', ILIKE(s, 'a'), TRY_CAST(s AS DOUBLE), CAST(s AS VARCHAR) FROM t",
                "SELECT a FROM t QUALIFY ROW_NUMBER() OVER (PARTITION BY b ORDER BY c DESC NULLS LAST) = 1",
                "SELECT * FROM t, LATERAL (SELECT * FROM UNNEST(t.a) WITH ORDINALITY u(x, n)) v CROSS APPLY (SELECT 1) w OUTER APPLY (SELECT 2) z",
                "SELECT * FROM t LIMIT 1, 2",
                "SELECT * FROM t OFFSET 1 LIMIT 2",
                "SELECT * FROM t ORDER BY a OFFSET 1 ROWS FETCH NEXT 2 ROWS ONLY",
                "SELECT t.a.b[0].c, t.a['b'], t.order.from, t.* FROM dfs.default.`f` t",
                "SELECT * FROM TABLE(dfs.`f`(type => 'x', extractHeader => true))",
                "SELECT '高😀', N'高', _UTF16'高', höhe, 이름 FROM t",
                "SELECT SUM(a) OVER (ORDER BY range RANGE BETWEEN INTERVAL '1' DAY PRECEDING AND CURRENT ROW EXCLUDE TIES) FROM t",
                "SELECT SUM(rows) OVER w, LAG(a) IGNORE NULLS OVER (ROWS 1 PRECEDING) FROM t WINDOW w AS (PARTITION BY a ROWS UNBOUNDED PRECEDING)",
                "SELECT date + INTERVAL '1 2' DAY(3) TO HOUR, date - INTERVAL 3 days, date + INTERVAL t.n DAY, CAST(s AS INTERVAL DAY) FROM t",
                "SELECT EXTRACT(YEAR FROM year), TIMESTAMPDIFF(day, day, month), date_trunc('day', day), date_diff(a, b), left(s, 1) FROM t",
                "SELECT CASE WHEN end > 1 THEN end ELSE start END end, TRIM(LEADING 'x' FROM s), POSITION('a' IN position) FROM t",
                "SELECT ARRAY_AGG(DISTINCT a ORDER BY a), STRING_AGG(a, b), PERCENTILE_CONT(a, 0.5), LISTAGG(a) WITHIN GROUP (ORDER BY a), COUNT(*) FILTER (WHERE a IS NOT UNKNOWN) FROM t GROUP BY GROUPING SETS ((a), ROLLUP(b))",
                "SELECT * FROM a NATURAL LEFT OUTER JOIN b FULL JOIN c USING (k) WHERE s SIMILAR TO 'a' ESCAPE '!' AND k > ANY (VALUES 1, 2)",
                "SELECT CAST(a AS DOUBLE PRECISION), CAST(a AS DECIMAL(5, 2)), CAST(a AS INT ARRAY), CAST(a AS JSON), DATE '2020-01-01' FROM t",
                "WITH RECURSIVE r AS (SELECT 1) SELECT /*+ hint(a) */ * FROM r MINUS SELECT 2"
            })
    void readsQueries(String sql) {
        assertThat(query(sql + " ; -- done").text()).isEqualTo(sql);
    }

    @Test
    void reservesFewWords() {
        List<String> reserved = new ArrayList<>();
        for (int kind = 1; kind < QueryGrammarConstants.UNSIGNED_INTEGER_LITERAL; kind++) {
            String word = QueryGrammarConstants.tokenImage[kind].replace("\"", "");
            try {
                SqlSelect select = (SqlSelect)
                        query("SELECT @, f(@) AS @, 1 + @ FROM t AS @ WHERE @ = 1 GROUP BY @".replace("@", word))
                                .node();
                assertThat(((SqlIdentifier) select.getSelectList().get(0)).names)
                        .containsExactly(word);
            } catch (AugerException e) {
                reserved.add(word);
            }
        }
        assertThat(String.join(" ", reserved))
                .isEqualTo(
                        "ALL AND ARRAY AS BETWEEN BY CASE DISTINCT ELSE EXCEPT FALSE FOR FROM"
                                + " HAVING IN INTERSECT IS JOIN LIKE NOT NULL ON OR QUALIFY SELECT THEN TRUE UNION USING WHEN WHERE WITH");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
        use dfs.default | Use[schema=[dfs, default]]
        ALTER SYSTEM SET `a.b` = -5 | SetOption[system=true, name=a.b, value=-5]
        SET a.b = 0.5 | SetOption[system=false, name=a.b, value=0.5]
        ALTER SESSION SET a = 'it''s' | SetOption[system=false, name=a, value=it's]
        SET a | ShowOption[name=a]
        ALTER SESSION RESET ALL | ResetOption[system=false, name=null]
        DROP TABLE IF EXISTS dfs.`a b` | DropTable[name=[dfs, a b], ifExists=true]
        DROP VIEW v | DropView[name=[v], ifExists=false]
        SHOW SCHEMAS WHERE a IN ('b') | ShowSchemas[like=null, where=a IN ('b')]
        SHOW TABLES IN dfs.tmp LIKE 'a%' | ShowTables[schema=[dfs, tmp], like=a%, where=null]
        SHOW FILES | ShowFiles[path=[]]
        DESC TABLE t 'a%' | DescribeTable[name=[t], column=null, like=a%]
        DESCRIBE SCHEMA dfs.tmp | DescribeSchema[schema=[dfs, tmp]]
        DESCRIBE SCHEMA FOR TABLE t AS STATEMENT | DescribeTableSchema[table=[t], asStatement=true]
        REFRESH TABLE METADATA COLUMNS NONE t | Refresh[name=[t]]
        ANALYZE TABLE t COLUMNS (a) REFRESH METADATA 'file' LEVEL COMPUTE STATISTICS SAMPLE 5 PERCENT | Refresh[name=[t]]
        ANALYZE TABLE t DROP METADATA IF EXISTS | DropStatistics[name=[t]]
        CREATE SCHEMA (a DECIMAL(5, 2)) FOR TABLE t PROPERTIES ('k' = 'v') | CreateSchema[columns=a DECIMAL(5, 2), load=null, table=[t], path=null, properties={k=v}, orReplace=false]
        DROP SCHEMA IF EXISTS FOR TABLE t | DropSchema[table=[t], ifExists=true]
        """)
    void readsStatements(String sql, String expected) {
        assertThat(parse(sql)).hasToString(expected);
    }

    @Test
    void readsStatementsThatHoldQueries() {
        var table = (Statement.CreateTable)
                parse("CREATE TEMPORARY TABLE IF NOT EXISTS t (a, b) PARTITION BY (b) AS (SELECT 1, 2)");
        assertThat(table)
                .isEqualTo(new Statement.CreateTable(
                        List.of("t"), List.of("a", "b"), List.of("b"), table.query(), true, true));
        assertThat(((Statement.Insert) parse("INSERT INTO t (SELECT 1)")).columns())
                .isEmpty();
        assertThat(((Statement.Insert) parse("INSERT INTO t (a) VALUES (1)")).columns())
                .containsExactly("a");
        assertThat(((Statement.Explain) parse("EXPLAIN ANALYZE SELECT 1")).analyze())
                .isTrue();
        assertThat(((Statement.Explain) parse("EXPLAIN PLAN INCLUDING ALL ATTRIBUTES FOR SELECT 1"))
                        .query()
                        .text())
                .isEqualTo("SELECT 1");
    }

    @Test
    void storesViewsWithBackTicks() {
        var view = (Statement.CreateView)
                StatementParser.parse("CREATE VIEW v AS\r\n\tSELECT \"a\"\"`\", '\"' FROM \"t\";", '"');
        assertThat(view.query().text()).isEqualTo("SELECT `a\"```, '\"' FROM `t`");
        assertThat(((Statement.Query) StatementParser.parse("SELECT [a b]", '['))
                        .query()
                        .text())
                .isEqualTo("SELECT `a b`");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
        SELECT a + FROM t | unexpected "FROM" (line 1, column 12)
        SELECT a FROM t WHERE | ends too soon (line 1, column 22)
        SELECT a FROM t LIMIT | ends too soon
        SELECT 'a | string is not closed (line 1, column 8)
        SELECT `a | not closed (line 1, column 8)
        SELECT 1 /* a | comment is not closed (line 1, column 10)
        SELECT "a" | names take back-ticks
        SELECT a # b | unexpected character # (U+0023) (line 1, column 10)
        SELECT 1; SELECT 2 | one statement at a time
        SELEC 1 | unexpected "SELEC"; expected a statement
        SELECT 1e99999999999 | not a valid literal
        ; | the statement is empty
        DROP TABEL t | expected TABLE, VIEW or SCHEMA
        """)
    void saysWhatIsWrongAndWhere(String sql, String message) {
        assertThatThrownBy(() -> parse(sql)).isInstanceOf(AugerException.class).hasMessageContaining(message);
    }

    @Test
    void marksThePlace() {
        assertThatThrownBy(() -> parse("SELECT a\nFROM t u v"))
                .hasMessage("Syntax error: unexpected \"v\" (line 2, column 10)\n  FROM t u v\n           ^");
    }

    @Test
    void limitsNamesAndNesting() {
        assertThat(query("SELECT " + "a".repeat(1024)).text()).hasSize(1031);
        assertThatThrownBy(() -> parse("SELECT " + "(".repeat(10_000))).hasMessageContaining("nested too deeply");
        assertThatThrownBy(() -> parse("SELECT " + "CASE WHEN a THEN ".repeat(20_000)))
                .hasMessageContaining("nested too deeply");
    }
}

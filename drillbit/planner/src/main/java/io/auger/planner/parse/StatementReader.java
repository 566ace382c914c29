package io.auger.planner.parse;

import io.auger.planner.parse.grammar.ParseException;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The syntax of Drill's statements. None of their words is reserved. */
final class StatementReader {
    private final Cursor in;

    StatementReader(Cursor in) {
        this.in = in;
    }

    Statement statement() throws ParseException {
        Statement statement = body();
        if (!in.atEnd()) {
            throw in.unexpected("");
        }
        return statement;
    }

    private Statement body() throws ParseException {
        if (in.seesQuery()) {
            return new Statement.Query(in.query());
        } else if (in.accept("EXPLAIN")) {
            return explain();
        } else if (in.accept("USE")) {
            return new Statement.Use(in.name());
        } else if (in.accept("ALTER")) {
            boolean system = in.accept("SYSTEM");
            if (!system && !in.accept("SESSION")) {
                throw in.unexpected("SESSION or SYSTEM");
            }
            return option(system);
        } else if (in.sees("SET") || in.sees("RESET")) {
            return option(false);
        } else if (in.accept("CREATE")) {
            return seesJar() ? jar(false) : create();
        } else if (in.accept("INSERT")) {
            in.expect("INTO");
            return new Statement.Insert(in.name(), columnNames(), in.query());
        } else if (in.accept("DROP")) {
            return seesJar() ? jar(true) : drop();
        } else if (in.accept("SHOW")) {
            return show();
        } else if (in.accept("DESCRIBE") || in.accept("DESC")) {
            return describe();
        } else if (in.accept("REFRESH")) {
            in.expect("TABLE", "METADATA");
            skipColumnChoice();
            return new Statement.Refresh(in.name());
        } else if (in.accept("ANALYZE")) {
            return analyze();
        } else if (in.sees("UPDATE") || in.sees("DELETE") || in.sees("MERGE")) {
            throw in.error("Rows cannot be changed in place. Write a new table with CREATE TABLE AS");
        }
        throw in.unexpected(in.atEnd() ? "" : "a statement, such as SELECT");
    }

    private Statement explain() throws ParseException {
        boolean analyze = in.accept("ANALYZE");
        if (in.accept("PLAN")) {
            // There is one kind of plan, so these choices change nothing.
            if (in.accept("INCLUDING") || in.accept("EXCLUDING")) {
                in.accept("ALL");
                in.expect("ATTRIBUTES");
            }
            if (in.accept("WITH") || in.accept("WITHOUT")) {
                in.expect("IMPLEMENTATION");
            }
            in.expect("FOR");
        }
        return new Statement.Explain(in.query(), analyze);
    }

    private Statement option(boolean system) throws ParseException {
        if (in.accept("RESET")) {
            return new Statement.ResetOption(system, in.accept("ALL") ? null : String.join(".", in.name()));
        }
        if (!in.accept("SET")) {
            throw in.unexpected("SET or RESET");
        }
        String name = String.join(".", in.name());
        if (in.atEnd()) {
            return new Statement.ShowOption(name);
        }
        in.expect("=");
        return new Statement.SetOption(system, name, optionValue());
    }

    private Object optionValue() throws ParseException {
        if (in.accept("TRUE")) {
            return true;
        } else if (in.accept("FALSE")) {
            return false;
        } else if (in.seesString()) {
            return in.string();
        }
        return in.seesNumber() ? in.number() : in.identifier();
    }

    private boolean seesJar() throws ParseException {
        return in.sees("FUNCTION") || in.sees("PLUGIN");
    }

    private Statement jar(boolean isDrop) throws ParseException {
        boolean isPlugin = !in.accept("FUNCTION") && in.accept("PLUGIN");
        in.expect("USING", "JAR");
        return new Statement.Jar(isDrop, isPlugin, in.string());
    }

    private Statement create() throws ParseException {
        boolean orReplace = in.accept("OR", "REPLACE");
        if (in.accept("VIEW")) {
            if (orReplace && in.sees("IF", "NOT", "EXISTS")) {
                throw in.error("OR REPLACE and IF NOT EXISTS cannot be used together");
            }
            boolean ifNotExists = in.accept("IF", "NOT", "EXISTS");
            List<String> name = in.name();
            List<String> columns = columnNames();
            in.expect("AS");
            return new Statement.CreateView(name, columns, in.query(), orReplace, ifNotExists);
        }
        if (in.accept("SCHEMA")) {
            return createSchema(orReplace);
        }
        if (orReplace) {
            throw in.unexpected("VIEW or SCHEMA");
        }
        boolean temporary = in.accept("TEMPORARY");
        if (!in.accept("TABLE")) {
            throw in.unexpected(temporary ? "TABLE" : "TABLE, VIEW or SCHEMA");
        }
        boolean ifNotExists = in.accept("IF", "NOT", "EXISTS");
        List<String> name = in.name();
        List<String> columns = columnNames();
        List<String> partitionColumns = in.accept("PARTITION", "BY") ? in.identifiersInParentheses() : List.of();
        in.expect("AS");
        return new Statement.CreateTable(name, columns, partitionColumns, in.query(), temporary, ifNotExists);
    }

    private List<String> columnNames() throws ParseException {
        boolean isQuery =
                in.sees("(", "SELECT") || in.sees("(", "WITH") || in.sees("(", "VALUES", "(") || in.sees("(", "(");
        return in.sees("(") && !isQuery ? in.identifiersInParentheses() : List.of();
    }

    private Statement createSchema(boolean orReplace) throws ParseException {
        String load = in.accept("LOAD") ? in.string() : null;
        String columns = load == null ? in.textInParentheses() : null;
        String path = in.accept("PATH") ? in.string() : null;
        List<String> table = path == null ? forTable() : List.of();
        Map<String, String> properties = new LinkedHashMap<>();
        if (in.accept("PROPERTIES")) {
            in.expect("(");
            do {
                String key = in.string();
                in.expect("=");
                properties.put(key, in.string());
            } while (in.accept(","));
            in.expect(")");
        }
        return new Statement.CreateSchema(
                columns, load, table, path, Collections.unmodifiableMap(properties), orReplace);
    }

    private List<String> forTable() throws ParseException {
        in.expect("FOR", "TABLE");
        return in.name();
    }

    private Statement drop() throws ParseException {
        if (in.accept("SCHEMA")) {
            boolean ifExists = in.accept("IF", "EXISTS");
            return new Statement.DropSchema(forTable(), ifExists);
        }
        boolean view = in.accept("VIEW");
        if (!view && !in.accept("TABLE")) {
            throw in.unexpected("TABLE, VIEW or SCHEMA");
        }
        boolean ifExists = in.accept("IF", "EXISTS");
        return view ? new Statement.DropView(in.name(), ifExists) : new Statement.DropTable(in.name(), ifExists);
    }

    private Statement show() throws ParseException {
        if (in.accept("DATABASES") || in.accept("SCHEMAS")) {
            return new Statement.ShowSchemas(like(), where());
        } else if (in.accept("TABLES")) {
            return new Statement.ShowTables(place(), like(), where());
        } else if (in.accept("FILES")) {
            return new Statement.ShowFiles(place());
        }
        throw in.unexpected("DATABASES, SCHEMAS, TABLES or FILES");
    }

    private List<String> place() throws ParseException {
        return in.accept("FROM") || in.accept("IN") ? in.name() : List.of();
    }

    private @Nullable String like() {
        return in.accept("LIKE") ? in.string() : null;
    }

    private @Nullable String where() throws ParseException {
        return in.accept("WHERE") ? in.condition() : null;
    }

    private Statement describe() throws ParseException {
        if (in.sees("SCHEMA", "FOR")) {
            in.expect("SCHEMA");
            List<String> table = forTable();
            boolean asStatement = !in.accept("AS", "JSON") && in.accept("AS", "STATEMENT");
            return new Statement.DescribeTableSchema(table, asStatement);
        }
        if (in.accept("SCHEMA") || in.accept("DATABASE")) {
            return new Statement.DescribeSchema(in.name());
        }
        if (in.seesQuery()) {
            return new Statement.DescribeQuery(in.query());
        }
        in.accept("TABLE");
        List<String> name = in.name();
        if (in.seesString()) {
            return new Statement.DescribeTable(name, null, in.string());
        }
        return new Statement.DescribeTable(name, in.atEnd() ? null : String.join(".", in.name()), null);
    }

    /** Statistics come from footers and samples, for all columns, so only the table matters. */
    private Statement analyze() throws ParseException {
        in.expect("TABLE");
        List<String> name = in.name();
        if (in.accept("DROP")) {
            if (!in.accept("METADATA")) {
                in.accept("STATISTICS");
            }
            in.accept("IF", "EXISTS");
            return new Statement.DropStatistics(name);
        }
        skipColumnChoice();
        boolean refresh = in.accept("REFRESH", "METADATA");
        if (refresh && in.seesString()) {
            in.string();
            in.expect("LEVEL");
        }
        if (in.accept("COMPUTE", "STATISTICS") || in.accept("ESTIMATE", "STATISTICS")) {
            columnNames();
            if (in.accept("SAMPLE")) {
                in.number();
                in.expect("PERCENT");
            }
        } else if (!refresh) {
            throw in.unexpected("COMPUTE STATISTICS, REFRESH METADATA or DROP");
        }
        return new Statement.Refresh(name);
    }

    private void skipColumnChoice() {
        if (in.sees("COLUMNS", "(")) {
            in.expect("COLUMNS");
            in.textInParentheses();
        } else {
            in.accept("COLUMNS", "NONE");
        }
    }
}

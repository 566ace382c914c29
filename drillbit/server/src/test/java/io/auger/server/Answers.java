package io.auger.server;

import io.auger.sdk.column.Batch;
import io.auger.sdk.column.BytesColumn;
import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.text.ValueText;
import io.auger.sdk.type.Field;
import io.auger.sdk.type.Kind;
import io.auger.sdk.type.Type;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A query's answer as lines of text: the column names, then the rows. */
public final class Answers {
    private static final Pattern FRACTIONAL =
            Pattern.compile("(?<![\\w.:\"])-?\\d+(\\.\\d+(E-?\\d+)?|E-?\\d+)(?![\\w.])");

    private Answers() {}

    public static List<String> of(Session session, String sql) {
        try (Query query = session.start(sql)) {
            List<Field> columns = query.columns();
            List<String> lines =
                    new ArrayList<>(List.of(columns.stream().map(Field::name).collect(Collectors.joining("\t"))));
            for (Batch batch = query.next(); batch != null; batch = query.next()) {
                for (int row = 0; row < batch.size(); row++) {
                    StringJoiner cells = new StringJoiner("\t");
                    for (int i = 0; i < columns.size(); i++) {
                        cells.add(cell(columns.get(i).type(), batch.column(i).flat(), row));
                    }
                    lines.add(cells.toString());
                }
            }
            return lines;
        }
    }

    private static String cell(Type type, FlatColumn column, int row) {
        if (column.isNull(row)) {
            return "NULL";
        }
        String text = type.is(Kind.VARBINARY)
                ? "0x" + HexFormat.of().formatHex(((BytesColumn) column).bytes(row))
                : ValueText.text(type, column, row);
        return text.isEmpty()
                ? "(empty)"
                : text.replace("\\", "\\\\")
                        .replace("\n", "\\n")
                        .replace("\r", "\\r")
                        .replace("\t", "\\t");
    }

    /** One spelling for equal numbers and times. Only the last digits of what could be a double are let go. */
    static String normalized(String row) {
        return FRACTIONAL
                .matcher(row.replaceAll("(:\\d\\d)(?:\\.0+|(\\.\\d*[1-9])0+)(?!\\d)", "$1$2"))
                .replaceAll(number -> {
                    BigDecimal value = new BigDecimal(number.group()).stripTrailingZeros();
                    boolean couldBeDouble = value.scale() > 0 && value.precision() >= 15 && value.precision() <= 17;
                    return (couldBeDouble ? value.round(new MathContext(12)) : value)
                            .stripTrailingZeros()
                            .toPlainString();
                });
    }
}

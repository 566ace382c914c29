package io.auger.plugin.text;

import io.auger.plugin.text.spelling.CellParser;
import io.auger.plugin.text.spelling.Spelling;
import io.auger.sdk.SchemaSurprise;
import io.auger.sdk.column.BytesColumn;
import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.column.ListColumn;
import io.auger.sdk.type.Field;
import io.auger.sdk.type.Type;

/** Makes one requested column of a batch's cells. */
interface Decoder {
    FlatColumn decode(Cells cells);

    /** Each row's cells, as Drill's {@code columns}. */
    static Decoder array() {
        BytesColumn elements = new BytesColumn();
        ListColumn lists = new ListColumn(elements);
        return cells -> {
            lists.clear();
            for (int row = 0; row < cells.rows; row++) {
                int at = elements.extend(cells.widths[row]);
                int[] starts = elements.starts();
                int[] lengths = elements.lengths();
                for (int cell = cells.firsts[row]; at < elements.size(); at++, cell++) {
                    starts[at] = cells.starts[cell];
                    lengths[at] = cells.ends[cell] - cells.starts[cell];
                }
                lists.endValue();
            }
            elements.borrow(cells.text);
            return lists;
        };
    }

    /** A column that the file lacks. */
    static Decoder absent(Type type) {
        FlatColumn nulls = FlatColumn.of(type);
        return cells -> {
            nulls.clear();
            for (int row = 0; row < cells.rows; row++) {
                nulls.appendNull();
            }
            return nulls;
        };
    }

    /** The cells as they were typed. */
    static Decoder text(int column) {
        BytesColumn out = new BytesColumn();
        return cells -> {
            out.resize(cells.rows);
            out.borrow(cells.text);
            int[] starts = out.starts();
            int[] lengths = out.lengths();
            for (int row = 0; row < cells.rows; row++) {
                if (column < cells.widths[row]) {
                    int cell = cells.firsts[row] + column;
                    starts[row] = cells.starts[cell];
                    lengths[row] = cells.ends[cell] - cells.starts[cell];
                } else {
                    starts[row] = 0;
                    lengths[row] = 0;
                    out.writableNulls()[row] = true;
                }
            }
            return out;
        };
    }

    /** Like {@link #text}, for files in which empty text has quotes and NULL has none. */
    static Decoder writtenText(int column, Dialect dialect) {
        Decoder text = text(column);
        return cells -> {
            BytesColumn out = (BytesColumn) text.decode(cells);
            for (int row = 0; row < cells.rows; row++) {
                if (out.lengths()[row] == 0 && !cells.isQuoted(out.starts()[row], dialect)) {
                    out.writableNulls()[row] = true;
                }
            }
            return out;
        };
    }

    /** The cells' values, each of which it checks. */
    static Decoder parsed(int column, Field field, Spelling spelling, String file) {
        Type type = field.type();
        FlatColumn out = FlatColumn.of(type);
        CellParser parser = new CellParser();
        return cells -> {
            out.clear();
            out.reserve(cells.rows);
            for (int row = 0; row < cells.rows; row++) {
                int cell = cells.firsts[row] + column;
                if (column >= cells.widths[row]) {
                    out.appendNull();
                } else if (!parser.append(spelling, type, cells.text, cells.starts[cell], cells.ends[cell], out)) {
                    throw new SchemaSurprise(file + ": " + field.name() + " has the value '" + cells.string(row, column)
                            + "', which is not of type " + type);
                }
            }
            return out;
        };
    }
}

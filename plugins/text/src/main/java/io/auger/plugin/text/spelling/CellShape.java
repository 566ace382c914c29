package io.auger.plugin.text.spelling;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.auger.sdk.discovery.Numerals;
import io.auger.sdk.text.Ascii;
import io.auger.sdk.text.TimeText;
import io.auger.sdk.type.Type;
import io.auger.sdk.type.Widening;
import java.io.Serializable;
import java.util.List;

/** What the cells of one column were seen to allow. */
public final class CellShape implements Serializable {
    private static final long serialVersionUID = 1;
    private static final Spelling[] SPELLINGS = Spelling.values();
    private static final int WITH_POINT = Spelling.PLAIN.bit() | Spelling.DECIMAL_POINT.bit();
    private static final int NUMBERS = WITH_POINT | Spelling.UNMARKED.bit() | Spelling.DECIMAL_COMMA.bit();
    private static final int DATES =
            Spelling.DATE.bit() | Spelling.DAY_FIRST.bit() | Spelling.MONTH_FIRST.bit() | Spelling.SHORT_YEAR.bit();

    private final Numerals integers = new Numerals();
    private final Numerals withPoint = new Numerals();
    private final Numerals withComma = new Numerals();
    private int possible;
    private boolean hasTime;
    private boolean hasOrdinaryCell;
    private String example = "";

    public CellShape(Spellings spellings) {
        possible = spellings.bits();
    }

    public Spellings spellings() {
        return new Spellings(possible);
    }

    /** The last cell that ruled out a spelling. */
    public String example() {
        return example;
    }

    /** False if all cells are like {@code (1)} or {@code 2-}, which alone are likelier labels than debts. */
    public boolean hasOrdinaryCell() {
        return hasOrdinaryCell;
    }

    public boolean isText() {
        return possible == 0;
    }

    public void see(byte[] text, int start, int end, CellParser parser) {
        if (end == start || !confirms(text, start, end)) {
            seeAny(text, start, end, parser);
        } else {
            hasOrdinaryCell = true;
        }
    }

    /** Takes in the commonest cells, if they rule out nothing. */
    private boolean confirms(byte[] text, int start, int end) {
        if ((possible & ~DATES) == 0) {
            return TimeText.parseDate(text, start, end) != TimeText.INVALID;
        }
        if ((possible & ~NUMBERS) != 0 || !LocalNumbers.startsPlainly(text, start, end)) {
            return false;
        }
        int point = Ascii.skipDigits(text, start + 1, end);
        if (point == end) {
            integers.see(text, start, end);
            return true;
        }
        boolean isPlain =
                (possible & ~WITH_POINT) == 0 && text[point] == '.' && Ascii.skipDigits(text, point + 1, end) == end;
        if (isPlain) {
            withPoint.see(text, start, end);
        }
        return isPlain;
    }

    private void seeAny(byte[] text, int start, int end, CellParser parser) {
        start = Ascii.trimStart(text, start, end);
        end = Ascii.trimEnd(text, start, end);
        if (start == end) {
            return;
        }
        hasOrdinaryCell |= !LocalNumbers.hasBookkeepersSign(text, start, end);
        int left = possible & fitting(text, start, end, parser);
        if (left != possible) {
            possible = left;
            example = left == 0 ? "" : new String(text, start, end - start, UTF_8);
        }
    }

    public void add(CellShape other) {
        if ((possible & other.possible) != possible) {
            example = other.example;
        }
        possible &= other.possible;
        hasTime |= other.hasTime;
        hasOrdinaryCell |= other.hasOrdinaryCell;
        integers.add(other.integers);
        withPoint.add(other.withPoint);
        withComma.add(other.withComma);
    }

    /** The type of some columns taken together, each read by a spelling of its own. */
    public static Type type(List<CellShape> shapes, List<Spelling> spellings) {
        Numerals numerals = new Numerals();
        Type others = Type.NULL;
        for (int i = 0; i < shapes.size(); i++) {
            CellShape shape = shapes.get(i);
            Spelling spelling = spellings.get(i);
            if (spelling.isNumber()) {
                numerals.add(shape.integers);
                numerals.add(spelling == Spelling.DECIMAL_COMMA ? shape.withComma : shape.withPoint);
            } else if (spelling.isDate()) {
                others = Widening.merge(others, shape.hasTime ? Type.TIMESTAMP : Type.DATE);
            } else {
                others = Widening.merge(others, spelling == Spelling.TIME ? Type.TIME : Type.BOOLEAN);
            }
        }
        return Widening.merge(others, numerals.type());
    }

    private int fitting(byte[] text, int start, int end, CellParser parser) {
        if ((possible & NUMBERS) != 0
                && LocalNumbers.startsPlainly(text, start, end)
                && Ascii.skipDigits(text, start + 1, end) == end) {
            integers.see(text, start, end);
            return NUMBERS;
        }
        int fitting = 0;
        for (int rest = possible; rest != 0; rest &= rest - 1) {
            Spelling spelling = SPELLINGS[Integer.numberOfTrailingZeros(rest)];
            if (fits(spelling, text, start, end, parser)) {
                if (spelling == Spelling.DATE) {
                    return DATES;
                }
                fitting |= spelling.bit();
            }
        }
        return fitting;
    }

    private boolean fits(Spelling spelling, byte[] text, int start, int end, CellParser parser) {
        if (spelling.isNumber()) {
            Numerals numerals = switch (spelling) {
                case DECIMAL_POINT -> withPoint;
                case DECIMAL_COMMA -> withComma;
                default -> null;
            };
            return parser.isNumber(spelling, text, start, end, numerals);
        }
        boolean fits = parser.parse(spelling, text, start, end) != TimeText.INVALID;
        hasTime |= fits && spelling.isDate() && parser.lastDateHadTime();
        return fits;
    }
}

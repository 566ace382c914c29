package io.auger.plugin.parquet.read;

import static java.util.Objects.requireNonNull;

import io.auger.plugin.parquet.bytes.Damage;
import io.auger.plugin.parquet.decode.Interpreter;
import io.auger.plugin.parquet.decode.Presence;
import io.auger.plugin.parquet.decode.ValueDecoder;
import io.auger.plugin.parquet.footer.Node;
import io.auger.sdk.column.Column;
import io.auger.sdk.convert.ColumnConverter;
import java.io.IOException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Reads one leaf's values for a batch of rows, with NULLs in their places, and keeps the levels from which the lists and
 * structs around it are made. Rows that nobody asked for are passed over only when later ones are wanted.
 */
final class LeafReader {
    private static final int LEVEL_STEP = 1024;

    /** Below one wanted row in this many, picking them out costs less than decoding all. */
    private static final int PICKING_RATIO = 4;

    /** The last batch's entries: one for each row, or more inside lists. */
    int entryCount;

    int[] repetitions = {};
    boolean isAllPresent;

    private final Node node;
    private final DataPages pages;
    private final ValueDecoder values;
    private final ColumnConverter interpreter;
    private final Presence presence = new Presence();
    private final boolean levelsAreBits;
    private int[] definitions = {};
    private long nextRow;
    private int[] valueRows = {};
    private int[] picks = {};
    private boolean[] nulls = {};

    // Repetition levels are read ahead, since only the next row's first one shows that a row has ended.
    private int[] ahead = {};
    private int aheadStart;
    private int aheadEnd;

    LeafReader(GroupInput input, Node node) {
        this.node = node;
        pages = new DataPages(input, node);
        values = pages.values;
        levelsAreBits = node.depth() == 0 && node.valueLevel() == 1;
        interpreter = Interpreter.of(requireNonNull(node.leaf()));
    }

    /** @param wanted the rows that will be looked at, or null for all; a leaf inside a list ignores it */
    Column read(long firstRow, int size, int @Nullable [] wanted, int wantedCount) throws IOException {
        Column stored;
        if (node.depth() > 0) {
            while (nextRow < firstRow) {
                readRepeated((int) Math.min(LEVEL_STEP, firstRow - nextRow));
            }
            readRepeated(size);
            stored = finishRepeated();
        } else {
            skip(firstRow - nextRow);
            nextRow = firstRow + size;
            stored = readFlat(size, wanted, wantedCount);
        }
        return interpreter.convert(stored);
    }

    /** An entry's definition level. It is not known if {@link #isAllPresent}. */
    int definition(int entry) {
        return levelsAreBits ? presence.bit(entry) : definitions[entry];
    }

    void release() {
        pages.release();
    }

    /** Leaves the page that holds the row after these open. */
    private void skip(long rows) throws IOException {
        long left = rows;
        if (left >= pages.left) {
            left -= pages.left;
            left -= pages.next(left);
        }
        int present = 0;
        while (left > 0) {
            int step = (int) Math.min(left, LEVEL_STEP * 4);
            beginFlat(step);
            present += readFlatDefinitions(step);
            left -= step;
        }
        values.skip(present);
    }

    private Column readFlat(int size, int @Nullable [] wanted, int wantedCount) throws IOException {
        beginFlat(size);
        boolean staysOnPage = size <= pages.left;
        values.begin(staysOnPage);
        if (staysOnPage && wanted != null && wantedCount * PICKING_RATIO < size && values.canPick()) {
            return pick(size, wanted, wantedCount);
        }
        while (entryCount < size) {
            if (pages.left == 0) {
                pages.next(0);
            }
            readValues(readFlatDefinitions(Math.min(pages.left, size - entryCount)));
        }
        if (isAllPresent) {
            return values.finish(size, null, null);
        }
        reserveSlots();
        presence.list(valueRows, nulls);
        return values.finish(size, valueRows, nulls);
    }

    private Column pick(int size, int[] wanted, int wantedCount) {
        int present = readFlatDefinitions(size);
        if (isAllPresent) {
            values.pick(size, wanted, wantedCount);
            return values.finish(size, wanted, null);
        }
        reserveSlots();
        if (picks.length < wantedCount) {
            picks = new int[size];
        }
        values.pick(present, picks, presence.pick(wanted, wantedCount, valueRows, picks, nulls));
        return values.finish(size, valueRows, nulls);
    }

    private void readValues(int count) {
        if (count > 0) {
            values.read(count);
        }
    }

    private void beginFlat(int size) {
        entryCount = 0;
        isAllPresent = true;
        presence.clear(size);
    }

    /** Adds the page's next rows to the batch, and returns how many of them have a value. */
    private int readFlatDefinitions(int count) {
        int from = entryCount;
        int valueLevel = node.valueLevel();
        entryCount += count;
        pages.left -= count;
        if (isAllPresent && (valueLevel == 0 || pages.definitions.skipIfAll(valueLevel, count))) {
            return presence.appendRun(true, count);
        }
        int present;
        if (levelsAreBits) {
            present = pages.definitions.read(presence, count);
        } else {
            readLevels(from, count);
            Arrays.fill(definitions, 0, isAllPresent ? from : 0, valueLevel);
            present = presence.appendLevels(definitions, from, count, valueLevel);
        }
        isAllPresent &= present == count;
        return present;
    }

    /** The same for the entries of a leaf in a list. */
    private int readDefinitions(int count) {
        readLevels(entryCount, count);
        entryCount += count;
        pages.left -= count;
        return countPresent(entryCount - count, entryCount);
    }

    private void readLevels(int from, int count) {
        if (definitions.length < from + count) {
            definitions = Arrays.copyOf(definitions, Math.max(from + count, 2 * definitions.length));
        }
        pages.definitions.read(definitions, from, count);
    }

    private int countPresent(int from, int to) {
        int[] levels = definitions;
        int valueLevel = node.valueLevel();
        int missing = 0;
        for (int i = from; i < to; i++) {
            missing += (levels[i] - valueLevel) >>> 31;
        }
        return to - from - missing;
    }

    private void readRepeated(int rows) throws IOException {
        entryCount = 0;
        values.begin(false);
        int started = 0;
        while (aheadStart < aheadEnd || readAhead()) {
            int end = aheadStart;
            for (; end < aheadEnd && (ahead[end] != 0 || started < rows); end++) {
                started += ahead[end] == 0 ? 1 : 0;
            }
            int count = end - aheadStart;
            if (count == 0) {
                break;
            }
            if (repetitions.length < entryCount + count) {
                repetitions = Arrays.copyOf(repetitions, Math.multiplyExact(2, entryCount + count));
            }
            System.arraycopy(ahead, aheadStart, repetitions, entryCount, count);
            aheadStart = end;
            readValues(readDefinitions(count));
        }
        if (started < rows || repetitions[0] != 0) {
            throw new Damage("its lists do not add up to its row group's rows");
        }
        nextRow += rows;
    }

    private boolean readAhead() throws IOException {
        if (pages.left == 0) {
            if (!pages.hasNext()) {
                return false;
            }
            pages.next(0);
        }
        aheadStart = 0;
        aheadEnd = Math.min(LEVEL_STEP, pages.left);
        if (ahead.length < aheadEnd) {
            ahead = new int[aheadEnd];
        }
        pages.repetitions.read(ahead, 0, aheadEnd);
        return true;
    }

    private Column finishRepeated() {
        reserveSlots();
        int slots = 0;
        int present = 0;
        for (int i = 0; i < entryCount; i++) {
            if (definitions[i] >= node.slotLevel()) {
                nulls[slots] = definitions[i] < node.valueLevel();
                valueRows[present] = slots;
                present += nulls[slots++] ? 0 : 1;
            }
        }
        return present == slots ? values.finish(slots, null, null) : values.finish(slots, valueRows, nulls);
    }

    private void reserveSlots() {
        if (nulls.length < entryCount) {
            nulls = new boolean[Math.max(entryCount, 2 * nulls.length)];
            valueRows = new int[nulls.length];
        }
    }
}

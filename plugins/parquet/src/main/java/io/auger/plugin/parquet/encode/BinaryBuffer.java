package io.auger.plugin.parquet.encode;

import io.auger.plugin.parquet.bytes.ByteSink;
import io.auger.plugin.parquet.bytes.LittleEndian;
import io.auger.plugin.parquet.footer.Leaf;
import io.auger.plugin.parquet.footer.Meaning;
import io.auger.sdk.AugerException;
import io.auger.sdk.column.BytesColumn;
import io.auger.sdk.column.Column;
import io.auger.sdk.column.DictionaryColumn;
import io.auger.sdk.column.LongColumn;
import io.auger.sdk.text.CivilDates;
import io.auger.sdk.text.ValueText;
import io.auger.sdk.type.Kind;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.apache.parquet.format.Statistics;

/** Byte arrays, and the numbers that are stored as such. They are kept as dictionary ids until the dictionary is full. */
final class BinaryBuffer extends ValueBuffer {
    private static final int MAX_ENTRIES = 1 << 15;
    private static final int MAX_DICTIONARY_BYTES = 1 << 20;
    private static final int MAX_BOUND_BYTES = 1024;
    private static final long SPREAD = 0x9E3779B97F4A7C15L;

    private final Leaf leaf;
    private final ByteStrings entries;
    private final ByteStrings plain;
    private final ByteBuffer number = ByteBuffer.allocate(16);
    private boolean isCoded = true;

    // An entry's number plus one, at its hash.
    private int[] table = new int[64];

    // For each entry of the last dictionary that came in, its own entry plus one, once that has been looked up.
    private int[] translations = {};
    private long translatedStamp = DictionaryColumn.TRANSIENT;

    BinaryBuffer(Leaf leaf) {
        this.leaf = leaf;
        entries = new ByteStrings(leaf.width() > 0);
        plain = new ByteStrings(leaf.width() > 0);
    }

    @Override
    public void append(Column column, int[] rows, int rowCount) {
        int done = 0;
        if (isCoded) {
            reserveIds(count + rowCount);
            if (column instanceof DictionaryColumn coded
                    && coded.stamp() != DictionaryColumn.TRANSIENT
                    && coded.dictionary().size() <= MAX_ENTRIES
                    && coded.dictionary() instanceof BytesColumn dictionary) {
                done = translate(coded, dictionary, rows, rowCount);
            }
        }
        if (done < rowCount && column.flat() instanceof BytesColumn strings) {
            for (int i = done; i < rowCount; i++) {
                add(strings.data(), strings.starts()[rows[i]], strings.lengths()[rows[i]]);
            }
        } else {
            for (int i = done; i < rowCount; i++) {
                addNumber((LongColumn) column.flat(), rows[i]);
            }
        }
    }

    @Override
    public int seal(Statistics statistics) {
        ByteStrings strings = isCoded ? entries : plain;
        if (strings.count() > 0 && leaf.meaning() != Meaning.INTERVAL) {
            boolean isSigned = leaf.meaning() == Meaning.BIG_ENDIAN_DECIMAL;
            int min = 0;
            int max = 0;
            for (int i = 1; i < strings.count(); i++) {
                min = strings.compare(i, min, isSigned) < 0 ? i : min;
                max = strings.compare(i, max, isSigned) > 0 ? i : max;
            }
            if (Math.max(strings.end(min) - strings.start(min), strings.end(max) - strings.start(max))
                    <= MAX_BOUND_BYTES) {
                statistics.setMin_value(strings.copy(min)).setMax_value(strings.copy(max));
            }
        }
        // An id is much shorter than most strings, so they gain from fewer repeats than numbers do.
        if (isCoded && entries.count() > count / 2) {
            dropDictionary();
        }
        return isCoded ? entries.count() : 0;
    }

    @Override
    public void writeDictionary(ByteSink out) {
        entries.write(0, entries.count(), out);
    }

    @Override
    public void writePlain(int from, int to, ByteSink out) {
        plain.write(from, to, out);
    }

    @Override
    public void clear() {
        super.clear();
        entries.clear();
        plain.clear();
        Arrays.fill(table, 0);
        translatedStamp = DictionaryColumn.TRANSIENT;
        isCoded = true;
    }

    @Override
    public long usedBytes() {
        // Coded values count as spelled out, at the average length, since they may yet have to be.
        long spelledOut =
                isCoded ? (long) count * entries.usedBytes() / Math.max(1, entries.count()) : plain.usedBytes();
        return 8L * count + entries.usedBytes() + spelledOut;
    }

    /** Adds rows for as long as the dictionary has room, and returns how many. */
    private int translate(DictionaryColumn column, BytesColumn dictionary, int[] rows, int rowCount) {
        if (column.stamp() != translatedStamp) {
            translatedStamp = column.stamp();
            translations = new int[dictionary.size()];
        }
        int[] theirs = column.ids();
        for (int i = 0; i < rowCount; i++) {
            int entry = theirs[rows[i]];
            if (translations[entry] == 0) {
                translations[entry] = find(
                                dictionary.data(),
                                dictionary.starts()[entry],
                                dictionary.lengths()[entry])
                        + 1;
                if (translations[entry] == 0) {
                    return i;
                }
            }
            ids[count++] = translations[entry] - 1;
        }
        return rowCount;
    }

    private void add(byte[] data, int start, int length) {
        if (isCoded) {
            int entry = find(data, start, length);
            if (entry >= 0) {
                ids[count++] = entry;
                return;
            }
            dropDictionary();
        }
        plain.add(data, start, length);
        count++;
    }

    private void addNumber(LongColumn numbers, int row) {
        long value = numbers.get(row);
        if (leaf.meaning() == Meaning.BIG_ENDIAN_DECIMAL) {
            number.putLong(0, numbers.high(row)).putLong(8, value);
        } else {
            long micros = leaf.type().is(Kind.INTERVAL_DAY) ? value : 0;
            if (micros % 1000 != 0) {
                throw new AugerException("Parquet keeps intervals to the millisecond, and would round "
                        + ValueText.text(leaf.type(), numbers, row) + " in the column " + leaf.path()
                        + ". Cast it to VARCHAR");
            }
            number.order(ByteOrder.LITTLE_ENDIAN)
                    .putInt(0, Math.toIntExact(value - micros))
                    .putInt(4, (int) Math.floorDiv(micros, CivilDates.MICROS_PER_DAY))
                    .putInt(8, (int) (Math.floorMod(micros, CivilDates.MICROS_PER_DAY) / 1000));
        }
        add(number.array(), number.arrayOffset(), leaf.width());
    }

    /** A value's entry, which is added if it is new; or -1 if the dictionary is full. */
    private int find(byte[] data, int start, int length) {
        int slot = slot(data, start, length);
        if (table[slot] != 0) {
            return table[slot] - 1;
        }
        if (entries.count() == MAX_ENTRIES || length > MAX_DICTIONARY_BYTES - entries.usedBytes()) {
            return -1;
        }
        entries.add(data, start, length);
        table[slot] = entries.count();
        if (2 * entries.count() > table.length) {
            table = new int[4 * table.length];
            for (int i = 0; i < entries.count(); i++) {
                table[slot(entries.data(), entries.start(i), entries.end(i) - entries.start(i))] = i + 1;
            }
        }
        return entries.count() - 1;
    }

    /** The slot that has a value, or the empty one where it belongs. */
    private int slot(byte[] data, int start, int length) {
        int end = start + length;
        long hash = length;
        int at = start;
        for (; at + 8 <= end; at += 8) {
            hash = Long.rotateLeft((hash ^ LittleEndian.longAt(data, at)) * SPREAD, 29);
        }
        for (; at < end; at++) {
            hash = Long.rotateLeft(hash, 8) ^ (data[at] & 0xFF);
        }
        int mask = table.length - 1;
        int slot = (int) (((hash ^ (hash >>> 32)) * SPREAD) >>> 40) & mask;
        for (int entry = table[slot] - 1; entry >= 0; entry = table[slot] - 1) {
            if (Arrays.equals(entries.data(), entries.start(entry), entries.end(entry), data, start, end)) {
                break;
            }
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    private void dropDictionary() {
        isCoded = false;
        for (int i = 0; i < count; i++) {
            plain.add(entries.data(), entries.start(ids[i]), entries.end(ids[i]) - entries.start(ids[i]));
        }
    }
}

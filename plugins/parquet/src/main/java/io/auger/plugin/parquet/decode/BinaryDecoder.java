package io.auger.plugin.parquet.decode;

import io.auger.plugin.parquet.bytes.Damage;
import io.auger.plugin.parquet.bytes.LittleEndian;
import io.auger.plugin.parquet.footer.Leaf;
import io.auger.sdk.column.BytesColumn;
import io.auger.sdk.column.Column;
import io.auger.sdk.column.DictionaryColumn;
import java.util.Arrays;
import org.apache.parquet.format.Encoding;
import org.jspecify.annotations.Nullable;

/**
 * Decodes byte arrays. A batch stays dictionary-coded for as long as its pages are. Otherwise its values are ranges of
 * the page, or copies if it spans pages.
 */
final class BinaryDecoder extends ValueDecoder {
    private final BytesColumn dictionary = new BytesColumn();
    private final DictionaryColumn coded = new DictionaryColumn();
    private final BytesColumn column = new BytesColumn();
    private final BytesColumn ranges = new BytesColumn();
    private final DeltaDecoder lengths = new DeltaDecoder();
    private final DeltaDecoder prefixes = new DeltaDecoder();
    private long[] numbers = {};
    private byte[] previous = {};
    private int previousLength;
    private int dictionarySize;
    private long stamp = DictionaryColumn.newStamp();
    private boolean staysOnPage;
    private boolean isCoded;

    BinaryDecoder(Leaf leaf) {
        super(leaf);
    }

    @Override
    boolean startOwnEncoding() {
        if (encoding == Encoding.DELTA_BYTE_ARRAY) {
            prefixes.reset(in);
        } else if (encoding != Encoding.DELTA_LENGTH_BYTE_ARRAY) {
            return encoding == Encoding.PLAIN;
        }
        lengths.reset(in);
        return true;
    }

    @Override
    void readDictionary(int size) {
        findRanges(dictionary, size);
        dictionarySize = size;
        stamp = DictionaryColumn.newStamp();
    }

    @Override
    public void begin(boolean pageOutlastsBatch) {
        super.begin(pageOutlastsBatch);
        staysOnPage = pageOutlastsBatch;
        isCoded = true;
    }

    @Override
    public void read(int values) {
        if (encoding == Encoding.RLE_DICTIONARY) {
            int at = isCoded ? count : 0;
            runs.read(ids(at + values), at, values);
            checkIds(at, values);
            if (!isCoded) {
                column.append(dictionary, ids(values), 0, values);
            }
        } else {
            readSpelledOut(values);
        }
        count += values;
    }

    @Override
    public void pick(int values, int[] picks, int pickCount) {
        runs.pick(values, picks, pickCount, ids(pickCount));
        checkIds(0, pickCount);
        count = pickCount;
    }

    @Override
    public Column finish(int size, int @Nullable [] rows, boolean @Nullable [] nulls) {
        if (isCoded) {
            return finishCoded(size, rows, nulls);
        }
        if (column.usedBytes() > 0) {
            // Copies are padded as pages are.
            column.reserveBytes(Long.BYTES);
        }
        column.extend(size - count);
        if (rows != null) {
            spread(column.starts(), rows);
            spread(column.lengths(), rows);
        }
        if (nulls != null) {
            System.arraycopy(nulls, 0, column.writableNulls(), 0, size);
            fillNulls(column.starts(), nulls, size, 0);
            fillNulls(column.lengths(), nulls, size, 0);
        }
        return column;
    }

    private Column finishCoded(int size, int @Nullable [] rows, boolean @Nullable [] nulls) {
        // Rows that are not written keep ids from earlier batches, which are as valid as any.
        int[] ids = ids(size);
        if (rows != null) {
            spread(ids, rows);
        }
        if (nulls != null) {
            if (dictionary.size() == dictionarySize) {
                dictionary.appendNull();
                stamp = DictionaryColumn.newStamp();
            }
            fillNulls(ids, nulls, size, dictionarySize);
        }
        coded.set(dictionary, stamp, ids, size);
        return coded;
    }

    private void spread(int[] values, int[] rows) {
        for (int i = count - 1; i >= 0; i--) {
            values[rows[i]] = values[i];
        }
    }

    private static void fillNulls(int[] values, boolean[] nulls, int size, int filler) {
        for (int row = 0; row < size; row++) {
            values[row] += (filler - values[row]) & (nulls[row] ? -1 : 0);
        }
    }

    private void checkIds(int from, int values) {
        if (runs.maxValue() < dictionarySize) {
            return;
        }
        int[] ids = ids(from + values);
        int last = dictionarySize - 1;
        int signs = 0;
        for (int i = from; i < from + values; i++) {
            signs |= ids[i] | (last - ids[i]);
        }
        if (signs < 0) {
            throw new Damage("a page refers to an entry that its dictionary lacks");
        }
    }

    private void readSpelledOut(int values) {
        if (isCoded) {
            isCoded = false;
            column.clear();
            column.append(dictionary, ids(count), 0, count);
        }
        if (encoding == Encoding.DELTA_BYTE_ARRAY) {
            findRanges(ranges, values);
            appendWithPrefixes(values);
        } else if (staysOnPage) {
            findRanges(column, values);
        } else {
            findRanges(ranges, values);
            column.append(ranges, 0, values);
        }
    }

    /** Makes a column of the page's next values, with nothing copied. */
    private void findRanges(BytesColumn out, int values) {
        out.resize(values);
        out.borrow(in.data());
        int[] starts = out.starts();
        int[] sizes = out.lengths();
        if (encoding != Encoding.PLAIN) {
            long[] stored = numbers(lengths, values);
            for (int i = 0; i < values; i++) {
                sizes[i] = (int) stored[i];
                starts[i] = in.take(sizes[i]);
            }
        } else if (leaf.width() > 0) {
            int width = leaf.width();
            int start = in.take((long) values * width);
            Arrays.fill(sizes, 0, values, width);
            for (int i = 0; i < values; i++) {
                starts[i] = start + i * width;
            }
        } else {
            in.take(walkLengths(in.data(), in.position(), in.remaining(), starts, sizes, values));
        }
    }

    /** Returns the bytes that the values take, or -1 if they pass the end. */
    private static int walkLengths(byte[] data, int start, int available, int[] starts, int[] sizes, int values) {
        int position = start;
        int end = start + available;
        for (int i = 0; i < values; i++) {
            int size = LittleEndian.intAt(data, position);
            position += 4;
            if (size < 0 || size > end - position) {
                return -1;
            }
            starts[i] = position;
            sizes[i] = size;
            position += size;
        }
        return position - start;
    }

    private void appendWithPrefixes(int values) {
        long[] shared = numbers(prefixes, values);
        for (int i = 0; i < values; i++) {
            int prefix = (int) shared[i];
            int suffix = ranges.lengths()[i];
            if (prefix < 0 || prefix > previousLength) {
                throw new Damage("a value shares more bytes than the one before it has");
            }
            previousLength = prefix + suffix;
            if (previous.length < previousLength) {
                previous = Arrays.copyOf(previous, Math.max(previousLength, 2 * previous.length));
            }
            System.arraycopy(ranges.data(), ranges.starts()[i], previous, prefix, suffix);
            column.append(previous, 0, previousLength);
        }
    }

    private long[] numbers(DeltaDecoder decoder, int values) {
        if (numbers.length < values) {
            numbers = new long[values];
        }
        decoder.read(numbers, 0, values);
        return numbers;
    }
}

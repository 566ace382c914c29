package io.auger.plugin.parquet.decode;

import io.auger.plugin.parquet.bytes.ByteCursor;
import io.auger.plugin.parquet.bytes.Damage;
import io.auger.plugin.parquet.bytes.PooledBuffer;
import io.auger.plugin.parquet.footer.Leaf;
import io.auger.plugin.parquet.footer.Physical;
import io.auger.sdk.column.Column;
import io.auger.sdk.column.FlatColumn;
import java.util.Arrays;
import org.apache.parquet.format.Encoding;
import org.jspecify.annotations.Nullable;

/**
 * Decodes one chunk's stored values, which leave out the NULLs, a batch at a time: {@link #begin}, then {@link #read}
 * for each page that the batch touches, or else one {@link #pick}, and then {@link #finish}.
 */
public abstract class ValueDecoder {
    private static final int SKIP_STEP = 1024;

    final Leaf leaf;
    final ByteCursor in = new ByteCursor();
    final RunDecoder runs = new RunDecoder();
    Encoding encoding = Encoding.PLAIN;

    /** The values that the batch has so far. */
    int count;

    private final PooledBuffer joinedStreams = new PooledBuffer();
    private int[] ids = {};

    ValueDecoder(Leaf leaf) {
        this.leaf = leaf;
    }

    public static ValueDecoder of(Leaf leaf) {
        if (leaf.physical().isInteger()) {
            return new IntegerDecoder(leaf);
        }
        return leaf.physical().isFloat() ? new FloatDecoder(leaf) : new BinaryDecoder(leaf);
    }

    public static boolean usesDictionary(Encoding encoding) {
        return encoding == Encoding.RLE_DICTIONARY || encoding == Encoding.PLAIN_DICTIONARY;
    }

    /** Takes a dictionary page, whose bytes stay as they are for as long as this decoder is used. */
    public final void setDictionary(ByteCursor page, int size) {
        if (size < 0 || (long) size * (leaf.width() == 0 ? 4 : leaf.width()) > 8L * page.remaining()) {
            throw new Damage("a dictionary claims " + size + " entries");
        }
        startPage(Encoding.PLAIN, page);
        readDictionary(size);
    }

    /** Takes the rest of a page. */
    public final void startPage(Encoding pageEncoding, ByteCursor page) {
        in.resetTo(page, page.remaining());
        encoding = usesDictionary(pageEncoding) ? Encoding.RLE_DICTIONARY : pageEncoding;
        if (encoding == Encoding.RLE_DICTIONARY) {
            int width = in.remaining() == 0 ? 0 : in.readByte();
            runs.reset(in, in.remaining(), width);
        } else if (encoding == Encoding.BYTE_STREAM_SPLIT && leaf.width() > 0) {
            joinStreams();
            encoding = Encoding.PLAIN;
        } else if (!startOwnEncoding()) {
            throw new Damage("it has " + leaf.physical() + " values in the encoding " + encoding);
        }
    }

    /** @param staysOnPage whether the page's bytes will outlast the batch, so that values may refer to them */
    public void begin(boolean staysOnPage) {
        count = 0;
    }

    /** Adds the page's next values to the batch. */
    public abstract void read(int values);

    /** Whether {@link #pick} can be used on this page. */
    public boolean canPick() {
        return encoding == Encoding.RLE_DICTIONARY;
    }

    /** Moves past the page's next values, and makes the batch of those at the picked positions, which ascend. */
    public abstract void pick(int values, int[] picks, int pickCount);

    /**
     * The batch as a column.
     *
     * @param rows where each of the batch's values goes, ascending; null if there is one for every row
     * @param nulls true at each NULL row; null if there is none
     */
    public abstract Column finish(int size, int @Nullable [] rows, boolean @Nullable [] nulls);

    /** Moves past the page's next values, between batches. */
    public final void skip(int values) {
        if (encoding == Encoding.RLE_DICTIONARY) {
            runs.skip(values);
        } else if (isPlainAndFixed()) {
            in.take((long) values * leaf.width());
        } else {
            for (int left = values; left > 0; left -= SKIP_STEP) {
                begin(true);
                read(Math.min(left, SKIP_STEP));
            }
        }
    }

    public final void release() {
        joinedStreams.release();
    }

    /** Returns false for an encoding that the type cannot have. */
    abstract boolean startOwnEncoding();

    abstract void readDictionary(int size);

    final boolean isPlainAndFixed() {
        return encoding == Encoding.PLAIN && leaf.width() > 0 && leaf.physical() != Physical.BOOLEAN;
    }

    /** Room for so many ids, which keeps those that are there. */
    final int[] ids(int size) {
        if (ids.length < size) {
            ids = Arrays.copyOf(ids, Math.max(size, ids.length * 2));
        }
        return ids;
    }

    /** Makes a column of so many rows, whose arrays keep what they hold. */
    static void resize(FlatColumn column, int size, boolean @Nullable [] nulls) {
        column.resize(size);
        if (nulls != null) {
            System.arraycopy(nulls, 0, column.writableNulls(), 0, size);
        }
    }

    private void joinStreams() {
        int width = leaf.width();
        int values = in.remaining() / width;
        if (values * width != in.remaining()) {
            throw new Damage("a page's byte streams differ in length");
        }
        byte[] joined = joinedStreams.reserve(in.remaining());
        byte[] streams = in.data();
        for (int stream = 0; stream < width; stream++) {
            int start = in.take(values);
            for (int i = 0; i < values; i++) {
                joined[i * width + stream] = streams[start + i];
            }
        }
        in.reset(joined, 0, values * width);
    }
}

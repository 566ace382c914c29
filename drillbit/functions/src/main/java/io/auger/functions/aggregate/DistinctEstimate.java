package io.auger.functions.aggregate;

import static io.auger.sdk.type.Kind.BIGINT;

import io.auger.functions.nested.Hashes;
import io.auger.sdk.column.BytesColumn;
import io.auger.sdk.column.LongColumn;
import io.auger.udf.Aggregate;
import io.auger.udf.Bytes;
import io.auger.udf.Sql;
import io.auger.udf.Value;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** HyperLogLog. A group keeps its hashes themselves until they would take more room than the registers. */
@Aggregate(
        value = "approx_count_distinct",
        doc = "The number of distinct values: exact up to 1,000, and beyond that with a standard error near 0.8%.")
public final class DistinctEstimate {
    private static final int INDEX_BITS = 14;
    private static final int REGISTERS = 1 << INDEX_BITS;
    private static final int MAX_HASHES = 1024;

    private long[] hashes = new long[2];
    private int count;
    private byte @Nullable [] registers;

    public void add(Value value) {
        offer(Hashes.hash64(value));
    }

    private void offer(long hash) {
        if (registers == null) {
            int at = -Arrays.binarySearch(hashes, 0, count, hash) - 1;
            if (at < 0) {
                return;
            }
            if (count < MAX_HASHES) {
                hashes = count < hashes.length ? hashes : Arrays.copyOf(hashes, count * 2);
                System.arraycopy(hashes, at, hashes, at + 1, count++ - at);
                hashes[at] = hash;
                return;
            }
        }
        raise(
                registers(),
                (int) (hash >>> (Long.SIZE - INDEX_BITS)),
                Long.numberOfLeadingZeros(hash << INDEX_BITS | REGISTERS / 2) + 1);
    }

    private byte[] registers() {
        byte[] known = registers;
        if (known == null) {
            known = new byte[REGISTERS];
            registers = known;
            Arrays.stream(hashes, 0, count).forEach(this::offer);
            hashes = new long[0];
        }
        return known;
    }

    private static void raise(byte[] ranks, int index, int rank) {
        ranks[index] = (byte) Math.max(ranks[index], rank);
    }

    /** Ertl's estimator, which needs no tables to correct its bias. */
    @Sql(BIGINT)
    public void result(LongColumn out) {
        if (registers == null) {
            out.append(count);
            return;
        }
        double sum = 0;
        double empty = 0;
        for (byte rank : registers) {
            sum += rank == 0 ? 0 : Math.scalb(1.0, -rank);
            empty += rank == 0 ? 1.0 / REGISTERS : 0;
        }
        double correction = empty;
        for (double weight = 1, power = empty * empty; power > 0 && power < 1; weight *= 2, power *= power) {
            correction += weight * power;
        }
        out.append(Math.round(REGISTERS / (2 * Math.log(2)) * REGISTERS / (sum + REGISTERS * correction)));
    }

    /** Hashes take fewer bytes than registers do, so the length tells which were saved. */
    public void save(BytesColumn out) {
        if (registers != null) {
            out.append(registers);
        } else {
            SavedRows.claim(count * Long.BYTES, out).asLongBuffer().put(hashes, 0, count);
            out.endValue();
        }
    }

    public void merge(Bytes saved) {
        ByteBuffer in = ByteBuffer.wrap(saved.array(), saved.start(), saved.length());
        for (int i = 0; in.hasRemaining(); i++) {
            if (saved.length() == REGISTERS) {
                raise(registers(), i, in.get());
            } else {
                offer(in.getLong());
            }
        }
    }
}

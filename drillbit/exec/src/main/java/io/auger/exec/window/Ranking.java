package io.auger.exec.window;

import io.auger.plan.node.WindowCall;
import io.auger.sdk.AugerException;
import io.auger.sdk.column.DoubleColumn;
import io.auger.sdk.column.LongColumn;
import java.util.function.IntToLongFunction;

/** The window functions that depend only on a row's place. */
final class Ranking {
    private Ranking() {}

    static LongColumn integers(WindowCall call, SortedRows rows) {
        IntToLongFunction placeOf = switch (call.form()) {
            case ROW_NUMBER -> rows::position;
            case RANK -> rows::firstPeer;
            case DENSE_RANK -> rows::groupsBefore;
            default -> {
                LongColumn counts = (LongColumn) rows.column(call.arguments().get(0));
                yield row ->
                        tile(rows.position(row), rows.partitionSize(row), counts.isNull(row) ? 0 : counts.get(row));
            }
        };
        LongColumn result = new LongColumn();
        result.resize(rows.size());
        long[] values = result.values();
        for (int row = 0; row < rows.size(); row++) {
            values[row] = placeOf.applyAsLong(row) + 1;
        }
        return result;
    }

    private static long tile(long place, long size, long count) {
        if (count <= 0) {
            throw new AugerException("NTILE needs a number of tiles above zero");
        }
        long tiles = Math.min(size, count);
        long small = size / tiles;
        long inLargeTiles = (size % tiles) * (small + 1);
        return place < inLargeTiles ? place / (small + 1) : size % tiles + (place - inLargeTiles) / small;
    }

    static DoubleColumn fractions(WindowCall call, SortedRows rows) {
        DoubleColumn result = new DoubleColumn();
        result.reserve(rows.size());
        for (int row = 0; row < rows.size(); row++) {
            double size = (double) rows.partitionSize(row);
            result.append(
                    call.form() == WindowCall.Form.CUME_DIST
                            ? rows.peerEnd(row) / size
                            : rows.firstPeer(row) / Math.max(1, size - 1));
        }
        return result;
    }
}

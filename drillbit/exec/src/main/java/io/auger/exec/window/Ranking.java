package io.auger.exec.window;

import io.auger.plan.node.WindowCall;
import io.auger.sdk.AugerException;
import io.auger.sdk.column.DoubleColumn;
import io.auger.sdk.column.LongColumn;
import java.util.function.IntUnaryOperator;

/** The window functions that depend only on a row's place. */
final class Ranking {
    private Ranking() {}

    static LongColumn integers(WindowCall call, SortedRows rows) {
        Runs partitions = rows.partitions;
        IntUnaryOperator placeOf = switch (call.form()) {
            case ROW_NUMBER -> row -> row - partitions.start(row);
            case RANK -> row -> rows.peers().start(row) - partitions.start(row);
            case DENSE_RANK -> row -> rows.peers().number(row) - rows.peers().number(partitions.start(row));
            default ->
                tiles(partitions, (LongColumn) rows.column(call.arguments().get(0)));
        };
        LongColumn result = new LongColumn();
        result.resize(rows.size());
        long[] values = result.values();
        for (int row = 0; row < rows.size(); row++) {
            values[row] = placeOf.applyAsInt(row) + 1L;
        }
        return result;
    }

    private static IntUnaryOperator tiles(Runs partitions, LongColumn counts) {
        return row -> {
            if (counts.isNull(row) || counts.get(row) <= 0) {
                throw new AugerException("NTILE needs a number of tiles above zero");
            }
            int size = partitions.end(row) - partitions.start(row);
            int tiles = (int) Math.min(size, counts.get(row));
            int place = row - partitions.start(row);
            int small = size / tiles;
            int inLargeTiles = (size % tiles) * (small + 1);
            return place < inLargeTiles ? place / (small + 1) : size % tiles + (place - inLargeTiles) / small;
        };
    }

    static DoubleColumn fractions(WindowCall call, SortedRows rows) {
        DoubleColumn result = new DoubleColumn();
        result.reserve(rows.size());
        for (int row = 0; row < rows.size(); row++) {
            int start = rows.partitions.start(row);
            double size = rows.partitions.end(row) - start;
            result.append(
                    call.form() == WindowCall.Form.CUME_DIST
                            ? (rows.peers().end(row) - start) / size
                            : (rows.peers().start(row) - start) / Math.max(1, size - 1));
        }
        return result;
    }
}

package io.auger.plugin.orc;

import io.auger.sdk.column.BytesColumn;
import io.auger.sdk.column.DoubleColumn;
import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.column.ListColumn;
import io.auger.sdk.column.LongColumn;
import io.auger.sdk.column.StructColumn;
import io.auger.sdk.convert.ColumnWidening;
import io.auger.sdk.text.Utf8;
import io.auger.sdk.type.Field;
import io.auger.sdk.type.Kind;
import io.auger.sdk.type.Type;
import java.io.IOException;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.hive.ql.exec.vector.BytesColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.DecimalColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.DoubleColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.ListColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.LongColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.MapColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.MultiValuedColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.StructColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.TimestampColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.UnionColumnVector;
import org.apache.orc.TypeDescription;

/** Turns the library's vectors of one type into columns, in bulk. */
final class VectorCopier {
    private final TypeDescription stored;
    private final List<VectorCopier> children = new ArrayList<>();

    /** For each wanted field, which of the stored children it is; -1 for a union's tag. */
    private final int[] sources;

    /** @param included where to mark the ids of the stored columns that are needed */
    VectorCopier(TypeDescription stored, Type wanted, boolean[] included) {
        this.stored = stored;
        included[stored.getId()] = true;
        Type own = OrcTypes.of(stored);
        boolean isMap = own.is(Kind.MAP);
        List<Field> fields = (isMap ? wanted.element() : wanted).fields();
        sources = ColumnWidening.match((isMap ? own.element() : own).fields(), fields);
        boolean isUnion = stored.getCategory() == TypeDescription.Category.UNION;
        if (isUnion || isMap) {
            // The library reads these whole or not at all.
            Arrays.fill(included, stored.getId(), stored.getMaximumId() + 1, true);
        }
        for (int i = 0; i < sources.length; i++) {
            sources[i] -= isUnion ? 1 : 0;
            children.add(
                    sources[i] < 0
                            ? this
                            : new VectorCopier(
                                    stored.getChildren().get(sources[i]),
                                    fields.get(i).type(),
                                    included));
        }
    }

    void copy(ColumnVector in, int count, FlatColumn out) throws IOException {
        out.resize(count);
        if (count == 0) {
            return;
        }
        // A nested vector repeats only where all of it is NULL, and a flat one is cheap to write out.
        boolean isAllNull = in.isRepeating && !in.noNulls && in.isNull[0];
        if (isAllNull) {
            out.clear();
            for (int row = 0; row < count; row++) {
                out.appendNull();
            }
            return;
        }
        if (!in.noNulls && !in.isRepeating) {
            System.arraycopy(in.isNull, 0, out.writableNulls(), 0, count);
        }
        if (in instanceof LongColumnVector longs) {
            long[] values = ((LongColumn) out).values();
            if (in.isRepeating) {
                Arrays.fill(values, 0, count, longs.vector[0]);
            } else {
                System.arraycopy(longs.vector, 0, values, 0, count);
            }
        } else if (in instanceof DoubleColumnVector doubles) {
            // The library takes 0.0 and -0.0 for a repeat, but has written every row even so.
            System.arraycopy(doubles.vector, 0, ((DoubleColumn) out).values(), 0, count);
        } else if (in instanceof BytesColumnVector bytes) {
            copyBytes(bytes, count, (BytesColumn) out);
        } else if (in instanceof StructColumnVector structs) {
            copyFields(structs.fields, count, (StructColumn) out);
        } else if (in instanceof UnionColumnVector unions) {
            copyUnions(unions, count, (StructColumn) out);
        } else if (in instanceof MultiValuedColumnVector lists) {
            copyLists(lists, count, (ListColumn) out);
        } else {
            copyObjects(in, count, (LongColumn) out);
        }
    }

    private void copyObjects(ColumnVector in, int count, LongColumn out) {
        for (int row = 0; row < count; row++) {
            int at = in.isRepeating ? 0 : row;
            if (out.isNull(row)) {
                out.set(row, 0, 0);
            } else if (in instanceof TimestampColumnVector times) {
                out.values()[row] =
                        Math.multiplyExact(Math.floorDiv(times.time[at], 1000), 1_000_000) + times.nanos[at] / 1000;
            } else {
                BigInteger unscaled = ((DecimalColumnVector) in)
                        .vector[at]
                        .getHiveDecimal()
                        .bigDecimalValue()
                        .setScale(stored.getScale(), RoundingMode.HALF_UP)
                        .unscaledValue();
                out.set(row, unscaled.shiftRight(64).longValueExact(), unscaled.longValue());
            }
        }
    }

    private void copyBytes(BytesColumnVector in, int count, BytesColumn out) throws IOException {
        boolean isPadded = stored.getCategory() == TypeDescription.Category.CHAR;
        boolean isText = isPadded
                || stored.getCategory() == TypeDescription.Category.STRING
                || stored.getCategory() == TypeDescription.Category.VARCHAR;
        int[] starts = out.starts();
        int[] lengths = out.lengths();
        // The values of a batch are views of one array: the stripe's dictionary, or the batch's own text.
        byte[] shared = null;
        for (int row = 0; row < count; row++) {
            int at = in.isRepeating ? 0 : row;
            int length = out.isNull(row) ? 0 : in.length[at];
            byte[] bytes = in.vector[at];
            int start = length == 0 ? 0 : in.start[at];
            if (length > 0 && bytes != shared) {
                if (shared != null) {
                    throw new IOException("the ORC library gave one batch of text in several arrays");
                }
                shared = bytes;
            }
            while (isPadded && length > 0 && bytes[start + length - 1] == ' ') {
                length--;
            }
            if (isText && length > 0 && Utf8.firstInvalid(bytes, start, start + length) >= 0) {
                throw new IOException("its column " + stored.getFullFieldName() + " has text that is not UTF-8");
            }
            starts[row] = start;
            lengths[row] = length;
        }
        if (shared != null) {
            out.borrow(shared);
        }
    }

    private void copyFields(ColumnVector[] fields, int count, StructColumn out) throws IOException {
        for (int i = 0; i < sources.length; i++) {
            if (sources[i] >= 0) {
                children.get(i).copy(fields[sources[i]], count, out.field(i));
            }
        }
    }

    private void copyUnions(UnionColumnVector in, int count, StructColumn out) throws IOException {
        copyFields(in.fields, count, out);
        for (int i = 0; i < sources.length; i++) {
            for (int row = 0; sources[i] < 0 && row < count; row++) {
                if (out.isNull(row)) {
                    out.field(i).appendNull();
                } else {
                    ((LongColumn) out.field(i)).append(in.tags[row]);
                }
            }
        }
    }

    private void copyLists(MultiValuedColumnVector in, int count, ListColumn out) throws IOException {
        for (int row = 0; row < count; row++) {
            out.starts()[row] = out.isNull(row) ? 0 : (int) in.offsets[row];
            out.lengths()[row] = out.isNull(row) ? 0 : (int) in.lengths[row];
        }
        if (in instanceof MapColumnVector maps) {
            out.elements().resize(in.childCount);
            copyFields(new ColumnVector[] {maps.keys, maps.values}, in.childCount, (StructColumn) out.elements());
        } else {
            children.get(0).copy(((ListColumnVector) in).child, in.childCount, out.elements());
        }
    }
}

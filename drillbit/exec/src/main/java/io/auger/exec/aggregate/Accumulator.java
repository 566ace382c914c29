package io.auger.exec.aggregate;

import io.auger.exec.kernel.BoundFunction;
import io.auger.exec.kernel.Frame;
import io.auger.exec.kernel.Kernel;
import io.auger.exec.kernel.Kernels;
import io.auger.exec.rows.Rows;
import io.auger.plan.expression.Expression;
import io.auger.plan.expression.Invocation;
import io.auger.plan.expression.Symbol;
import io.auger.sdk.column.Batch;
import io.auger.sdk.column.BytesColumn;
import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.column.LongColumn;
import io.auger.sdk.column.StructColumn;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One aggregate function's state for each of many groups, which are numbered from 0. */
public final class Accumulator {
    // An object's size is not known, so this is a guess for the memory pool.
    private static final int BYTES_OF_AN_OBJECT = 64;

    private final BoundFunction function;
    private final Frame frame;
    private final Kernel plainKernel;
    private final int slots;
    private Kernel addingKernel;
    private boolean @Nullable [] skip;
    private int groupCount;
    private long[] interleaved = {};

    public Accumulator(Kernels kernels, Invocation call) {
        function = kernels.bind(call);
        frame = function.frame();
        slots = function.overload().slots();
        plainKernel = function.narrowKernel();
        addingKernel = plainKernel;
    }

    boolean hasObjectStates() {
        return slots == 0;
    }

    public boolean canMerge() {
        return function.overload().canMerge();
    }

    /** Makes sure that there are so many groups; new ones have seen no row. */
    public void grow(int count) {
        if (count <= groupCount) {
            return;
        }
        if (slots == 0 && frame.states.length < count) {
            frame.states = Arrays.copyOf(frame.states, count + count / 2);
        } else if (frame.slots.length < (long) count * slots) {
            frame.slots = Arrays.copyOf(frame.slots, Math.toIntExact((count + count / 2L) * slots));
        }
        reset(groupCount, count);
        groupCount = count;
    }

    public void reset(int fromGroup, int toGroup) {
        if (slots > 0) {
            Arrays.fill(frame.slots, fromGroup * slots, toGroup * slots, 0);
        } else {
            plainKernel.create(frame, fromGroup, toGroup);
        }
    }

    public void clear() {
        groupCount = 0;
    }

    /**
     * Points at the rows to be added.
     *
     * @param columns for each argument that is not a literal, its column in the batch
     * @param maskColumn the BOOLEAN column that rows must pass, or -1
     */
    public void load(Batch batch, int[] columns, int maskColumn) {
        for (int i = 0; i < columns.length; i++) {
            if (!function.isConstant(i)) {
                frame.arguments[i] = batch.column(columns[i]).flat();
            }
        }
        skip = function.rowsToSkip(
                batch.size(),
                maskColumn < 0 ? null : (LongColumn) batch.column(maskColumn).flat());
        addingKernel = function.kernel();
    }

    /** Whether a loaded row counts, rather than being NULL or masked. */
    public boolean takes(int row) {
        return skip == null || !skip[row];
    }

    /** Adds some of the loaded rows, each to the group at its position. */
    public void add(int from, int to, int[] groups) {
        try {
            if (skip == null) {
                addingKernel.add(frame, from, to, groups);
            } else {
                addingKernel.addSkipping(frame, from, to, groups, skip);
            }
        } catch (RuntimeException e) {
            throw function.failure(e);
        }
    }

    /** Sets a column, of the type that the planner gives to states, to those of some groups. */
    void save(int from, int count, FlatColumn out) {
        out.resize(slots == 0 ? 0 : count);
        if (slots == 0) {
            plainKernel.save(frame, from, from + count, (BytesColumn) out);
        }
        for (int slot = 0; slot < slots; slot++) {
            LongColumn column = (LongColumn) ((StructColumn) out).field(slot);
            column.resize(count);
            long[] values = column.values();
            long[] states = frame.slots;
            for (int i = 0; i < count; i++) {
                values[i] = states[(from + i) * slots + slot];
            }
        }
    }

    /** Merges saved states, each into the group at its position. */
    void merge(FlatColumn saved, int count, int[] groups) {
        if (interleaved.length < count * slots) {
            interleaved = new long[Math.min(Rows.MAX, 2 * count) * slots];
        }
        for (int slot = 0; slot < slots; slot++) {
            long[] values = ((LongColumn) ((StructColumn) saved).field(slot)).values();
            for (int i = 0; i < count; i++) {
                interleaved[i * slots + slot] = values[i];
            }
        }
        plainKernel.merge(frame, slots == 0 ? saved : interleaved, 0, count, groups);
    }

    /** Merges one group's state into another's. */
    public void merge(int source, int target) {
        if (slots > 0) {
            plainKernel.merge(frame, frame.slots, source, 1, new int[] {target});
        } else {
            BytesColumn saved = new BytesColumn();
            save(source, 1, saved);
            merge(saved, 1, new int[] {target});
        }
    }

    /** Appends the results of some groups. */
    public void finish(int from, int count, FlatColumn out) {
        try {
            plainKernel.finish(frame, from, from + count, out);
        } catch (RuntimeException e) {
            throw function.failure(e);
        }
    }

    long retainedBytes() {
        return 8L * frame.slots.length + (long) BYTES_OF_AN_OBJECT * frame.states.length;
    }

    /** Where each argument that is a column lies in a layout; -1 for a literal. */
    public static int[] positionsOf(List<Expression> arguments, List<Symbol> layout) {
        return arguments.stream()
                .mapToInt(argument -> argument instanceof Symbol symbol ? layout.indexOf(symbol) : -1)
                .toArray();
    }
}

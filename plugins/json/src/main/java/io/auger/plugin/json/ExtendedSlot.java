package io.auger.plugin.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.type.Kind;
import java.lang.annotation.Target;

/** Appends the values that {@link ExtendedType}'s objects stand for. */
final class ExtendedSlot extends ColumnSlot {
    private final ExtendedType extended;
    private final Slot content;
    private long lastObject;

    ExtendedSlot(Target target, FlatColumn column) {
        super(target, column);
        extended =
                requireNonNull(ExtendedType.named(target.known().fields().get(0).name()));
        content = new Content();
    }

    /** Whether an object is known where a scalar is requested. */
    static boolean isWrapped(Target target) {
        return target.known().is(Kind.STRUCT)
                && !target.type().kind().isNested()
                && ExtendedType.unwrap(target.known()).equals(target.type());
    }

    @Override
    Slot member(String name) {
        if (!name.equalsIgnoreCase(extended.key)) {
            throw surprise("there is a new field, " + target.pathOf(name));
        }
        return content;
    }

    @Override
    void onObject(byte[] json, int start, int end) {
        if (lastObject != objectCount) {
            column.appendNull();
        }
    }

    /** A number or a string, or as MongoDB writes a date, an object that holds one. */
    private final class Content extends Slot {
        Content() {
            super(true);
        }

        @Override
        Slot member(String name) {
            if (!name.equalsIgnoreCase(ExtendedType.BIGINT.key)) {
                throw surprise("there is a new field, " + target.pathOf(name));
            }
            return new Content();
        }

        @Override
        void onBoolean(byte[] json, int start, int end) {
            throw misfit(json, start, end);
        }

        @Override
        void onArray(byte[] json, int start, int end) {
            throw misfit(json, start, end);
        }

        @Override
        void onNumber(byte[] json, int start, int end) {
            if (lastObject == ExtendedSlot.this.objectCount || !extended.append(json, start, end, column)) {
                throw misfit(json, start, end);
            }
            lastObject = ExtendedSlot.this.objectCount;
        }

        @Override
        void onString(byte[] json, int start, int end, boolean isEscaped) {
            if (isEscaped) {
                byte[] text = Tokens.decode(json, start + 1, end - 1).getBytes(UTF_8);
                onNumber(text, 0, text.length);
            } else {
                onNumber(json, start + 1, end - 1);
            }
        }
    }
}

package io.auger.plugin.json;

import io.auger.sdk.discovery.Shape;
import io.auger.sdk.type.Type;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reports values to type discovery. */
final class ShapeSlot extends Slot {
    private final Shape shape;
    private final JsonOptions options;
    private final Map<Shape, Slot> children = new HashMap<>();

    ShapeSlot(Shape shape, JsonOptions options) {
        super(true);
        this.shape = shape;
        this.options = options;
    }

    @Override
    @Nullable
    Slot member(String name) {
        return child(shape.field(name));
    }

    @Override
    @Nullable
    Slot newElement() {
        return child(shape.element());
    }

    @Override
    void onNull() {
        shape.saw(Type.NULL);
    }

    @Override
    void onBoolean(byte[] json, int start, int end) {
        shape.saw(options.readsAllAsText() ? Type.VARCHAR : Type.BOOLEAN);
    }

    @Override
    void onNumber(byte[] json, int start, int end) {
        if (options.readsAllAsText() || options.readsNumbersAsDouble()) {
            shape.saw(options.readsAllAsText() ? Type.VARCHAR : Type.DOUBLE);
        } else {
            shape.sawNumeral(json, start, end);
        }
    }

    @Override
    void onString(byte[] json, int start, int end, boolean isEscaped) {
        shape.saw(Type.VARCHAR);
    }

    @Override
    void onObject(byte[] json, int start, int end) {
        shape.sawObject();
    }

    @Override
    void onArray(byte[] json, int start, int end) {
        shape.sawArray();
    }

    private @Nullable Slot child(Shape place) {
        return place.equals(shape) ? null : children.computeIfAbsent(place, added -> new ShapeSlot(added, options));
    }
}

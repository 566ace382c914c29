package io.auger.plugin.json;

import io.auger.sdk.column.BytesColumn;
import io.auger.sdk.file.TextWindow;
import io.auger.sdk.text.JsonStrings;
import io.auger.sdk.type.Kind;
import java.lang.annotation.Target;

/** Appends values as views of the window: to a VARCHAR their text, and to a JSON column their compact JSON. */
final class TextSlot extends ColumnSlot {
    private final BytesColumn views;
    private final TextWindow window;
    private final boolean keepsQuotes;
    private final boolean takesNested;

    TextSlot(Target target, BytesColumn column) {
        super(target, column);
        views = column;
        window = target.scan().window();
        keepsQuotes = target.type().is(Kind.JSON);
        // A provided schema asks for text whatever was discovered.
        takesNested = keepsQuotes || !target.known().is(Kind.VARCHAR);
        target.scan().views().add(column);
    }

    @Override
    void onBoolean(byte[] json, int start, int end) {
        append(start, end);
    }

    @Override
    void onNumber(byte[] json, int start, int end) {
        append(start, end);
    }

    @Override
    void onString(byte[] json, int start, int end, boolean isEscaped) {
        if (keepsQuotes) {
            append(start, end);
        } else if (isEscaped) {
            appendSpare(JsonStrings.unescape(json, start + 1, end - 1, json, window.spare()));
        } else {
            append(start + 1, end - 1);
        }
    }

    @Override
    void onObject(byte[] json, int start, int end) {
        if (!takesNested) {
            throw misfit(json, start, end);
        }
        appendSpare(Tokens.compact(json, start, end, window.spare()));
    }

    @Override
    void onArray(byte[] json, int start, int end) {
        onObject(json, start, end);
    }

    private void appendSpare(int end) {
        append(window.spare(), end);
        window.useSpare(end);
    }

    private void append(int start, int end) {
        int row = views.extend(1);
        views.starts()[row] = start;
        views.lengths()[row] = end - start;
    }
}

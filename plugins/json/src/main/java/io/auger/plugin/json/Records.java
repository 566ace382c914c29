package io.auger.plugin.json;

import static java.util.Objects.requireNonNull;

import io.auger.sdk.SchemaSurprise;
import io.auger.sdk.file.ByteRange;
import io.auger.sdk.file.DataFile;
import io.auger.sdk.file.TextWindow;
import io.auger.sdk.text.Ascii;
import io.auger.sdk.text.Words;
import java.io.Closeable;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The records that start in one range of a file. It deals with all that lies between them, and with the window. */
final class Records implements Closeable {
    // A token that the window cuts short is reported at most this far before the cut.
    private static final int LONGEST_WORD = 16;
    private static final int MAX_MARGIN = 64 << 10;

    /** What may come next between records. */
    private enum State {
        OUTSIDE_ARRAY,
        ARRAY_OPENED,
        AFTER_ELEMENT,
        AFTER_COMMA
    }

    private final TextWindow window;
    private final ByteRange range;
    private final JsonParser parser;
    private final @Nullable Slot rehearsal;
    private @Nullable Framing framing;
    private final boolean learnsFraming;
    private State state = State.OUTSIDE_ARRAY;
    private int position;
    private long seen;
    private long skipped;
    private long start;
    private long end = -1;
    private boolean hasReachedEndOfFile;
    // No record is begun this close to the window's end, so that few have to be begun twice.
    private int margin = 4 << 10;
    private boolean isCut;
    private boolean isLost;

    private Records(TextWindow window, ByteRange range, @Nullable Framing framing, JsonOptions options) {
        this.window = window;
        this.range = range;
        this.framing = framing;
        this.learnsFraming = framing == null;
        this.parser = new JsonParser(options);
        this.rehearsal = options.skipsMalformed() ? new Slot(false) : null;
    }

    /** @param framing needed unless the range starts the file */
    static Records open(DataFile file, ByteRange range, @Nullable Framing framing, JsonOptions options)
            throws IOException {
        long first = range.start() == 0
                ? 0
                : range.start() + 1 - requireNonNull(framing).mark().length;
        TextWindow window = TextWindow.open(file, new ByteRange(Math.max(first, 0), range.end()), null);
        Records records = new Records(window, range, framing, options);
        records.isLost = range.start() > 0;
        records.start = range.start() > 0 ? -1 : 0;
        return records;
    }

    /** Hands up to so many records to a slot, all from one window. Returns how many, or 0 at the end. */
    int read(Slot root, int most) throws IOException {
        int count = 0;
        while (count < most && end < 0) {
            if (isLost || isCut || (window.limit() - position < margin && !window.isAtEnd())) {
                if (count > 0) {
                    break;
                }
                moveOn();
            }
            try {
                count += readRecord(root);
            } catch (Malformed malformed) {
                root.truncate(count);
                recover(malformed);
            }
        }
        return count;
    }

    TextWindow window() {
        return window;
    }

    /** How the records start, or null if the file cannot be read in ranges. */
    @Nullable
    Framing framing() {
        return window.isConverted() ? null : framing;
    }

    /** After the last record: where the first one started, and where the next would. */
    ByteRange extent() {
        return new ByteRange(start, end);
    }

    boolean hasReachedEndOfFile() {
        return hasReachedEndOfFile;
    }

    long skipped() {
        return skipped;
    }

    @Override
    public void close() throws IOException {
        window.close();
    }

    private int readRecord(Slot root) {
        byte[] json = window.bytes();
        int brace = position + 1;
        boolean isInArray = false;
        if (state != State.OUTSIDE_ARRAY || json[position] != '\n' || json[brace] != '{') {
            int found = findRecord(json);
            brace = Math.max(found, ~found);
            isInArray = found < 0;
        }
        if (brace == window.limit() || window.offset() + brace >= range.end()) {
            finish(brace, isInArray);
            return 0;
        }
        if (seen < 2 && learnsFraming) {
            framing = Framing.at(json, brace, isInArray);
        }
        if (rehearsal != null) {
            // Nothing of a record that will be skipped may reach a slot.
            rehearse(rehearsal, json, brace, isInArray);
        }
        position = parser.record(root, json, brace, window.limit());
        state = isInArray ? State.AFTER_ELEMENT : State.OUTSIDE_ARRAY;
        seen++;
        return 1;
    }

    private void rehearse(Slot skipper, byte[] json, int brace, boolean isInArray) {
        position = brace;
        state = isInArray ? State.AFTER_COMMA : State.OUTSIDE_ARRAY;
        parser.record(skipper, json, brace, window.limit());
    }

    /** The next record's brace, or its complement inside an array; or the limit if the file has no more. */
    private int findRecord(byte[] json) {
        State now = state;
        for (int at = position; ; at++) {
            at = Tokens.skipBlanks(json, at, window.limit());
            int next = json[at];
            if (next == '{' && now != State.AFTER_ELEMENT) {
                return now == State.OUTSIDE_ARRAY ? at : ~at;
            } else if (next == ',' && now == State.AFTER_ELEMENT) {
                now = State.AFTER_COMMA;
            } else if (next == '[' && now == State.OUTSIDE_ARRAY) {
                now = State.ARRAY_OPENED;
            } else if (next == ']' && (now == State.AFTER_ELEMENT || now == State.ARRAY_OPENED)) {
                now = State.OUTSIDE_ARRAY;
            } else if (at == window.limit() && window.isAtEnd() && now == State.OUTSIDE_ARRAY) {
                return at;
            } else if ((Words.get(json, at) & 0xFFFFFF) == 0xBFBBEF) {
                // A byte-order mark, left by joining files.
                at += 2;
            } else {
                throw Malformed.expected(now == State.AFTER_ELEMENT ? "',' or ']'" : "a JSON object", json, at);
            }
        }
    }

    private void finish(int next, boolean isInArray) {
        hasReachedEndOfFile = next == window.limit();
        if (!hasReachedEndOfFile
                && !learnsFraming
                && isInArray != requireNonNull(framing).isInArray()) {
            throw new SchemaSurprise("The file has records both inside and outside of arrays");
        }
        end = window.offset() + next;
    }

    private void recover(Malformed malformed) throws IOException {
        if (!window.isAtEnd() && malformed.position + LONGEST_WORD >= window.limit()) {
            isCut = true;
            margin = Math.min(2 * margin, MAX_MARGIN);
        } else if (rehearsal != null) {
            skipped++;
            isLost = true;
            position = Ascii.trimStart(window.bytes(), position, window.limit());
        } else if (malformed.position >= window.limit()) {
            throw window.error(window.limit(), "the file ends before its JSON does");
        } else {
            throw window.error(malformed.position, malformed.problem);
        }
    }

    private void moveOn() throws IOException {
        if (isLost) {
            Framing known = framing != null ? framing : new Framing("", state != State.OUTSIDE_ARRAY);
            int afterBrace = window.find(known.mark(), position);
            position = afterBrace < 0 ? window.limit() : afterBrace - 1;
            state = known.isInArray() && afterBrace >= 0 ? State.AFTER_COMMA : State.OUTSIDE_ARRAY;
            start = start < 0 ? window.offset() + position : start;
        } else {
            window.slide(position);
            position = 0;
        }
        isLost = false;
        isCut = false;
    }
}

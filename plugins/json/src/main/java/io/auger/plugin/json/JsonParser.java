package io.auger.plugin.json;

import io.auger.sdk.text.Words;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Checks one record after another, and hands their values to slots. Each method returns where its value ends. */
final class JsonParser {
    static final int MAX_DEPTH = 500;

    // Keys may be data, so there is a limit to how many are remembered. Those past it are only slower.
    private static final int MAX_REMEMBERED = 100_000;
    private static final int NULL_WORD = 0x6C6C756E;
    private static final int TRUE_WORD = 0x65757274;
    private static final long FALSE_WORD = 0x65736C6166L;
    private static final List<String> NON_FINITE = List.of("NaN", "Infinity", "-Infinity", "+Infinity");

    private final JsonOptions options;
    private final Slot anySkipped = new Slot(false);
    private int remembered;
    private int limit;
    // The second result of nextMember.
    private int valueStart;

    JsonParser(JsonOptions options) {
        this.options = options;
    }

    int record(Slot root, byte[] json, int brace, int windowLimit) {
        limit = windowLimit;
        return object(root, json, brace, 1);
    }

    private int value(Slot slot, byte[] json, int at, int depth) {
        int first = json[at];
        if (first == '"') {
            return string(slot, json, at);
        }
        if (first <= '9' && (first >= '0' || first == '-')) {
            return number(slot, json, at);
        }
        if (first == '{') {
            return object(slot, json, at, depth + 1);
        }
        return first == '[' ? array(slot, json, at, depth + 1) : word(slot, json, at, depth);
    }

    private int object(Slot slot, byte[] json, int start, int depth) {
        checkDepth(start, depth);
        if (slot.keys != null) {
            return entries(slot, slot.keys, json, start, depth);
        }
        long object = ++slot.objectCount;
        Prediction place = slot.opening;
        int at = start + 1;
        while (true) {
            Slot member;
            if (place.matches(json, at)) {
                member = place.next;
                at += place.length;
            } else {
                member = nextMember(slot, place, json, at);
                at = valueStart;
            }
            if (member == null) {
                break;
            }
            if (member.isWanted) {
                if (member.lastParentObject == object) {
                    member.onRepeat();
                }
                member.lastParentObject = object;
            }
            at = value(member, json, at, depth);
            place = member;
        }
        if (slot.isWanted) {
            slot.onObject(json, start, at);
        }
        return at;
    }

    /** Parses what the prediction missed, and teaches it. Returns null at the object's end. */
    private @Nullable Slot nextMember(Slot parent, Prediction place, byte[] json, int start) {
        int quote = keyStart(json, start, !(place instanceof Slot));
        if (json[quote] == '}') {
            valueStart = quote + 1;
            place.learn(json, start, valueStart, null);
            return null;
        }
        int close = Tokens.closingQuote(json, quote + 1, options.allowsAnyEscape());
        int keyEnd = Math.max(close, ~close);
        int afterColon = afterColon(json, keyEnd + 1);
        valueStart = json[afterColon] == ' ' ? afterColon + 1 : afterColon;
        Slot member = member(parent, json, quote + 1, keyEnd);
        // The shared slot follows members of any object, so it cannot know what their neighbours are.
        if (!anySkipped.equals(place)) {
            place.learn(json, start, valueStart, member);
        }
        return member;
    }

    private Slot member(Slot parent, byte[] json, int start, int end) {
        Slot member = parent.members == null ? null : parent.members.find(json, start, end);
        if (member != null) {
            return member;
        }
        member = orSkipped(parent.isWanted ? parent.member(Tokens.decode(json, start, end)) : null);
        if (remembered < MAX_REMEMBERED) {
            remembered++;
            if (parent.members == null) {
                parent.members = new KeyTable();
            }
            parent.members.add(Arrays.copyOfRange(json, start, end), member);
        }
        return member;
    }

    private Slot orSkipped(@Nullable Slot slot) {
        if (slot != null) {
            return slot;
        }
        if (remembered >= MAX_REMEMBERED) {
            return anySkipped;
        }
        remembered++;
        return new Slot(false);
    }

    private int entries(Slot slot, Slot keys, byte[] json, int start, int depth) {
        Slot values = element(slot);
        int at = keyStart(json, start + 1, true);
        while (json[at] != '}') {
            at = value(values, json, afterColon(json, string(keys, json, at)), depth);
            at = keyStart(json, at, false);
        }
        slot.onObject(json, start, at + 1);
        return at + 1;
    }

    /** The opening quote of the next key, or the object's closing brace. */
    private int keyStart(byte[] json, int at, boolean isFirst) {
        at = Tokens.skipBlanks(json, at, limit);
        if (json[at] == '}') {
            return at;
        }
        if (!isFirst) {
            if (json[at] != ',') {
                throw Malformed.expected("',' or '}'", json, at);
            }
            at = Tokens.skipBlanks(json, at + 1, limit);
        }
        if (json[at] != '"') {
            throw Malformed.expected("a name in double quotes", json, at);
        }
        return at;
    }

    private int afterColon(byte[] json, int at) {
        at = Tokens.skipBlanks(json, at, limit);
        if (json[at] != ':') {
            throw Malformed.expected("':'", json, at);
        }
        return at + 1;
    }

    private int array(Slot slot, byte[] json, int start, int depth) {
        checkDepth(start, depth);
        int at = start + 1;
        if (json[at] <= ' ' || json[at] == '/') {
            at = Tokens.skipBlanks(json, at, limit);
        }
        if (json[at] != ']') {
            Slot element = element(slot);
            while (true) {
                at = value(element, json, at, depth);
                if (json[at] != ',' && json[at] != ']') {
                    at = afterElement(json, at);
                }
                if (json[at] == ']') {
                    break;
                }
                at += json[at + 1] == ' ' ? 2 : 1;
            }
        }
        if (slot.isWanted) {
            slot.onArray(json, start, at + 1);
        }
        return at + 1;
    }

    private int afterElement(byte[] json, int at) {
        at = Tokens.skipBlanks(json, at, limit);
        if (json[at] != ',' && json[at] != ']') {
            throw Malformed.expected("',' or ']'", json, at);
        }
        return at;
    }

    private Slot element(Slot slot) {
        if (slot.element == null) {
            slot.element = orSkipped(slot.newElement());
        }
        return slot.element;
    }

    private int string(Slot slot, byte[] json, int start) {
        int close = Tokens.skipPlainText(json, start + 1);
        if (json[close] != '"') {
            close = Tokens.closingQuote(json, close, options.allowsAnyEscape());
        }
        int end = (close ^ (close >> 31)) + 1;
        if (slot.isWanted) {
            slot.onString(json, start, end, close < 0);
        }
        return end;
    }

    private int number(Slot slot, byte[] json, int start) {
        // Of the bytes that start a number, only the minus sign has this bit clear.
        int first = start + ((~json[start] >> 4) & 1);
        int end = Tokens.skipDigits(json, first);
        if (end == first) {
            return nonFinite(slot, json, start);
        }
        if (json[first] == '0' && end > first + 1) {
            throw new Malformed(first, "a number cannot have a leading zero. As text, it needs quotes");
        }
        if (json[end] == '.') {
            end = Tokens.requireDigits(json, end + 1);
        }
        if ((json[end] | ' ') == 'e') {
            end = Tokens.requireDigits(json, json[end + 1] == '-' || json[end + 1] == '+' ? end + 2 : end + 1);
        }
        if (slot.isWanted) {
            if (end == limit) {
                throw new Malformed(end, "the number may go on");
            }
            slot.onNumber(json, start, end);
        }
        return end;
    }

    private int word(Slot slot, byte[] json, int at, int depth) {
        long word = Words.get(json, at);
        if ((int) word == NULL_WORD) {
            if (slot.isWanted) {
                slot.onNull();
            }
            return at + 4;
        }
        if ((int) word == TRUE_WORD || (word & 0xFF_FFFF_FFFFL) == FALSE_WORD) {
            int end = json[at] == 't' ? at + 4 : at + 5;
            if (slot.isWanted) {
                slot.onBoolean(json, at, end);
            }
            return end;
        }
        int start = Tokens.skipBlanks(json, at, limit);
        return start > at ? value(slot, json, start, depth) : nonFinite(slot, json, at);
    }

    private int nonFinite(Slot slot, byte[] json, int at) {
        for (String word : NON_FINITE) {
            if (Tokens.startsWith(json, at, word)) {
                if (!options.allowsNanAndInfinity()) {
                    throw new Malformed(at, word + " is not JSON, and nanInf is off");
                }
                slot.onNumber(json, at, at + word.length());
                return at + word.length();
            }
        }
        throw Malformed.expected("a value", json, at);
    }

    private static void checkDepth(int at, int depth) {
        if (depth > MAX_DEPTH) {
            throw new Malformed(at, "objects and arrays are nested more than " + MAX_DEPTH + " deep");
        }
    }
}

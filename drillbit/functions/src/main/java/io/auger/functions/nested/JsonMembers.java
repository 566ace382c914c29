package io.auger.functions.nested;

import io.auger.sdk.column.BytesColumn;
import io.auger.sdk.text.Ascii;
import io.auger.sdk.text.JsonStrings;
import io.auger.udf.Bytes;
import java.util.Arrays;

/** Steps through the elements or members of a JSON value, which the engine has already found to be well formed. */
public final class JsonMembers {
    private final byte[] json;
    private final int end;
    private final boolean isObject;
    private int at;
    private int nameStart;
    private int nameEnd;
    private int valueStart;

    /** A value that is neither an array nor an object has no members. */
    JsonMembers(Bytes value) {
        json = value.array();
        end = value.end();
        isObject = isObject(value);
        at = isObject || isArray(value) ? value.start() + 1 : end;
    }

    public static boolean isObject(Bytes value) {
        return value.length() > 0 && value.array()[value.start()] == '{';
    }

    public static boolean isArray(Bytes value) {
        return value.length() > 0 && value.array()[value.start()] == '[';
    }

    boolean next() {
        skipSeparators();
        if (at >= end - 1) {
            return false;
        }
        if (isObject) {
            nameStart = at + 1;
            skipString();
            nameEnd = at - 1;
            skipSeparators();
        }
        valueStart = at;
        skipValue();
        return true;
    }

    void appendName(BytesColumn out) {
        JsonStrings.unescape(json, nameStart, nameEnd, out);
        out.endValue();
    }

    boolean isNamed(Bytes name, boolean ignoringCase) {
        boolean isPlain = true;
        for (int i = nameStart; i < nameEnd; i++) {
            isPlain &= json[i] != '\\';
        }
        if (isPlain && !ignoringCase) {
            return Arrays.equals(json, nameStart, nameEnd, name.array(), name.start(), name.end());
        }
        BytesColumn own = new BytesColumn();
        appendName(own);
        return ignoringCase
                ? own.string(0).equalsIgnoreCase(name.toString())
                : own.string(0).equals(name.toString());
    }

    boolean isNull() {
        return json[valueStart] == 'n';
    }

    void appendValue(BytesColumn out) {
        if (isNull()) {
            out.appendNull();
        } else {
            out.append(json, valueStart, at - valueStart);
        }
    }

    private void skipSeparators() {
        while (at < end && (json[at] == ',' || json[at] == ':' || Ascii.isBlank(json[at]))) {
            at++;
        }
    }

    private void skipString() {
        at++;
        while (at < end && json[at] != '"') {
            at += json[at] == '\\' ? 2 : 1;
        }
        at++;
    }

    private void skipValue() {
        int depth = 0;
        while (at < end - 1 && (depth > 0 || !(json[at] == ',' || Ascii.isBlank(json[at])))) {
            if (json[at] == '"') {
                skipString();
            } else {
                depth += json[at] == '{' || json[at] == '[' ? 1 : json[at] == '}' || json[at] == ']' ? -1 : 0;
                at++;
            }
        }
    }
}

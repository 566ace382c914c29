package io.auger.udf;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;

/** A text or binary argument: a view of the engine's memory, to be read during the call and neither kept nor changed. */
public final class Bytes {
    private byte[] array = {};
    private int start;
    private int length;
    private boolean isNull;

    public static Bytes of(byte[] content) {
        Bytes bytes = new Bytes();
        bytes.set(content, 0, content.length);
        return bytes;
    }

    public static Bytes of(String text) {
        return of(text.getBytes(UTF_8));
    }

    public void set(byte[] content, int from, int count) {
        array = content;
        move(from, count);
    }

    /** Views another range of the same array. */
    public void move(int from, int count) {
        start = from;
        length = count;
    }

    public void setNull(boolean value) {
        isNull = value;
    }

    public byte[] array() {
        return array;
    }

    public int start() {
        return start;
    }

    public int end() {
        return start + length;
    }

    public int length() {
        return length;
    }

    /** Only ever true in a function that accepts NULLs. */
    public boolean isNull() {
        return isNull;
    }

    public byte[] toArray() {
        return Arrays.copyOfRange(array, start, start + length);
    }

    /** The bytes as UTF-8 text. */
    @Override
    public String toString() {
        return new String(array, start, length, UTF_8);
    }
}

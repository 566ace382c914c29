package io.auger.functions.aggregate;

/** Doubles in an aggregate's slots. */
final class Slots {
    private Slots() {}

    static double get(long[] state, int at) {
        return Double.longBitsToDouble(state[at]);
    }

    static void set(long[] state, int at, double value) {
        state[at] = Double.doubleToRawLongBits(value);
    }

    static void increase(long[] state, int at, double amount) {
        set(state, at, get(state, at) + amount);
    }
}

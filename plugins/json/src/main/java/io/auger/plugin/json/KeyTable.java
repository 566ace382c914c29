package io.auger.plugin.json;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The slots of an object's members, by the bytes of their keys. */
final class KeyTable {
    private byte[][] keys = new byte[8][];
    private @Nullable Slot[] slots = new Slot[8];
    private int size;

    @Nullable
    Slot find(byte[] json, int start, int end) {
        return slots[place(json, start, end)];
    }

    void add(byte[] key, Slot slot) {
        if (++size > keys.length / 2) {
            grow();
        }
        put(key, slot);
    }

    private void put(byte[] key, @Nullable Slot slot) {
        int place = place(key, 0, key.length);
        keys[place] = key;
        slots[place] = slot;
    }

    private void grow() {
        byte[][] oldKeys = keys;
        @Nullable Slot[] oldSlots = slots;
        keys = new byte[oldKeys.length * 2][];
        slots = new Slot[keys.length];
        for (int i = 0; i < oldKeys.length; i++) {
            if (oldKeys[i] != null) {
                put(oldKeys[i], oldSlots[i]);
            }
        }
    }

    private int place(byte[] json, int start, int end) {
        int hash = 0;
        for (int at = start; at < end; at++) {
            hash = (hash + json[at]) * 0x9E3779B1;
        }
        int mask = keys.length - 1;
        int place = hash >>> Integer.numberOfLeadingZeros(mask);
        while (keys[place] != null && !Arrays.equals(keys[place], 0, keys[place].length, json, start, end)) {
            place = (place + 1) & mask;
        }
        return place;
    }
}

package io.auger.yarn.core;

/** A running NodeManager. Its label is empty if it has none. */
public record Host(String name, String rack, String label, long freeMb) {
    Host full() {
        return new Host(name, rack, label, 0);
    }
}

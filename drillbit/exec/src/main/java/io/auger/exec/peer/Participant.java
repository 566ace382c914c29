package io.auger.exec.peer;

import java.io.Serializable;

/** A Drillbit that takes part in a query. */
public record Participant(String id, String host, String rack, int threads) implements Serializable {}

package io.auger.yarn.core;

/** A Drillbit that ended unasked. A preemption, for one, is not its host's fault. */
public record Fault(String group, String host, long time, boolean blamesHost) {}

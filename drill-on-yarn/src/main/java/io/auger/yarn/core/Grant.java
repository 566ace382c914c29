package io.auger.yarn.core;

/** A container that YARN has granted for an ask, and in which nothing runs yet. */
public record Grant(String container, String host, long ask) {}

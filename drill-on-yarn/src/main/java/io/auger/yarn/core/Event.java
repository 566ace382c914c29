package io.auger.yarn.core;

/** Something that the operator may want to know. */
public record Event(long time, boolean isProblem, String text) {}

package org.apache.drill.exec.expr.holders;

/** Any holder. */
public interface ValueHolder {}

package org.apache.drill.exec.vector.complex.writer;

import org.apache.drill.exec.expr.holders.ScalarHolder;

/** What the writers of all scalar types have in common. */
public interface HolderWriter extends BaseWriter {
    void accept(ScalarHolder holder);
}

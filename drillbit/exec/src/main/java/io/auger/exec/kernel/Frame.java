package io.auger.exec.kernel;

import io.auger.plan.function.CallSite;
import io.auger.sdk.column.FlatColumn;

/** What a kernel works on. The fields are open so that generated code reads them directly. */
public final class Frame {
    /** A column for each argument; a constant has one row. */
    public final FlatColumn[] arguments;

    public final CallSite call;
    public Object prepared;
    public long[] slots = {};
    public Object[] states = {};

    Frame(CallSite call) {
        this.call = call;
        this.prepared = call;
        this.arguments = new FlatColumn[call.argumentCount()];
    }
}

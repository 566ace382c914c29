package io.auger.server.session;

import io.auger.plan.function.FunctionRegistry;
import io.auger.server.option.Options;
import io.auger.server.plugin.StorageRegistry;

/** What all sessions of a Drillbit share. */
public record Services(
        FunctionRegistry functions, io.auger.exec.Executor executor, StorageRegistry storage, Options systemOptions) {}

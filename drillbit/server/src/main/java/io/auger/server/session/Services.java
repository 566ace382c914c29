package io.auger.server.session;

import io.auger.plan.function.FunctionRegistry;
import io.auger.server.config.BootConfig;
import io.auger.server.option.Options;
import io.auger.server.plugin.StorageRegistry;
import io.auger.server.store.Store;
import io.auger.server.system.SystemTables;

/** What all sessions of a Drillbit share. */
public record Services(
        BootConfig boot,
        Store store,
        FunctionRegistry functions,
        io.auger.exec.Executor executor,
        StorageRegistry storage,
        Options systemOptions,
        SystemTables systemTables) {}

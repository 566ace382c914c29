package io.auger.server.session;

import io.auger.server.config.BootConfig;
import io.auger.server.foreman.Cluster;
import io.auger.server.foreman.QueryQueue;
import io.auger.server.option.Options;
import io.auger.server.plugin.StorageRegistry;
import io.auger.server.store.Store;
import io.auger.server.system.SystemTables;
import java.util.concurrent.ExecutorService;

/**
 * What all sessions of a Drillbit share.
 *
 * @param threads for work that may wait, or recurse as deeply as a plan is nested
 */
public record Services(
        BootConfig boot,
        Store store,

        io.auger.exec.Executor executor,
        StorageRegistry storage,
        Options systemOptions,
        SystemTables systemTables,
        Activity activity,
        Cluster cluster,
        QueryQueue queue,
        ExecutorService threads) {}

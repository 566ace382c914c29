package io.auger.cluster;

/** A service that runs beside a daemon's Drillbit. The daemon finds it with {@link java.util.ServiceLoader}. */
public interface Companion {
    /**
     * Called once the Drillbit is online.
     *
     * @param drain asks the daemon to stop gracefully, and returns at once
     */
    void accompany(ClusterDrillbit drillbit, Runnable drain);
}

package io.auger.sandbox;

/** One kind of server. To add one, implement this and list it in {@link Sandbox}. */
public interface Service {
    /** Starts it, and returns when it is ready. Those that are listed before it are running. */
    interface Starter {
        Service start(Sandbox sandbox) throws Exception;
    }

    /** Adds what Drillbits and clients need in order to use it. */
    void describe(Site site);

    void close();
}

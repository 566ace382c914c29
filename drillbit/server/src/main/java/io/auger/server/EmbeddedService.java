package io.auger.server;

/** Something that runs beside an embedded Drillbit, such as the web console. It is found by {@link ServiceLoader}. */
public interface EmbeddedService {
    /** Called on a thread of its own, so that no query waits for it. Returns what stops it. */
    Runnable start(Drillbit drillbit);
}

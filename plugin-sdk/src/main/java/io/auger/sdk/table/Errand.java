package io.auger.sdk.table;

import java.io.IOException;
import java.io.Serializable;

/** Reading other than a scan, such as finding a file's types, that is best done on the hosts of its data. */
public interface Errand<R extends Serializable> extends Split {
    /** @param plugin the plugin that asked for it, as it is on the Drillbit that runs it */
    R run(StoragePlugin plugin) throws IOException;
}

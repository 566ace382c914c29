package io.auger.plugin.file.service;

import io.auger.plugin.file.scan.FileSplit;
import io.auger.sdk.table.Split;
import java.util.List;

/** A split, with the URI of the file system that it is on. */
record LocatedSplit(String fileSystem, FileSplit files) implements Split {
    @Override
    public long bytes() {
        return files.bytes();
    }

    @Override
    public List<String> hosts() {
        return files.hosts();
    }

    @Override
    public List<String> racks() {
        return files.racks();
    }
}

package io.auger.plugin.file.service;

import io.auger.plugin.file.scan.FileSplit;
import io.auger.sdk.table.Split;

/** A split, with the URI of the file system that it is on. */
record LocatedSplit(String fileSystem, FileSplit files) implements Split.OfFiles {}

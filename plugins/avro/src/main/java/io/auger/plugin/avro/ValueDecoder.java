package io.auger.plugin.avro;

import java.io.IOException;
import org.apache.avro.io.Decoder;

/** Reads one value, and appends it to the column that it was made for, or passes over it. */
interface ValueDecoder {
    void read(Decoder in) throws IOException;
}

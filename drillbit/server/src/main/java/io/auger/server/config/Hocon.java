package io.auger.server.config;

import com.typesafe.config.ConfigException;
import com.typesafe.config.ConfigFactory;
import com.typesafe.config.ConfigParseOptions;
import io.auger.sdk.AugerException;
import java.nio.file.Path;
import java.util.Map;

/** Reads HOCON files. It is a class of its own so that the library loads only when there is a file. */
public final class Hocon {
    private Hocon() {}

    /** The file as maps, lists and scalars, over the system properties, which its substitutions may name. */
    public static Map<String, Object> read(Path file) {
        try {
            return ConfigFactory.parseFile(
                            file.toFile(), ConfigParseOptions.defaults().setAllowMissing(false))
                    .withFallback(ConfigFactory.systemProperties())
                    .resolve()
                    .root()
                    .unwrapped();
        } catch (ConfigException e) {
            throw new AugerException("Cannot read the configuration: " + e.getMessage(), e);
        }
    }
}

package io.auger.server.session;

import io.auger.server.catalog.Names;
import io.auger.server.option.Option;
import io.auger.server.option.Options;
import java.util.List;
import java.util.Map;

/** One session's user, default schema and options. */
public final class SessionState {
    private final Services services;
    private final String user;
    private final String id =
            Long.toHexString(java.util.concurrent.ThreadLocalRandom.current().nextLong());
    private final Options options;
    private volatile List<String> schema = List.of();

    public SessionState(Services services, String user, Map<String, String> properties) {
        this.services = services;
        this.user = user;
        this.options = new Options(services.systemOptions());
        String quote = properties.get("quoting_identifiers");
        if (quote != null) {
            options.set(Option.QUOTING.name(), quote);
        }
        String wanted = properties.getOrDefault("schema", "");
        if (!wanted.isEmpty()) {
            use(List.of(wanted));
        }
    }

    public Services services() {
        return services;
    }

    public String user() {
        return user;
    }

    public String id() {
        return id;
    }

    public char identifierQuote() {
        return ((String) options.get(Option.QUOTING)).charAt(0);
    }

    public Options options() {
        return options;
    }

    /** A plugin and perhaps one of its schemas; empty if none was chosen. */
    public List<String> schema() {
        return schema;
    }

    public void use(List<String> name) {
        schema = new Names(services.storage()).schema(schema, name).path();
    }
}

package io.auger.yarn.shared;

import com.typesafe.config.Config;
import com.typesafe.config.ConfigException;
import com.typesafe.config.ConfigFactory;
import com.typesafe.config.ConfigValue;
import io.auger.plan.node.Lists;
import io.auger.planner.bind.Suggestions;
import io.auger.sdk.AugerException;
import io.auger.yarn.core.Group;
import io.auger.yarn.core.Patience;
import io.auger.yarn.core.Size;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;

/** The settings below {@code drill.yarn}: system properties, over {@code drill-on-yarn.conf}, over the defaults. */
public final class YarnSettings {
    public static final String PREFIX = "drill.yarn";

    private static final Config DEFAULTS = ConfigFactory.parseResources(YarnSettings.class, "defaults.conf");
    private static final Size DEFAULT_SIZE = new Size(8192, 4);
    private static final Set<String> GROUP_KEYS =
            Set.of("name", "type", "count", "min", "max", "memory-mb", "vcores", "drillbit-label-expr");
    private static final Set<String> JVM_SIZES =
            Set.of("am.heap", "drillbit.heap", "drillbit.max-direct-memory", "drillbit.code-cache");

    /** Drill's keys for which there is nothing to set. */
    private static final Pattern NEEDLESS = Pattern.compile(
            "yarn\\.user|hadoop\\..*|client\\.poll-sec|.*\\.(disks|debug-launch)|am\\.tick-ms"
                    + "|drill-install\\.(conf-as-site|drill-key|site-key)|drillbit\\.(max-extra-nodes|disable-yarn-logs)|http\\.(session-max-idle-secs|docs-link)");

    private final Config config;

    /** @throws ConfigException with the file and line of a value that is malformed, as the other methods may */
    public YarnSettings(Path site) {
        Config all = ConfigFactory.systemProperties();
        for (String file : List.of("drill-on-yarn.conf", "doy-distrib.conf", "drill-override.conf")) {
            all = all.withFallback(ConfigFactory.parseFile(site.resolve(file).toFile()));
        }
        config = all.withFallback(DEFAULTS).resolve().getConfig(PREFIX);
        // The master reads these, and a fault is better found before it starts.
        DEFAULTS.getConfig(PREFIX).entrySet().forEach(entry -> {
            switch (entry.getValue().valueType()) {
                case NUMBER -> number(entry.getKey());
                case BOOLEAN -> flag(entry.getKey());
                case STRING -> text(entry.getKey());
                default -> config.getList(entry.getKey());
            }
        });
        if (flag("http.ssl-enabled")) {
            throw new AugerException(
                    "The master cannot serve HTTPS. Remove " + PREFIX + ".http.ssl-enabled to use HTTP");
        }
    }

    public String text(String key) {
        return config.getString(key).strip();
    }

    public int number(String key) {
        int number = config.getInt(key);
        if (number < 0) {
            throw new ConfigException.BadValue(config.getValue(key).origin(), PREFIX + "." + key, "it is negative");
        }
        return number;
    }

    public boolean flag(String key) {
        return config.getBoolean(key);
    }

    public List<String> tables() {
        return config.getStringList("locality.tables");
    }

    public Patience patience() {
        return new Patience(
                millis("locality.wait-secs"),
                deadline("drillbit.request-timeout-secs"),
                deadline("drillbit.register-timeout-secs"),
                deadline("drillbit.drain-timeout-secs"),
                millis("drillbit.stop-timeout-secs"),
                millis("drillbit.blacklist-secs"),
                millis("autoscale.queued-secs"),
                millis("autoscale.idle-secs"));
    }

    /**
     * @param maximum YARN's largest container, to which a size that is not set gives way
     * @param queueLabel the node label that the queue gives to a request with none
     */
    public List<Group> groups(Size maximum, String queueLabel) {
        String label = text("am.node-label-expr").isEmpty() ? queueLabel : text("am.node-label-expr");
        Size usual = new Size(
                number("drillbit.memory-mb") > 0
                        ? number("drillbit.memory-mb")
                        : Math.min(DEFAULT_SIZE.memoryMb(), maximum.memoryMb()),
                number("drillbit.vcores") > 0
                        ? number("drillbit.vcores")
                        : Math.min(DEFAULT_SIZE.vcores(), maximum.vcores()));
        Map<String, Group> groups = new LinkedHashMap<>();
        for (Config entry : config.getConfigList("cluster")) {
            Group group = group(entry.withFallback(ConfigFactory.parseMap(Map.of(
                    "name",
                    "tier-" + (groups.size() + 1),
                    "memory-mb",
                    usual.memoryMb(),
                    "vcores",
                    usual.vcores(),
                    "drillbit-label-expr",
                    label))));
            group.size().requireWithin(maximum, "A Drillbit");
            if (groups.put(group.name(), group) != null) {
                throw new AugerException("Two groups in " + PREFIX + ".cluster have the name " + group.name());
            }
        }
        if (groups.isEmpty()) {
            throw new AugerException(PREFIX + ".cluster lists no group of Drillbits");
        }
        if (groups.values().stream().anyMatch(group -> group.autoscaling() != null)
                && groups.values().stream()
                        .allMatch(group -> (group.autoscaling() == null
                                        ? group.count()
                                        : group.autoscaling().min())
                                == 0)) {
            throw new AugerException(
                    "Autoscaling needs one Drillbit that stays, to take the query that wakes the cluster. Raise a group's min");
        }
        return List.copyOf(groups.values());
    }

    public List<String> warnings() {
        Set<String> known = keysOf(DEFAULTS.getConfig(PREFIX));
        List<String> warnings = new ArrayList<>();
        for (String key : keysOf(config)) {
            if (JVM_SIZES.contains(key)) {
                warnings.add(PREFIX + "." + key + " is ignored: the JVM's sizes follow from memory-mb");
            } else if (!known.contains(key) && !NEEDLESS.matcher(key).matches()) {
                warnings.add("Unknown setting " + PREFIX + "." + key + Suggestions.didYouMean(key, known));
            }
        }
        config.getConfigList("cluster").stream()
                .flatMap(group -> keysOf(group).stream())
                .filter(key -> !GROUP_KEYS.contains(key))
                .forEach(key -> warnings.add("Unknown setting " + key + " in " + PREFIX + ".cluster"
                        + Suggestions.didYouMean(key, GROUP_KEYS)));
        return warnings;
    }

    /** All values by their full keys, but for keys and passwords. */
    public Map<String, Object> described() {
        Map<String, Object> values = new TreeMap<>();
        config.withoutPath("cluster")
                .entrySet()
                .forEach(entry -> values.put(
                        PREFIX + "." + entry.getKey(), entry.getValue().unwrapped()));
        List<? extends Config> groups = config.getConfigList("cluster");
        for (int i = 0; i < groups.size(); i++) {
            for (Map.Entry<String, ConfigValue> entry : groups.get(i).entrySet()) {
                values.put(
                        PREFIX + ".cluster." + i + "." + entry.getKey(),
                        entry.getValue().unwrapped());
            }
        }
        values.keySet().removeIf(YarnSettings::isConfidential);
        return values;
    }

    public static boolean isConfidential(String key) {
        return key.matches("(?i).*(password|secret|key).*");
    }

    private static Group group(Config entry) {
        int min = entry.hasPath("min") ? entry.getInt("min") : 1;
        return new Group(
                entry.getString("name"),
                entry.getString("drillbit-label-expr").strip(),
                entry.hasPath("count") ? entry.getInt("count") : min,
                entry.hasPath("min") || entry.hasPath("max") ? new Group.Range(min, entry.getInt("max")) : null,
                new Size(entry.getInt("memory-mb"), entry.getInt("vcores")),
                0);
    }

    private long millis(String key) {
        return TimeUnit.SECONDS.toMillis(number(key));
    }

    /** Zero means none. */
    private long deadline(String key) {
        return number(key) == 0 ? Long.MAX_VALUE : millis(key);
    }

    private static Set<String> keysOf(Config config) {
        return new TreeSet<>(Lists.map(config.entrySet(), Map.Entry::getKey));
    }
}

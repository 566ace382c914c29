package io.auger.server.udf;

import com.typesafe.config.Config;
import com.typesafe.config.ConfigException;
import com.typesafe.config.ConfigFactory;
import io.auger.plan.function.FunctionSet;
import io.auger.sdk.AugerException;
import io.auger.udf.FunctionLibrary;
import java.util.List;
import java.util.function.Consumer;
import org.apache.drill.exec.expr.annotations.FunctionTemplate;
import org.jspecify.annotations.Nullable;

/** Reads the functions of one jar. A class that breaks a rule is left out and reported. */
public final class FunctionScan {
    public static final String MARKER = "drill-module.conf";
    private static final String PACKAGES = "drill.classpath.scanning.packages";

    private final ClassLoader loader;
    private final FunctionSet functions;
    private final Consumer<String> report;

    public FunctionScan(ClassLoader loader, FunctionSet functions, Consumer<String> report) {
        this.loader = loader;
        this.functions = functions;
        this.report = report;
    }

    /** Adds the plain methods that a {@link FunctionLibrary} lists. */
    public void readLibrary(String className) {
        attempt(className, () -> {
            FunctionLibrary library = Class.forName(className, true, loader)
                    .asSubclass(FunctionLibrary.class)
                    .getConstructor()
                    .newInstance();
            library.classes().forEach(listed -> attempt(listed.getName(), () -> functions.read(listed)));
        });
    }

    /** Adds the Drill-style and Hive functions among some classes, in the packages that the marker file names. */
    public void readModule(String marker, List<String> classNames) {
        List<String> packages;
        try {
            Config module = ConfigFactory.parseString(marker)
                    .withFallback(ConfigFactory.systemProperties())
                    .resolve();
            packages = module.hasPath(PACKAGES) ? module.getStringList(PACKAGES) : List.of();
        } catch (ConfigException e) {
            report.accept(MARKER + " cannot be read: " + e.getMessage());
            return;
        }
        for (String name : classNames) {
            if (packages.stream().anyMatch(prefix -> name.startsWith(prefix + "."))) {
                attempt(name, () -> readTemplate(Class.forName(name, false, loader)));
            }
        }
    }

    private void readTemplate(Class<?> candidate) throws ReflectiveOperationException {
        if (HiveFunction.isOne(candidate)) {
            functions.define(HiveFunction.definition(candidate, functions.idOf(candidate.getName())));
        }
        FunctionTemplate template = candidate.getAnnotation(FunctionTemplate.class);
        if (template == null) {
            return;
        }
        String fault = attempt(
                candidate.getName(),
                () -> functions.define(DrillFunction.of(candidate).definition(functions.idOf(candidate.getName()))));
        if (fault != null) {
            DrillFunction.namesOf(template).forEach(name -> functions.refuse(name, fault));
        }
    }

    private interface Step {
        void run() throws ReflectiveOperationException;
    }

    /** Returns what it reported, if the step failed. */
    private @Nullable String attempt(String className, Step step) {
        try {
            step.run();
            return null;
        } catch (ReflectiveOperationException | RuntimeException | LinkageError e) {
            String fault = "Class " + className + ": "
                    + (e instanceof AugerException ? e.getMessage() : "it cannot be loaded: " + e);
            report.accept(fault);
            return fault;
        }
    }
}

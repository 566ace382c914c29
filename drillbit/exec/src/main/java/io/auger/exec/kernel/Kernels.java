package io.auger.exec.kernel;

import io.auger.plan.expression.Invocation;
import io.auger.plan.function.FunctionRegistry;
import io.auger.plan.function.Overload;
import java.util.Arrays;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.codehaus.commons.compiler.CompileException;
import org.codehaus.janino.SimpleCompiler;

/**
 * Compiles kernels, once for each shape: a method, and which of its arguments are constant. Constants' values are not
 * part of the shape, so a new query mostly runs code that the JIT has already compiled.
 */
public final class Kernels {
    private final FunctionRegistry functions;
    // Kept by the function's class, so that a dropped jar's kernels go with it.
    private final ClassValue<Map<String, Kernel>> compiled;
    private final Queue<Runnable> cleanups = new ConcurrentLinkedQueue<>();

    public Kernels(FunctionRegistry functions) {
        this(functions, new ClassValue<>() {
            @Override
            protected Map<String, Kernel> computeValue(Class<?> owner) {
                return new ConcurrentHashMap<>();
            }
        });
    }

    private Kernels(FunctionRegistry functions, ClassValue<Map<String, Kernel>> compiled) {
        this.functions = functions;
        this.compiled = compiled;
    }

    /** The same kernels, for a run that calls {@link #cleanUp} when it ends. */
    public Kernels forOneRun() {
        return new Kernels(functions, compiled);
    }

    void atEnd(Runnable cleanup) {
        cleanups.add(cleanup);
    }

    /** Lets the functions that were bound release what they hold. */
    public void cleanUp() {
        for (Runnable cleanup = cleanups.poll(); cleanup != null; cleanup = cleanups.poll()) {
            cleanup.run();
        }
    }

    public BoundFunction bind(Invocation call) {
        return new BoundFunction(this, call);
    }

    Overload overload(String id) {
        return functions.byId(id);
    }

    Kernel compile(Overload overload, boolean[] constant) {
        return compiled.get(overload.method().getDeclaringClass())
                .computeIfAbsent(
                        overload.id() + Arrays.toString(constant),
                        shape -> load(overload, new KernelSource(overload, constant)));
    }

    /** A loop links to its function and to the engine, which the function's own loader need not see. */
    private static ClassLoader withEngine(ClassLoader function) {
        ClassLoader engine = Kernel.class.getClassLoader();
        return function == engine
                ? engine
                : new ClassLoader(function) {
                    @Override
                    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
                        boolean isEngines = name.startsWith("io.auger.exec.") || name.startsWith("io.auger.plan.");
                        return (isEngines ? engine : function).loadClass(name);
                    }
                };
    }

    private static Kernel load(Overload overload, KernelSource source) {
        SimpleCompiler compiler = new SimpleCompiler();
        compiler.setParentClassLoader(
                withEngine(overload.method().getDeclaringClass().getClassLoader()));
        String text = source.text();
        try {
            compiler.cook(text);
            return compiler.getClassLoader()
                    .loadClass(source.className())
                    .asSubclass(Kernel.class)
                    .getConstructor()
                    .newInstance();
        } catch (CompileException | ReflectiveOperationException e) {
            throw new IllegalStateException(
                    "Cannot compile a loop for " + overload.id() + ": " + e.getMessage() + "\n" + text, e);
        }
    }
}

package io.auger.sandbox;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.apache.hadoop.util.ShutdownHookManager;

/** What {@code bin/sandbox} runs until it is told to stop. Its arguments are a directory and further services. */
public final class SandboxMain {
    /** Above that of the hook which closes Hadoop's file systems. */
    private static final int HOOK_PRIORITY = 100;

    private SandboxMain() {}

    public static void main(String[] arguments) throws InterruptedException {
        try {
            Sandbox sandbox = Sandbox.start(
                    Path.of(arguments[0]), Set.copyOf(List.of(arguments).subList(1, arguments.length)));
            ShutdownHookManager.get().addShutdownHook(sandbox::close, HOOK_PRIORITY);
        } catch (IllegalArgumentException e) {
            System.err.println(e.getMessage());
            System.exit(1);
        } catch (Exception | LinkageError e) {
            e.printStackTrace();
            System.exit(1);
        }
        // The script waits for this line.
        System.out.println("The sandbox is ready");
        Thread.currentThread().join();
    }
}

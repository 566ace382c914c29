package io.auger.shell;

import io.auger.jdbc.WaitListener;
import java.io.PrintStream;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;

/** Shows a bar on the terminal while the shell waits for a long query, and wipes it before anything else is printed. */
final class ProgressLine implements WaitListener {
    private static final long PATIENCE_NANOS = TimeUnit.SECONDS.toNanos(1);
    private static final long REDRAW_NANOS = TimeUnit.MILLISECONDS.toNanos(200);
    private static final int BAR_WIDTH = 30;
    private static final String WIPE = "\r\033[K";

    private final PrintStream terminal;
    private @Nullable DoubleSupplier progress;
    private long startNanos;
    private boolean isShown;

    ProgressLine(PrintStream terminal) {
        this.terminal = terminal;
        Thread painter = new Thread(
                () -> {
                    while (true) {
                        LockSupport.parkNanos(REDRAW_NANOS);
                        draw();
                    }
                },
                "auger-shell-progress");
        painter.setDaemon(true);
        painter.start();
    }

    @Override
    public synchronized void waiting(long queryStartNanos, DoubleSupplier queryProgress) {
        startNanos = queryStartNanos;
        progress = queryProgress;
    }

    @Override
    public synchronized void resumed() {
        progress = null;
        if (isShown) {
            terminal.print(WIPE);
            terminal.flush();
            isShown = false;
        }
    }

    private synchronized void draw() {
        long elapsed = System.nanoTime() - startNanos;
        if (progress == null || elapsed < PATIENCE_NANOS) {
            return;
        }
        int percent = (int) Math.max(0, Math.min(99, 100 * progress.getAsDouble()));
        int filled = percent * BAR_WIDTH / 100;
        terminal.print(WIPE + "[" + "#".repeat(filled) + "-".repeat(BAR_WIDTH - filled) + "] " + percent + "%  "
                + TimeUnit.NANOSECONDS.toSeconds(elapsed) + " s  (Ctrl-C cancels)");
        terminal.flush();
        isShown = true;
    }
}

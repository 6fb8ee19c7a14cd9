package org.tactus.cli;

import java.io.PrintWriter;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.tactus.report.TextReport;
import org.tactus.verifier.Monitor;

/**
 * Keeps one line on a terminal up to date during a long run. Ctrl+C cancels the search, and the process then waits for
 * the report, so that the verdicts reached so far are not lost.
 */
final class Progress implements Monitor, AutoCloseable {
    private static final long QUIET_NANOS = TimeUnit.SECONDS.toNanos(1);
    private static final int WIDTH = 79;
    private static final String ERASE_LINE = "\r\u001b[K";

    /** Java cannot tell whether standard error is a terminal, so the start script says. */
    private final boolean terminal = Boolean.getBoolean("tactus.terminal");

    private final PrintWriter err;
    private final long start = System.nanoTime();
    private final CountDownLatch reported = new CountDownLatch(1);
    private final Thread hook = new Thread(this::cancelAndWait);
    private volatile boolean cancelled;
    private String subject = "preparing";
    private boolean shown;

    Progress(PrintWriter err) {
        this.err = err;
        Runtime.getRuntime().addShutdownHook(hook);
    }

    private void cancelAndWait() {
        cancelled = true;
        try {
            if (!reported.await(5, TimeUnit.SECONDS)) {
                err.println("tactus: error: the work did not stop in time, so there is no report");
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public synchronized void started(String name, int index, int count) {
        subject = "[" + (index + 1) + "/" + count + "] " + name;
        progressed("starting");
    }

    @Override
    public synchronized void progressed(String status) {
        long elapsed = System.nanoTime() - start;
        if (terminal && elapsed > QUIET_NANOS) {
            String line =
                    TextReport.printable(TimeUnit.NANOSECONDS.toSeconds(elapsed) + " s  " + subject + ": " + status);
            err.print(ERASE_LINE + line.substring(0, Math.min(line.length(), WIDTH)));
            err.flush();
            shown = true;
        }
    }

    @Override
    public boolean isCancelled() {
        return cancelled;
    }

    synchronized void erase() {
        if (shown) {
            err.print(ERASE_LINE);
            err.flush();
            shown = false;
        }
    }

    @Override
    public void close() {
        erase();
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException e) {
            reported.countDown(); // the hook is running
        }
    }
}

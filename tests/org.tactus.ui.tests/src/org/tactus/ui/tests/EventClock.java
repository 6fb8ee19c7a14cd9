package org.tactus.ui.tests;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.eclipse.swt.widgets.Display;

/** Dispatches the workbench's events, and keeps the longest time for which one held the UI thread. */
final class EventClock {
    private long longest;

    void dispatchFor(long millis) {
        Instant end = Instant.now().plusMillis(millis);
        dispatchUntil(() -> Instant.now().isAfter(end));
    }

    /** Returns the milliseconds that it took. */
    long dispatchUntil(BooleanSupplier done) {
        long start = System.nanoTime();
        while (timed(Display.getCurrent()::readAndDispatch) || !done.getAsBoolean() && rest()) {
            assertTrue(System.nanoTime() - start < Duration.ofMinutes(3).toNanos(), "It never ends");
        }
        return (System.nanoTime() - start) / 1_000_000;
    }

    void time(Runnable event) {
        timed(() -> {
            event.run();
            return true;
        });
    }

    long longestMillis() {
        return longest / 1_000_000;
    }

    private static boolean rest() {
        LockSupport.parkNanos(200_000);
        return true;
    }

    private boolean timed(BooleanSupplier event) {
        long start = System.nanoTime();
        boolean busy = event.getAsBoolean();
        longest = Math.max(longest, System.nanoTime() - start);
        return busy;
    }
}

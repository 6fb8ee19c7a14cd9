package org.tactus.tests.fuzz;

import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import org.tactus.verifier.Monitor;

/** Cancels the few verifications that would take most of a campaign's time. It counts processor time, so a busy machine cancels no more. */
final class Patience implements Monitor {
    private static final Duration LIMIT = Duration.ofMillis(250);
    private static final Duration BETWEEN_LOOKS = Duration.ofMillis(20);
    private static final OperatingSystemMXBean SYSTEM =
            ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);

    private final long start = SYSTEM.getProcessCpuTime();
    private volatile long lastLook = System.nanoTime();
    private volatile boolean over;

    @Override
    public boolean isCancelled() {
        if (System.nanoTime() - lastLook > BETWEEN_LOOKS.toNanos()) {
            lastLook = System.nanoTime();
            over = SYSTEM.getProcessCpuTime() - start > LIMIT.toNanos();
        }
        return over;
    }
}

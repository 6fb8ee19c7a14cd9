package org.tactus.engine.symbolic;

import com.github.javabdd.BDDFactory;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.time.Duration;
import java.util.BitSet;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import org.tactus.engine.Checkpoint;

/**
 * Dynamic reordering by Rudell's sifting, in which the two variables of a latch move together. It may take as much time as all
 * other work has taken, and a little more. Both are processor time, so a busy machine finds as good an order as an idle one.
 *
 * <p>JavaBDD's sifting calls nobody back. So it runs on a second thread while this one waits, and is cut short through the
 * one setting that it reads before each variable: with no room to grow, it leaves the remaining variables where they are.
 */
final class Sifting {
    private static final Duration ADVANCE = Duration.ofMillis(300);
    private static final Duration POLL = Duration.ofMillis(5);
    private static final int CEILING = 1 << 24;
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    private final BDDFactory factory;
    private final BitSet boundToNext = new BitSet();
    /** Each formula of CTL brings a new thread to the same nodes. */
    private Thread worker = Thread.currentThread();

    private long workerTime = THREADS.getCurrentThreadCpuTime();
    private long otherWork;
    private long spent;
    private volatile int rounds;

    Sifting(BDDFactory factory) {
        this.factory = factory;
        factory.setMaxNodeNum(CEILING);
        factory.setMaxIncrease(CEILING / 2);
    }

    /** Keeps a variable just above the one with the next number. */
    void bind(int variable) {
        boundToNext.set(variable);
    }

    /** Before it moves anything, JavaBDD spends about so many nanoseconds on finding which variables interact. */
    boolean isAffordable(int roots) {
        long variables = factory.varNum();
        long preparation = variables * (factory.getNodeNum() + (roots + 2 * variables) * variables / 2);
        return ADVANCE.toNanos() / 4 + 4 * preparation < allowance();
    }

    void run(Checkpoint checkpoint) {
        declareBlocks();
        long allowed = allowance();
        Thread waiting = Thread.currentThread();
        AtomicLong sifter = new AtomicLong();
        CompletableFuture<Long> sifted = CompletableFuture.supplyAsync(this::sift, work -> {
            Thread thread = new Thread(work, "tactus-sifting");
            sifter.set(thread.getId());
            thread.start();
        });
        sifted.whenComplete((time, failure) -> LockSupport.unpark(waiting));
        try {
            while (!sifted.isDone() && THREADS.getThreadCpuTime(sifter.get()) < allowed) {
                checkpoint.pass();
                LockSupport.parkNanos(POLL.toNanos());
            }
        } finally {
            factory.setMaxIncrease(CEILING);
            spent += await(sifted);
            factory.setMaxIncrease(CEILING / 2);
            rounds++;
        }
    }

    int rounds() {
        return rounds;
    }

    /** On a thread of its own. Returns the time that it took. */
    private long sift() {
        factory.reorder(BDDFactory.REORDER_SIFT);
        return THREADS.getCurrentThreadCpuTime();
    }

    private long allowance() {
        long now = THREADS.getCurrentThreadCpuTime();
        otherWork += worker == Thread.currentThread() ? now - workerTime : now;
        worker = Thread.currentThread();
        workerTime = now;
        return ADVANCE.toNanos() + otherWork - spent;
    }

    /** From the bottom up, since JavaBDD searches its list of blocks from the top. */
    private void declareBlocks() {
        factory.clearVarBlocks();
        for (int level = factory.varNum() - 1; level >= 0; level--) {
            int last = factory.level2Var(level);
            boolean pair = last > 0 && boundToNext.get(last - 1);
            factory.addVarBlock(pair ? last - 1 : last, last, true);
            level -= pair ? 1 : 0;
        }
    }

    private static long await(CompletableFuture<Long> work) {
        try {
            return work.join();
        } catch (CompletionException e) {
            if (e.getCause() instanceof OutOfMemoryError exhausted) {
                throw exhausted;
            }
            throw e;
        }
    }
}

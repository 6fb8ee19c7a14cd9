package org.tactus.engine.portfolio;

import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import org.eclipse.jdt.annotation.Nullable;
import org.tactus.engine.Checkpoint;
import org.tactus.engine.Outcome;
import org.tactus.engine.Search;
import org.tactus.engine.evidence.EvidenceException;
import org.tactus.engine.refinement.CtlRefinement;
import org.tactus.engine.refinement.Exploration;

/** One engine on a thread of its own. It computes only while it holds one of the cores, which the racers pass around. */
final class Racer {

    private static final Duration PATIENCE = Duration.ofMillis(200);

    private final Entry entry;
    private final Cores.Seat seat;
    private final Thread thread;

    private volatile boolean cancelled;
    private volatile boolean yieldRequested;
    private volatile boolean finished;
    private volatile @Nullable Search search;

    // These are published by the write to finished.
    private Outcome outcome = new Outcome.Stopped(0);
    private int framesCleared;
    private Map<String, Long> counters = Map.of();
    private Optional<Exploration> exploration = Optional.empty();
    private @Nullable Throwable failure;

    /** The thread that creates a racer is unparked when the racer finishes. */
    Racer(Entry entry, Function<Checkpoint, Search> factory, Cores cores) {
        this.entry = entry;
        seat = cores.seat(entry.share());
        Thread supervisor = Thread.currentThread();
        thread = new Thread(() -> race(factory, supervisor), "tactus-" + entry.engine());
        thread.setDaemon(true);
    }

    void start() {
        thread.start();
    }

    /** Lets a racer that waits for a core have this one's. */
    void requestYield() {
        yieldRequested = true;
    }

    void cancel() {
        cancelled = true;
    }

    /** Waits for the thread to end, even if the caller is interrupted. One that is slow to stop is left to end alone. */
    void join() {
        long start = System.nanoTime();
        boolean interrupted = false;
        while (thread.isAlive() && !(entry.slowToStop() && System.nanoTime() - start >= PATIENCE.toNanos())) {
            try {
                thread.join(PATIENCE.toMillis());
            } catch (InterruptedException e) {
                interrupted = true;
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    boolean checksItself() {
        return entry.checksItself();
    }

    boolean isFinished() {
        return finished;
    }

    /** The engine, from when it is set up until it ends. */
    Optional<Search> search() {
        Search running = search;
        return running == null ? Optional.empty() : Optional.of(running);
    }

    boolean hasAnswer() {
        return search().filter(Search::hasAnswer).isPresent();
    }

    /** A few words, or none if the engine is not at work. */
    String progress() {
        return search().map(Search::progress).orElse("");
    }

    /** What the racer found, which is nothing until it has finished. A fault in the engine is thrown here. */
    Decision decision() {
        if (!finished) {
            return new Decision(new Outcome.Stopped(0), entry.engine(), Map.of(), Optional.empty());
        } else if (failure instanceof EvidenceException wrong) {
            throw wrong;
        } else if (failure != null) {
            throw new IllegalStateException("the engine " + entry.engine() + " failed", failure);
        }
        return new Decision(outcome, entry.engine(), counters, exploration);
    }

    /** How many frames a finished racer cleared. */
    int framesCleared() {
        return finished ? framesCleared : 0;
    }

    private void race(Function<Checkpoint, Search> factory, Thread supervisor) {
        seat.take();
        try {
            run(factory.apply(this::checkpoint));
        } catch (Checkpoint.Cancelled e) {
            outcome = new Outcome.Stopped(framesCleared);
        } catch (OutOfMemoryError e) {
            outcome = new Outcome.OutOfMemory();
        } catch (RuntimeException | Error e) {
            failure = e;
        } finally {
            finished = true;
            seat.leave();
            LockSupport.unpark(supervisor);
        }
    }

    private void run(Search started) {
        search = started;
        try {
            outcome = started.run();
        } finally {
            // Letting go of the search frees its memory for the others.
            search = null;
            framesCleared = started.framesCleared();
            counters = started.counters();
            if (started instanceof CheckedRefinement refinement) {
                exploration = Optional.of(refinement.exploration());
            } else if (started instanceof CtlRefinement refinement) {
                exploration = Optional.of(refinement.exploration());
            }
        }
    }

    private void checkpoint() {
        if (yieldRequested) {
            seat.offer();
            yieldRequested = false;
        }
        if (cancelled) {
            throw new Checkpoint.Cancelled();
        }
    }
}

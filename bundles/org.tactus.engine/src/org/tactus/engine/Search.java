package org.tactus.engine;

import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** One engine at work on one problem. Other threads may watch it through {@link #framesCleared} and {@link #progress}. */
public interface Search {
    /**
     * What a search may use.
     *
     * @param bound the most transitions that a counterexample may have, or {@link #UNBOUNDED}
     * @param bytes roughly how much memory its solvers may take
     */
    record Limits(int bound, long bytes, Checkpoint checkpoint, Set<Technique> without) {
        public static final int UNBOUNDED = Integer.MAX_VALUE;

        public Limits(int bound, long bytes, Checkpoint checkpoint) {
            this(bound, bytes, checkpoint, Set.of());
        }

        public boolean allows(Technique technique) {
            return !without.contains(technique);
        }

        /** The time starts now. */
        public Limits within(Duration time) {
            long deadline = System.nanoTime() + time.toNanos();
            Checkpoint timed = () -> {
                checkpoint.pass();
                if (System.nanoTime() > deadline) {
                    throw new Checkpoint.Cancelled();
                }
            };
            return new Limits(bound, bytes, timed, without);
        }

        public Limits withBound(int transitions) {
            return new Limits(transitions, bytes, checkpoint, without);
        }
    }

    /** Searches until there is an outcome, whose evidence is still unchecked, or until the checkpoint cancels. */
    Outcome run();

    /** The number of frames, from the first, that are known to have no bad state. */
    int framesCleared();

    /** Whether it knows the answer, and only its evidence is left to make and check. Any thread may ask. */
    default boolean hasAnswer() {
        return false;
    }

    /**
     * A search for another thread that works for this one, which will then end sooner. Its own outcome means nothing. Any thread
     * may ask.
     */
    default Optional<Search> assistant(Limits limits) {
        return Optional.empty();
    }

    /** A few words on how far the search is. */
    String progress();

    /** Statistics, to be read once {@link #run} has ended. */
    Map<String, Long> counters();
}

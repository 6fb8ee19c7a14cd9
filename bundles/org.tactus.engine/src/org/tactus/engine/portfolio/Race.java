package org.tactus.engine.portfolio;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tactus.engine.Checkpoint;
import org.tactus.engine.Outcome;
import org.tactus.engine.Search;

/** Runs engines side by side until one settles the problem, all have ended, or the caller stops them. */
final class Race {
    private static final Duration TIME_SLICE = Duration.ofMillis(10);

    /** How long the others may go on looking for a counterexample that is known to be shortest. */
    private static final Duration WAIT_FOR_SHORTER = Duration.ofMillis(200);

    /** How long the others may go on looking for a proof once the bound is cleared. */
    private static final Duration WAIT_FOR_PROOF = Duration.ofSeconds(5);

    /** What is no counterexample, the least useful first. */
    private static final List<Class<? extends Outcome>> RANKING = List.of(
            Outcome.OutOfMemory.class,
            Outcome.Stopped.class,
            Outcome.TooLong.class,
            Outcome.Bounded.class,
            Outcome.NoFairRun.class,
            Outcome.Labelled.class,
            Outcome.Proved.class);

    private record Reserve(Racer racer, Duration after, BooleanSupplier wanted) {}

    private final List<Racer> racers = new ArrayList<>();
    private final List<Reserve> reserves = new ArrayList<>();
    private final int threads;
    private final Cores cores;
    private final Supervision supervision;
    private boolean checked;

    Race(int threads, Supervision supervision) {
        this.threads = threads;
        cores = new Cores(threads);
        this.supervision = supervision;
    }

    /** If there are fewer cores than engines, the engines that entered first each keep one, and the rest share the last. */
    void enter(Entry entry, Function<Checkpoint, Search> factory) {
        Racer racer = new Racer(entry, factory, cores);
        if (entry.after().isZero()) {
            racers.add(racer);
        } else {
            reserves.add(new Reserve(racer, entry.after(), () -> true));
        }
    }

    /** Enters an {@link Search#assistant} to the engine that entered last from the start, once that is set up. */
    void enterAssistant(Entry entry, Function<Checkpoint, Search.Limits> limits) {
        Racer leader = racers.get(racers.size() - 1);
        Function<Checkpoint, Search> factory = checkpoint -> new Finishing(
                leader.search()
                        .flatMap(search -> search.assistant(limits.apply(checkpoint)))
                        .orElseThrow(Checkpoint.Cancelled::new),
                outcome -> new Outcome.Stopped(0));
        reserves.add(new Reserve(
                new Racer(entry, factory, cores),
                entry.after(),
                () -> leader.search().isPresent()));
    }

    /** The best decision, still unchecked. Only a cancelled operation on BDDs may outlive this call. */
    Decision run() {
        try {
            racers.forEach(Racer::start);
            supervise();
        } finally {
            racers.forEach(Racer::cancel);
            // None must wait for a core only to learn that it is cancelled.
            cores.add(racers.size());
            racers.forEach(Racer::join);
        }
        Racer best = best();
        checked = best.checksItself();
        Decision decision = best.decision();
        if (decision.outcome() instanceof Outcome.Counterexample found && found.transitions() == framesCleared()) {
            return decision.with(found.asShortest());
        }
        return decision.outcome() instanceof Outcome.Stopped
                ? decision.with(new Outcome.Stopped(framesCleared()))
                : decision;
    }

    /** Whether the winner has checked its own evidence, once the race is over. */
    boolean isChecked() {
        return checked;
    }

    private Racer best() {
        return racers.stream()
                .max(Comparator.comparingInt(
                                (Racer racer) -> worth(racer.decision().outcome()))
                        .thenComparingInt(Racer::framesCleared))
                .orElseThrow();
    }

    /** How many frames some engine cleared, once the race is over. */
    int framesCleared() {
        return racers.stream().mapToInt(Racer::framesCleared).max().orElse(0);
    }

    private void supervise() {
        long start = System.nanoTime();
        long deadline = Long.MAX_VALUE;
        while (!supervision.shouldStop(this::progress)) {
            long elapsed = System.nanoTime() - start;
            boolean running = false;
            for (Racer racer : racers) {
                if (racer.isFinished()) {
                    deadline = Math.min(deadline, deadlineAfter(racer.decision().outcome(), elapsed));
                } else {
                    running = true;
                }
            }
            if (!running && deadline == Long.MAX_VALUE && hasRunOutOfMemory()) {
                // Nothing is left to wait for, so the clock jumps to the next reserve.
                OptionalLong due = nextReserve();
                running = due.isPresent();
                long skipped = Math.max(0, due.orElse(0) - elapsed);
                start -= skipped;
                elapsed += skipped;
            }
            if (!running || elapsed >= deadline) {
                return;
            }
            tendReserves(elapsed);
            LockSupport.parkNanos(TIME_SLICE.toNanos());
            if (cores.isWaitedFor()) {
                byPrecedence().skip(threads - 1).forEach(Racer::requestYield);
            }
        }
    }

    /** An engine that needs less may still decide the problem, unless its counterexample is known to be too long. */
    private boolean hasRunOutOfMemory() {
        List<Outcome> outcomes =
                racers.stream().map(racer -> racer.decision().outcome()).toList();
        return outcomes.stream().anyMatch(Outcome.OutOfMemory.class::isInstance)
                && outcomes.stream().noneMatch(Outcome.TooLong.class::isInstance);
    }

    /** When the first is due that has not joined yet. */
    private OptionalLong nextReserve() {
        return reserves.stream()
                .filter(reserve -> reserve.wanted().getAsBoolean() && !racers.contains(reserve.racer()))
                .mapToLong(reserve -> reserve.after().toNanos())
                .min();
    }

    /** An engine that has the answer goes before those that still search. */
    private Stream<Racer> byPrecedence() {
        List<Racer> answering = racers.stream().filter(Racer::hasAnswer).toList();
        return Stream.concat(answering.stream(), racers.stream()).distinct();
    }

    /** Starts those that are due, and cancels an assistant whose leader has ended. */
    private void tendReserves(long elapsed) {
        for (Reserve reserve : reserves) {
            if (!reserve.wanted().getAsBoolean()) {
                racers.stream().filter(reserve.racer()::equals).forEach(Racer::cancel);
            } else if (elapsed >= reserve.after().toNanos() && !racers.contains(reserve.racer())) {
                racers.add(reserve.racer());
                reserve.racer().start();
            }
        }
    }

    private static long deadlineAfter(Outcome outcome, long now) {
        if (outcome instanceof Outcome.Counterexample found) {
            return found.shortest() ? now : now + WAIT_FOR_SHORTER.toNanos();
        }
        if (outcome instanceof Outcome.Bounded) {
            return now + WAIT_FOR_PROOF.toNanos();
        }
        boolean settled = RANKING.indexOf(outcome.getClass()) > RANKING.indexOf(Outcome.Bounded.class);
        return settled ? now : Long.MAX_VALUE;
    }

    /** A counterexample outranks a proof, so that engines which disagree can never yield "holds". */
    private static int worth(Outcome outcome) {
        if (outcome instanceof Outcome.Counterexample found) {
            return RANKING.size() + (found.shortest() ? 1 : 0);
        }
        return RANKING.indexOf(outcome.getClass());
    }

    private String progress() {
        return racers.stream()
                .map(Racer::progress)
                .filter(words -> !words.isEmpty())
                .collect(Collectors.joining(", "));
    }
}

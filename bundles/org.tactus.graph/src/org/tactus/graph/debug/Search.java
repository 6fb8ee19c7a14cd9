package org.tactus.graph.debug;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import org.tactus.graph.Run;
import org.tactus.graph.cursor.Move;
import org.tactus.graph.cursor.TimeCursor;
import org.tactus.verifier.Position;
import org.tactus.verifier.Stop;

/** Runs the time cursor to the nearest trap. It may run every step again, so it belongs in the background. */
public final class Search {
    private static final Comparator<Position> IN_TIME =
            Comparator.comparingInt(Position::step).thenComparingInt(Position::stop);

    /** One trap, made ready for one run. */
    interface Detector {
        List<Hit> in(int step, List<Stop> stops);
    }

    private final Run run;
    private final BooleanSupplier cancelled;
    private final List<Detector> detectors = new ArrayList<>();

    /** Once it is cancelled, a search throws {@link CancellationException} and leaves the cursor where it was. */
    public Search(Run run, List<Trap> traps, BooleanSupplier cancelled) {
        this.run = run;
        this.cancelled = cancelled;
        for (Trap trap : traps) {
            if (trap instanceof Trap.Line line) {
                detectors.add(new LineHits(run.replay(), new Names(run.replay()), line));
            } else if (trap instanceof Trap.Watchpoint watchpoint) {
                Optional.of(new WatchHits(run.replay(), watchpoint))
                        .filter(WatchHits::appliesToRun)
                        .ifPresent(detectors::add);
            }
        }
    }

    /** To the next hit, or else to the violation, which it never passes. From there it goes round the loop of a lasso. */
    public Optional<Hit> forwards(TimeCursor cursor) {
        Position from = cursor.moment().position();
        Optional<Hit> hit = IN_TIME.compare(from, run.violation()) < 0
                ? beforeViolation(from)
                : nearest(from, 1).or(this::inNextRound);
        return go(cursor, hit, Move.TO_VIOLATION);
    }

    private Optional<Hit> beforeViolation(Position from) {
        return nearest(from, 1).filter(hit -> IN_TIME.compare(hit.position(), run.violation()) <= 0);
    }

    private Optional<Hit> inNextRound() {
        return run.loop().isPresent() ? beforeViolation(new Position(run.loop().getAsInt(), -1)) : Optional.empty();
    }

    /** To the previous hit, or else to the start. */
    public Optional<Hit> backwards(TimeCursor cursor) {
        return go(cursor, nearest(cursor.moment().position(), -1), Move.TO_START);
    }

    private static Optional<Hit> go(TimeCursor cursor, Optional<Hit> hit, Move otherwise) {
        hit.ifPresentOrElse(found -> cursor.goTo(found.position()), () -> cursor.move(otherwise));
        return hit;
    }

    private Optional<Hit> nearest(Position from, int direction) {
        Comparator<Position> order = direction > 0 ? IN_TIME : IN_TIME.reversed();
        int steps = detectors.isEmpty() ? 0 : run.replay().steps();
        for (int step = from.step(); 0 <= step && step < steps; step += direction) {
            if (cancelled.getAsBoolean()) {
                throw new CancellationException();
            }
            Optional<Hit> hit = hitsIn(step).stream()
                    .filter(each -> order.compare(each.position(), from) > 0)
                    .min((one, other) -> order.compare(one.position(), other.position()));
            if (hit.isPresent()) {
                return hit;
            }
        }
        return Optional.empty();
    }

    private List<Hit> hitsIn(int step) {
        List<Stop> stops = run.replay().stops(step);
        return detectors.stream()
                .flatMap(detector -> detector.in(step, stops).stream())
                .toList();
    }
}

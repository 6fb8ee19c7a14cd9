package org.tactus.report;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.tactus.verifier.Position;
import org.tactus.verifier.Replay;
import org.tactus.verifier.Signal;
import org.tactus.verifier.Stop;
import org.tactus.verifier.Value;

/** The instructions of a run that a reader should see: those that change a variable that matters, and the one that goes wrong. */
public final class Milestones {
    private static final int MOST_STEPS = 40;
    private static final int MOST = 200;
    private static final int MOST_VALUES = 4;

    /** @param effect such as "belt := TRUE" */
    public record Milestone(int step, Stop stop, String effect, boolean violation) {}

    private Milestones() {}

    /** In the order of the run. Of a long one, only the last. */
    public static List<Milestone> of(Replay run) {
        Position violation = run.violation();
        Deque<Milestone> found = new ArrayDeque<>();
        int last = run.loop().isPresent() ? run.steps() - 1 : violation.step();
        for (int step = Math.max(0, last + 1 - MOST_STEPS); step <= last; step++) {
            Map<String, BigInteger> now = relevantBefore(run, step);
            List<Stop> stops = run.stops(step);
            for (int index = 0; index < stops.size(); index++) {
                Stop stop = stops.get(index);
                List<Stop.Access> changes = new ArrayList<>(stop.writes());
                changes.removeIf(write -> !now.containsKey(write.name())
                        || write.value()
                                .number()
                                .equals(now.put(write.name(), write.value().number())));
                boolean wrong = run.loop().isEmpty() && violation.equals(new Position(step, index));
                if (wrong || !changes.isEmpty()) {
                    found.add(new Milestone(step, stop, wrong ? Excerpt.effect(stop) : effect(changes), wrong));
                }
                if (found.size() > MOST) {
                    found.remove();
                }
                if (wrong) {
                    break;
                }
            }
        }
        return List.copyOf(found);
    }

    /** A run does not show the cold start, at which most is zero. */
    private static Map<String, BigInteger> relevantBefore(Replay run, int step) {
        Map<String, BigInteger> values = new HashMap<>();
        List<Signal> signals = run.signals();
        List<Value> before = step == 0 ? List.of() : run.values(step - 1);
        for (int i = 0; i < signals.size(); i++) {
            if (signals.get(i).relevant()) {
                values.put(
                        signals.get(i).name(),
                        step == 0 ? BigInteger.ZERO : before.get(i).number());
            }
        }
        return values;
    }

    private static String effect(List<Stop.Access> writes) {
        return writes.stream()
                .limit(MOST_VALUES)
                .map(write -> write.name() + " := " + write.value())
                .collect(Collectors.joining(", "));
    }
}

package org.tactus.report;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.tactus.verifier.Monitor;
import org.tactus.verifier.Reason;
import org.tactus.verifier.Replay;

/** The first few reasons for a violation, as an indented list. */
public final class Explanation {
    private static final int MOST_LINES = 9;
    private static final int MOST_CAUSES = 5;

    /** On a longer run each question can take seconds, so only the violation's own causes are asked for. */
    private static final int LONG_RUN = 10_000;

    /** A reason, and how many others it is a cause of in turn. */
    public record Line(int depth, Reason reason) {}

    private final Map<Reason, List<Reason>> shown = new IdentityHashMap<>();
    private final Set<String> said = new HashSet<>();

    private final Monitor monitor;
    /** A question that has used up its effort took seconds, and so would the next. */
    private boolean exhausted;

    private Explanation(Monitor monitor) {
        this.monitor = monitor;
    }

    /** Nearer causes come first into the room that there is. Conditions give way to the values that they test. */
    public static List<Line> of(Replay replay) {
        return of(replay, Monitor.SILENT);
    }

    /** If the monitor cancels, those that were found by then. */
    public static List<Line> of(Replay replay, Monitor monitor) {
        Explanation explanation = new Explanation(monitor);
        List<Reason> roots = explanation.take(replay.whyViolated());
        Deque<Reason> open = new ArrayDeque<>(roots);
        while (!open.isEmpty() && explanation.said.size() < MOST_LINES && !explanation.exhausted) {
            Reason reason = open.remove();
            List<Reason> causes = explanation.take(explanation.causesOf(reason));
            explanation.shown.put(reason, causes);
            open.addAll(replay.steps() > LONG_RUN ? List.of() : causes);
        }
        return explanation.lines(roots, 0).toList();
    }

    private List<Reason> causesOf(Reason reason) {
        try {
            return reason.causes(monitor);
        } catch (CancellationException e) {
            return List.of();
        }
    }

    private List<Reason> take(List<Reason> reasons) {
        List<Reason> taken = new ArrayList<>();
        Deque<Reason> open = new ArrayDeque<>(reasons);
        for (int looked = 0;
                !open.isEmpty() && taken.size() < MOST_CAUSES && looked < MOST_LINES * MOST_CAUSES;
                looked++) {
            Reason reason = open.remove();
            exhausted |= reason.kind() == Reason.Kind.UNFOLLOWED;
            if (reason.kind() == Reason.Kind.CONDITION) {
                open.addAll(causesOf(reason));
            } else if (said.add(reason.text())) {
                taken.add(reason);
            }
        }
        return taken;
    }

    private Stream<Line> lines(List<Reason> reasons, int depth) {
        return reasons.stream()
                .flatMap(reason -> Stream.concat(
                        Stream.of(new Line(depth, reason)), lines(shown.getOrDefault(reason, List.of()), depth + 1)));
    }
}

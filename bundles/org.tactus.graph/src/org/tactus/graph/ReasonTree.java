package org.tactus.graph;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import org.tactus.verifier.Monitor;
import org.tactus.verifier.Reason;

/**
 * Reasons with as many of their causes as fit on view at first.
 *
 * @param causes nothing if they have not been asked for
 */
public record ReasonTree(Reason reason, Optional<List<ReasonTree>> causes) {
    private static final int ROWS = 12;

    /** Nearer causes come first into the room that there is. Once it is cancelled, it gives what it has found. */
    public static List<ReasonTree> of(List<Reason> roots, Monitor monitor) {
        Set<Reason> opened = Collections.newSetFromMap(new IdentityHashMap<>());
        Deque<Reason> open = new ArrayDeque<>(roots);
        for (int rows = roots.size(); rows < ROWS && !open.isEmpty(); ) {
            Reason reason = open.remove();
            Optional<List<Reason>> causes = causesOf(reason, monitor);
            if (causes.isEmpty()) {
                break;
            }
            opened.add(reason);
            open.addAll(causes.get());
            rows += causes.get().size();
            // A question that has used up its effort took seconds, and so would the next.
            if (causes.get().stream().anyMatch(cause -> cause.kind() == Reason.Kind.UNFOLLOWED)) {
                break;
            }
        }
        return trees(roots, opened);
    }

    /** The direct causes alone, or nothing if it is cancelled. */
    public static Optional<List<ReasonTree>> below(Reason reason, Monitor monitor) {
        return causesOf(reason, monitor).map(causes -> trees(causes, Set.of()));
    }

    private static Optional<List<Reason>> causesOf(Reason reason, Monitor monitor) {
        try {
            return Optional.of(reason.causes(monitor));
        } catch (CancellationException e) {
            return Optional.empty();
        }
    }

    private static List<ReasonTree> trees(List<Reason> reasons, Set<Reason> opened) {
        return reasons.stream()
                .map(reason -> {
                    if (reason.kind() == Reason.Kind.INPUT || reason.kind() == Reason.Kind.UNFOLLOWED) {
                        return new ReasonTree(reason, Optional.of(List.of()));
                    }
                    return new ReasonTree(
                            reason,
                            opened.contains(reason) ? Optional.of(trees(reason.causes(), opened)) : Optional.empty());
                })
                .toList();
    }
}

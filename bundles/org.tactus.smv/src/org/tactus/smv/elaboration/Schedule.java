package org.tactus.smv.elaboration;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.tactus.model.InputException;
import org.tactus.model.Span;
import org.tactus.smv.kernel.Action;
import org.tactus.smv.kernel.Cell;
import org.tactus.smv.kernel.Limits;
import org.tactus.smv.kernel.Site;
import org.tactus.smv.kernel.Term;

/** Puts assignments in an order in which each comes after those whose results it reads. */
final class Schedule {
    private static final int MOST_NAMED = 8;

    private final boolean transition;
    private final Limits limits;
    private final Map<Cell, List<Action.Assign>> waiting = new LinkedHashMap<>();
    private final Set<Cell> open = new LinkedHashSet<>();
    private final Set<Term> visited = new HashSet<>();
    private final List<Action> order = new ArrayList<>();

    private Schedule(boolean transition, Limits limits) {
        this.transition = transition;
        this.limits = limits;
    }

    /** In a transition the results are read with next, and in a first state without. */
    static List<Action> of(List<Action.Assign> assignments, boolean transition, Limits limits) {
        Schedule schedule = new Schedule(transition, limits);
        assignments.forEach(each -> schedule.waiting
                .computeIfAbsent(each.cell(), key -> new ArrayList<>())
                .add(each));
        List.copyOf(schedule.waiting.keySet()).forEach(schedule::place);
        return schedule.order;
    }

    private void place(Cell cell) {
        List<Action.Assign> own = waiting.get(cell);
        if (own == null) {
            return;
        } else if (!open.add(cell)) {
            Targets.Time time = transition ? Targets.Time.NEXT : Targets.Time.INIT;
            throw circle(
                    own.get(0).site().source(),
                    open.stream()
                            .dropWhile(each -> !each.equals(cell))
                            .map(time::spell)
                            .toList());
        }
        own.forEach(assignment -> assignment.terms().forEach(term -> visit(term, assignment.site())));
        order.addAll(own);
        open.remove(cell);
        waiting.remove(cell);
    }

    private void visit(Term term, Site site) {
        if (visited.contains(term) || transition && !term.has(Term.Trait.NEXT)) {
            return;
        }
        limits.at(site::source, () -> {
            if (term.head() instanceof Term.Read read) {
                place(read.cell());
            }
            for (Term operand : term.operands()) {
                visit(operand, site);
            }
            return visited.add(term);
        });
    }

    /** Each of the names needs the next, and the last needs the first. */
    static InputException circle(Span source, List<String> names) {
        String way = names.stream().limit(MOST_NAMED).collect(Collectors.joining(" -> "));
        return new InputException(
                source,
                "circular",
                "the definition of %1$s is circular: %2$s%3$s -> %1$s"
                        .formatted(names.get(0), way, names.size() > MOST_NAMED ? " -> ..." : ""));
    }
}

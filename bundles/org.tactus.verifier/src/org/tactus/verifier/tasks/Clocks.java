package org.tactus.verifier.tasks;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.tactus.language.lowering.Terms;
import org.tactus.model.program.BitVectorType;
import org.tactus.model.program.Expression;
import org.tactus.model.program.Operator;
import org.tactus.model.program.Program;
import org.tactus.model.program.Role;
import org.tactus.model.program.Stopwatch;
import org.tactus.model.program.Task;
import org.tactus.model.program.Variable;
import org.tactus.model.support.Ranges;
import org.tactus.model.support.Uses;

/**
 * Advances the stopwatches, in place of the one elapsed time of a step. A task's advance when a release of it starts, so that it
 * sees one time throughout. Those of the requirements advance when the step ends.
 */
final class Clocks {
    /** The stopwatches that the same tasks use, and the ticks that they have yet to count. */
    private record Group(List<Task> users, List<Stopwatch> stopwatches, Variable behind) {}

    private final Assembler out;
    private final Timing timing;
    private final List<Group> groups = new ArrayList<>();
    private final List<Stopwatch> ofNoTask;

    Clocks(Assembler out, Timing timing, Program program) {
        this.out = out;
        this.timing = timing;
        Map<Task, Set<Variable>> used = new HashMap<>();
        timing.tasks().forEach(task -> used.put(task, Uses.in(task.getBody())));
        Map<List<Task>, List<Stopwatch>> byUsers = program.getStopwatches().stream()
                .collect(Collectors.groupingBy(
                        stopwatch -> timing.tasks().stream()
                                .filter(task ->
                                        used.getOrDefault(task, Set.of()).contains(stopwatch.getTime()))
                                .toList(),
                        LinkedHashMap::new,
                        Collectors.toList()));
        ofNoTask = byUsers.getOrDefault(List.of(), List.of());
        byUsers.remove(List.of());
        byUsers.forEach((users, stopwatches) -> groups.add(new Group(users, stopwatches, counterFor(users))));
        program.getStopwatches().clear();
        program.getVariables().remove(program.getElapsed());
        program.setElapsed(null);
    }

    private Variable counterFor(List<Task> users) {
        long longest = users.stream()
                .mapToLong(task -> task.isSporadic() ? Integer.MAX_VALUE : 2 * timing.period(task) - 1)
                .min()
                .orElseThrow();
        String name = users.stream().map(Task::getName).collect(Collectors.joining("+")) + ".clock";
        Variable behind = out.hidden("@" + name, out.upTo(longest), Role.STATE);
        behind.setCaption(name);
        return behind;
    }

    boolean areReadBy(Task task) {
        return groups.stream().anyMatch(group -> group.users().contains(task));
    }

    void pass(Variable ticks) {
        groups.forEach(group -> out.set(group.behind(), saturatedSum(group.behind(), ticks, 1)));
    }

    void readFor(Task task) {
        for (Group group : groups) {
            if (group.users().contains(task)) {
                group.stopwatches().forEach(stopwatch -> advance(stopwatch, group.behind()));
                out.set(group.behind(), 0);
            }
        }
    }

    void endStep(Variable ticks) {
        ofNoTask.forEach(stopwatch -> advance(stopwatch, ticks));
    }

    private void advance(Stopwatch stopwatch, Variable ticks) {
        Expression later = saturatedSum(stopwatch.getTime(), ticks, timing.tick());
        Expression zero = out.terms.constant(Terms.typeOf(later), 0);
        out.set(stopwatch.getTime(), out.terms.conditional(out.of(stopwatch.getRunning()), later, zero));
    }

    private Expression saturatedSum(Variable counter, Variable ticks, int factor) {
        BigInteger limit = Ranges.greatest((BitVectorType) counter.getType());
        BigInteger most = Ranges.greatest((BitVectorType) ticks.getType()).multiply(BigInteger.valueOf(factor));
        BitVectorType wide = out.terms.integer(limit.add(most).bitLength() + 1, true);
        Expression amount = out.apply(Operator.MULTIPLY, out.terms.convert(wide, out.of(ticks)), factor);
        Expression sum = out.terms.binary(Operator.ADD, out.terms.convert(wide, out.of(counter)), amount);
        return out.min(sum, out.terms.constant(wide, limit));
    }
}

package org.tactus.verifier.tasks;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.tactus.interpreter.flat.Loop;
import org.tactus.interpreter.flat.WeakTopologicalOrder;
import org.tactus.language.lowering.Terms;
import org.tactus.model.program.Assign;
import org.tactus.model.program.Branch;
import org.tactus.model.program.Check;
import org.tactus.model.program.Choose;
import org.tactus.model.program.Fault;
import org.tactus.model.program.Instruction;
import org.tactus.model.program.Place;
import org.tactus.model.program.Reference;
import org.tactus.model.program.Task;
import org.tactus.model.program.Variable;
import org.tactus.model.support.Uses;

/**
 * Finds the loops in which a task waits for one that cannot run meanwhile. If the branches of a loop depend on nothing that it or
 * a more urgent task writes, a second pass is like the first, and so is every other. The way back becomes a check that fails.
 */
final class Spins {
    private final Task task;
    private final Timing timing;
    private final Terms terms;
    private final WeakTopologicalOrder ordering;

    private Spins(Task task, Timing timing, Terms terms) {
        this.task = task;
        this.timing = timing;
        this.terms = terms;
        ordering = new WeakTopologicalOrder(task.getBody());
    }

    static void check(Task task, Timing timing, Terms terms) {
        Spins spins = new Spins(task, timing, terms);
        spins.ordering.loops().stream().filter(loop -> loop.inner() == 0).forEach(spins::check);
    }

    private void check(Loop loop) {
        List<Instruction> members = ordering.order().subList(loop.head(), loop.last() + 1);
        Set<Variable> deciding = deciding(members);
        boolean changes = members.stream().flatMap(Spins::written).anyMatch(deciding::contains)
                || timing.above(task)
                        .anyMatch(other -> other.getWrites().stream().anyMatch(deciding::contains));
        List<Task> awaited = timing.tasks().stream()
                .filter(other -> other != task && other.getWrites().stream().anyMatch(deciding::contains))
                .toList();
        if (changes || awaited.isEmpty() || hasSideEntry(loop, members)) {
            return;
        }
        Stream<String> flags =
                task.getReads().stream().filter(deciding::contains).map(Variable::getName);
        Instruction place = members.stream()
                .filter(each -> each.getStatement() != null)
                .findFirst()
                .orElse(members.get(0));
        Check check = Assembler.FACTORY.createCheck();
        check.setFault(Fault.SPIN);
        check.setCondition(terms.truth(false));
        check.setStatement(place.getStatement());
        check.setSource(Sharing.sourceOf(place, task));
        check.setClaim("%s never waits for %s, which only %s could change"
                .formatted(
                        task.getName(),
                        Races.listed(flags),
                        Races.listed(awaited.stream().map(Task::getName))));
        task.getBody().getInstructions().add(check);
        for (Instruction member : members) {
            if (member.getNext() == members.get(0)) {
                member.setNext(check);
            }
            if (member instanceof Branch branch && branch.getTarget() == members.get(0)) {
                branch.setTarget(check);
            }
        }
    }

    private boolean hasSideEntry(Loop loop, List<Instruction> members) {
        Set<Instruction> inner = Set.copyOf(members.subList(1, members.size()));
        return ordering.order().subList(0, loop.head()).stream()
                .flatMap(outside -> WeakTopologicalOrder.successorsOf(outside).stream())
                .anyMatch(inner::contains);
    }

    /** The variables whose values at the head of the loop decide the path of a pass: a backward slice from its branches. */
    private static Set<Variable> deciding(List<Instruction> members) {
        Map<Instruction, Set<Variable>> before = new HashMap<>();
        Set<Variable> live = Set.of();
        for (int place = members.size() - 1; place >= 0; place--) {
            Instruction instruction = members.get(place);
            live = new HashSet<>();
            for (Instruction next : WeakTopologicalOrder.successorsOf(instruction)) {
                live.addAll(before.getOrDefault(next, Set.of()));
            }
            if (instruction instanceof Branch || written(instruction).anyMatch(live::contains)) {
                if (instruction instanceof Assign assign && assign.getTarget() instanceof Reference target) {
                    live.remove(target.getVariable());
                }
                for (Place read : Uses.placesIn(instruction)) {
                    live.addAll(Uses.isWritten(read) ? List.of() : Uses.variablesOf(read));
                }
            }
            before.put(instruction, live);
        }
        return live;
    }

    private static Stream<Variable> written(Instruction instruction) {
        if (instruction instanceof Assign assign) {
            return Uses.variablesOf(assign.getTarget()).stream();
        }
        return instruction instanceof Choose choose ? Stream.of(choose.getTarget()) : Stream.empty();
    }
}

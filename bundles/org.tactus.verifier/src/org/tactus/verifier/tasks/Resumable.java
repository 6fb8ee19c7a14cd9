package org.tactus.verifier.tasks;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.jdt.annotation.Nullable;
import org.tactus.interpreter.flat.WeakTopologicalOrder;
import org.tactus.language.lowering.Bodies;
import org.tactus.language.lowering.Emitter;
import org.tactus.model.program.Body;
import org.tactus.model.program.Branch;
import org.tactus.model.program.Expression;
import org.tactus.model.program.Instruction;
import org.tactus.model.program.Operator;
import org.tactus.model.program.Point;
import org.tactus.model.program.Schedule;
import org.tactus.model.program.Task;
import org.tactus.model.program.Variable;

/**
 * Writes the body of a task so that it can be left at any point, and entered there again. Each segment has a flag that says that
 * control is at its start, and runs only if that is set.
 *
 * <p>Jumps out of the body and back into it would do the same. But then each of the encoder's joins would select among all
 * variables of the task, and here it selects only among those that one segment writes.
 */
final class Resumable {
    /**
     * What the scheduler and the tasks tell each other.
     *
     * @param point the number of the point at which to stop
     * @param passes how often to pass it first, if it is in a loop
     * @param moved whether the running release has done anything since it started or resumed
     */
    record Signals(Variable point, Variable passes, Variable suspended, Variable moved) {}

    private final Assembler out;
    private final Task task;
    private final Segments segments;
    private final Sharing sharing;
    private final Races races;
    private final Signals signals;
    private final boolean beginsWithAccess;
    private final Variable accessed;
    private final Map<Instruction, Variable> flags = new LinkedHashMap<>();
    private final Map<Instruction, Emitter.Label> labels = new HashMap<>();

    /** The leaders so far, each with the test of its flag. */
    private final Map<Instruction, Emitter.Label> tests = new HashMap<>();

    Resumable(
            Assembler out,
            Task task,
            Segments segments,
            boolean beginsWithAccess,
            Sharing sharing,
            Races races,
            Signals signals) {
        this.out = out;
        this.task = task;
        this.segments = segments;
        this.beginsWithAccess = beginsWithAccess;
        this.sharing = sharing;
        this.races = races;
        this.signals = signals;
        accessed = out.flag(task.getName() + ".accessed");
        segments.all().forEach(segment -> flags.put(segment.get(0), out.flag(task.getName() + ".at" + flags.size())));
    }

    /** Puts control at the entry. */
    void begin() {
        flags.values().stream().limit(1).forEach(entry -> out.set(entry, true));
        out.set(accessed, beginsWithAccess);
    }

    /** Runs on from where control is. The task gives up its body for this, and the schedule gets its points. */
    void run(Schedule schedule) {
        Body body = task.getBody();
        List<Instruction> unreachable = body.getInstructions().stream()
                .filter(each -> !segments.isReachable(each))
                .toList();
        body.getInstructions().clear();
        Bodies.move(body.getStatements(), out.code.body().getStatements());
        task.setBody(null);
        // They still count for the checks and the analyser.
        out.code.body().getInstructions().addAll(unreachable);
        segments.all().forEach(segment -> write(segment, schedule));
    }

    private void write(List<Instruction> segment, Schedule schedule) {
        Instruction leader = segment.get(0);
        Emitter.Label test = new Emitter.Label();
        Emitter.Label after = new Emitter.Label();
        tests.put(leader, test);
        out.code.place(test);
        enterIf(out.of(flagOf(leader)), after);
        if (segments.isPoint(leader)) {
            stopIfAsked(point(leader, schedule), schedule.getPoints().size(), after);
        }
        out.set(flagOf(leader), false);
        out.set(signals.moved(), true);
        for (int i = 0; i < segment.size(); i++) {
            write(segment.get(i), i + 1 < segment.size() ? segment.get(i + 1) : null, after);
        }
        out.code.place(after);
    }

    /** The way in is the branch's target, so that a loop is named after its first statement. */
    private void enterIf(Expression condition, Emitter.Label otherwise) {
        Emitter.Label inside = new Emitter.Label();
        out.code.jump(condition, inside);
        out.go(otherwise);
        out.code.place(inside);
    }

    private Point point(Instruction leader, Schedule schedule) {
        Sharing.Access access = sharing.at(leader).orElseThrow();
        Point point = Assembler.FACTORY.createPoint();
        point.setTask(task);
        point.setAccess(leader);
        point.setSource(Sharing.sourceOf(leader, task));
        point.getVariables().addAll(access.variables());
        point.setName(access.name());
        point.setWrite(access.isWrite());
        point.setRepeated(segments.isInLoop(leader));
        point.setIndependent(segments.leadsToAnotherPoint(leader)
                && schedule.getTasks().stream()
                        .noneMatch(other -> other.getPriority() < task.getPriority() && access.conflictsWith(other)));
        schedule.getPoints().add(point);
        return point;
    }

    private void stopIfAsked(Point point, int number, Emitter.Label after) {
        Emitter.Label goOn = new Emitter.Label();
        Expression asked = out.and(out.of(accessed), out.apply(Operator.EQUAL, out.of(signals.point()), number));
        out.code.jump(out.terms.not(asked), goOn);
        if (point.isRepeated()) {
            out.when(out.terms.not(out.apply(Operator.EQUAL, out.of(signals.passes()), 0)), () -> {
                out.set(signals.passes(), out.apply(Operator.SUBTRACT, out.of(signals.passes()), 1));
                out.go(goOn);
            });
        }
        out.set(signals.suspended(), true);
        point.setSuspension(out.code.last());
        out.go(after);
        out.code.place(goOn);
    }

    private void write(Instruction instruction, @Nullable Instruction following, Emitter.Label after) {
        List<Instruction> taken = WeakTopologicalOrder.successorsOf(instruction);
        Optional<Instruction> next = Optional.ofNullable(instruction.getNext()).filter(taken::contains);
        out.code.place(labelOf(instruction));
        out.code.adopt(instruction);
        if (instruction instanceof Branch branch) {
            Optional<Instruction> target =
                    Optional.ofNullable(branch.getTarget()).filter(taken::contains);
            Emitter.Label edge = new Emitter.Label();
            out.code.aim(branch, edge);
            leave(next, after);
            out.code.place(edge);
            leave(target, after);
            return;
        }
        sharing.at(instruction)
                .ifPresent(access -> out.code.within(instruction.getStatement(), () -> {
                    out.set(accessed, true);
                    races.after(task, access);
                }));
        if (following == null || next.filter(following::equals).isEmpty()) {
            leave(next, after);
        }
    }

    private void leave(Optional<Instruction> to, Emitter.Label after) {
        if (to.isEmpty()) {
            out.go(after);
        } else if (flags.containsKey(to.get())) {
            out.set(flagOf(to.get()), true);
            out.go(tests.getOrDefault(to.get(), after));
        } else {
            out.go(labelOf(to.get()));
        }
    }

    private Variable flagOf(Instruction leader) {
        return Objects.requireNonNull(flags.get(leader));
    }

    private Emitter.Label labelOf(Instruction instruction) {
        return labels.computeIfAbsent(instruction, key -> new Emitter.Label());
    }
}

package org.tactus.verifier.tasks;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.tactus.language.lowering.Emitter;
import org.tactus.model.program.BitVectorType;
import org.tactus.model.program.Body;
import org.tactus.model.program.Expression;
import org.tactus.model.program.Operator;
import org.tactus.model.program.Reference;
import org.tactus.model.program.Role;
import org.tactus.model.program.Task;
import org.tactus.model.program.Variable;

/**
 * When the tasks are released, and how far time may go. All that lasts from step to step is the age of each task: the ticks
 * since the release that finished last. At its period the next is due, and at twice that the one after.
 *
 * <p>An event task is only ever ready, never due. Its age counts from the earliest time at which it can have been released, which
 * is not before less urgent code last ran.
 */
final class Releases {
    private final Assembler out;
    private final Timing timing;

    /** Signed, and wide enough for any sum here. */
    private final BitVectorType ticks;

    private final Map<Task, Variable> halfDone = new HashMap<>();

    /** For an event task, the ticks until its deadline. */
    private final Map<Task, Variable> left = new HashMap<>();

    private final Variable least;
    private final Variable most;

    Releases(Assembler out, Timing timing) {
        this.out = out;
        this.timing = timing;
        ticks = out.terms.integer(out.upTo(timing.horizon()).getWidth() + 1, true);
        least = out.hidden("@least", ticks, Role.TEMPORARY);
        most = out.hidden("@most", ticks, Role.TEMPORARY);
        for (Task task : timing.tasks()) {
            long oldest = 2 * timing.period(task) - (task.isSporadic() ? 0 : 1);
            task.setAge(out.hidden("@" + task.getName() + ".age", out.upTo(oldest), Role.STATE));
            task.getAge().setCaption(task.getName() + ".age");
            halfDone.put(task, out.flag(task.getName() + ".halfDone"));
            if (task.isSporadic()) {
                left.put(task, out.counter(task.getName() + ".left", timing.period(task)));
            }
        }
    }

    /** At the cold start, each task is released or may be. */
    Body initial() {
        Emitter code = new Emitter(out.terms, size -> {});
        for (Task task : timing.tasks()) {
            code.assign(
                    out.of(task.getAge()),
                    out.terms.constant((BitVectorType) task.getAge().getType(), timing.period(task)));
        }
        return code.body();
    }

    Reference isHalfDone(Task task) {
        return out.of(Objects.requireNonNull(halfDone.get(task)));
    }

    /** Lets the time pass that is asked for, but enough for a release to be ready, and not so much that one misses its deadline. */
    void pass(Expression asked, Variable waited) {
        findLongestWait();
        out.set(least, out.of(most));
        for (Task task : timing.tasks()) {
            out.set(
                    least,
                    out.terms.conditional(outranksAll(task), out.min(out.of(least), untilReady(task)), out.of(least)));
        }
        out.set(waited, out.min(out.max(out.terms.convert(ticks, asked), out.of(least)), out.of(most)));
        for (Task task : timing.tasks()) {
            Expression older = out.terms.binary(Operator.ADD, wide(task.getAge()), wide(waited));
            out.set(task.getAge(), task.isSporadic() ? out.min(older, number(2 * timing.period(task))) : older);
        }
        timing.tasks().stream()
                .filter(Task::isSporadic)
                .map(this::leftOf)
                .forEach(time -> out.set(time, out.terms.binary(Operator.SUBTRACT, wide(time), wide(waited))));
    }

    private void findLongestWait() {
        out.set(most, timing.longestWait());
        for (Task task : timing.tasks()) {
            Expression slack = task.isSporadic()
                    ? out.terms.conditional(isHalfDone(task), wide(leftOf(task)), out.of(most))
                    : out.terms.binary(Operator.SUBTRACT, number(2 * timing.period(task) - 1), wide(task.getAge()));
            out.set(most, out.min(out.of(most), slack));
        }
    }

    Expression canStart(Task task) {
        return out.and(out.and(outranksAll(task), isReady(task)), out.terms.not(mustYield(task)));
    }

    /** Whether a more urgent release is due. */
    Expression mustYield(Task task) {
        return out.any(timing.above(task).filter(other -> !other.isSporadic()).map(this::isReady));
    }

    /** Whether a more urgent release can come before any deadline. */
    Expression canYield(Task task) {
        findLongestWait();
        return out.any(timing.above(task)
                .map(other -> out.terms.binary(Operator.LESS_OR_EQUAL, untilReady(other), out.of(most))));
    }

    void begin(Task task) {
        out.set(isHalfDone(task).getVariable(), true);
        task.setBegin(out.code.last());
        if (task.isSporadic()) {
            out.set(leftOf(task), timing.period(task));
        }
    }

    /** Its code has run, so no more urgent event was waiting. */
    void ran(Task task) {
        timing.above(task)
                .filter(Task::isSporadic)
                .forEach(event -> out.set(event.getAge(), out.min(wide(event.getAge()), number(timing.period(event)))));
    }

    void end(Task task) {
        out.set(isHalfDone(task).getVariable(), false);
        task.setEnd(out.code.last());
        out.set(task.getAge(), out.apply(Operator.SUBTRACT, wide(task.getAge()), timing.period(task)));
    }

    /** Whether it is more urgent than every release that is half done. */
    private Expression outranksAll(Task task) {
        return out.terms.not(out.any(timing.tasks().stream()
                .filter(other -> other.getPriority() <= task.getPriority())
                .map(this::isHalfDone)));
    }

    private Expression isReady(Task task) {
        return out.apply(Operator.LESS_OR_EQUAL, untilReady(task), 0);
    }

    private Expression untilReady(Task task) {
        return out.terms.binary(Operator.SUBTRACT, number(timing.period(task)), wide(task.getAge()));
    }

    private Variable leftOf(Task event) {
        return Objects.requireNonNull(left.get(event));
    }

    private Expression wide(Variable variable) {
        return out.terms.convert(ticks, out.of(variable));
    }

    private Expression number(long value) {
        return out.terms.constant(ticks, value);
    }
}

package org.tactus.interpreter.flat;

import java.util.Arrays;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.tactus.model.InputException;
import org.tactus.model.program.Expression;
import org.tactus.model.program.Program;
import org.tactus.model.program.Role;
import org.tactus.model.program.Schedule;
import org.tactus.model.program.Stopwatch;
import org.tactus.model.support.Ranges;

/** A program compiled once, for the interpreter and the encoder. Later changes to the model do not reach it. */
public final class FlatProgram {
    /** The slots of a stopwatch, and the time at which it saturates. */
    public record Watch(int time, int running, long limit) {}

    private final Program model;
    private final Slots slots;
    private final NodeCompiler compiler;
    private final FlatBody initial;
    private final FlatBody body;
    private final int[] inputs;
    private final int[] temporaries;
    private final List<Watch> stopwatches;
    private final List<Node> fairness;
    private final BitSet written = new BitSet();

    public FlatProgram(Program model) {
        this.model = model;
        slots = new Slots(model);
        compiler = new NodeCompiler(slots);
        initial = new FlatBody(model.getInitial(), compiler);
        if (model.getTasks().size() != 1) {
            throw new IllegalArgumentException("several tasks must be flattened first");
        }

        refuseIf(!model.isExact(), "an approximation of the source");

        refuseIf(
                initial.instructions().anyMatch(code -> code instanceof Code.Pick || code instanceof Code.Filter),
                "several initial states");
        body = new FlatBody(model.getTasks().get(0).getBody(), compiler);
        inputs = slotsWith(EnumSet.of(Role.INPUT, Role.IN_OUT, Role.PARAMETER, Role.TRANSITION_INPUT));
        fairness = model.getFairness().stream().map(compiler::condition).toList();
        temporaries = slotsWith(EnumSet.of(Role.TEMPORARY));
        stopwatches = model.getStopwatches().stream().map(this::watch).toList();
        body.instructions().forEach(code -> Arrays.stream(code.targets()).forEach(written::set));
    }

    private void refuseIf(boolean present, String feature) {
        if (present) {
            throw new InputException(
                    model.getSource(),
                    "unsupported",
                    model.getName() + " needs " + feature + ", which Tactus cannot run");
        }
    }

    private int[] slotsWith(Set<Role> roles) {
        return IntStream.range(0, slots.count())
                .filter(slot -> roles.contains(slots.variable(slot).getRole()))
                .toArray();
    }

    private Watch watch(Stopwatch stopwatch) {
        int time = slots.of(stopwatch.getTime());
        written.set(time);
        return new Watch(
                time,
                slots.of(stopwatch.getRunning()),
                Ranges.greatest(slots.type(time)).longValueExact());
    }

    public Program model() {
        return model;
    }

    public Slots slots() {
        return slots;
    }

    public FlatBody initial() {
        return initial;
    }

    public FlatBody body() {
        return body;
    }

    /** With several tasks, the loop that makes a pass for each start, if a step can have several. It always ends. */
    public Optional<Loop> dispatchLoop() {
        Schedule schedule = model.getSchedule();
        return body.loops().stream()
                .filter(loop -> schedule != null && body.originOf(loop.head()) == schedule.getDispatch())
                .findFirst();
    }

    /** The loops of the source. */
    public List<Loop> sourceLoops() {
        return body.loops()
                .subList(dispatchLoop().isPresent() ? 1 : 0, body.loops().size());
    }

    /** The slots that are chosen before a step, in the order in which a trace lists them. Do not change the array. */
    public int[] inputs() {
        return inputs;
    }

    /** The slots that are cleared before a step. Do not change the array. */
    public int[] temporaries() {
        return temporaries;
    }

    public List<Watch> stopwatches() {
        return stopwatches;
    }

    /** On a fair run, each of these is true at the end of infinitely many steps. */
    public List<Node> fairness() {
        return fairness;
    }

    /** The slot of the time that passed before the step. There is one if there is a stopwatch. */
    public int elapsed() {
        return slots.of(model.getElapsed());
    }

    /** Whether some step could write the slot. */
    public boolean isWritten(int slot) {
        return written.get(slot);
    }

    /** Compiles an expression over the program's variables, such as a formula's atom. */
    public synchronized Node compile(Expression expression) {
        return compiler.compile(expression);
    }
}

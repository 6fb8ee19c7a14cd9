package org.tactus.interpreter;

import java.math.BigInteger;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.tactus.interpreter.flat.Code;
import org.tactus.interpreter.flat.FlatBody;
import org.tactus.interpreter.flat.FlatProgram;
import org.tactus.interpreter.flat.Node;
import org.tactus.interpreter.flat.Slots;
import org.tactus.model.program.BitVectorType;
import org.tactus.model.program.Check;
import org.tactus.model.support.Ranges;

/** Runs a program from its cold start, one step at a time. It is the reference for what a program means. */
public final class Interpreter {
    /** The variables between two steps. */
    public static final class Snapshot {
        private final Memory values;

        private Snapshot(Memory current) {
            values = new Memory(current.bits.length);
            values.copyFrom(current);
        }
    }

    private final FlatProgram program;
    private final Slots slots;
    private final Memory values;
    private final Memory samples;
    private final Evaluator evaluator;

    public Interpreter(FlatProgram program) {
        this.program = program;
        slots = program.slots();
        values = new Memory(slots.count());
        samples = new Memory(slots.count());
        evaluator = new Evaluator(values, samples, Observer.NONE);
        run(program.initial(), Collections.emptyIterator(), Observer.NONE);
    }

    /** Runs a step that makes no choices. */
    public StepResult step(List<BigInteger> inputs) {
        return step(inputs, List.of(), Observer.NONE);
    }

    /**
     * Runs one scan: reads the inputs, advances the clock and runs the body.
     *
     * @param inputs in the order of {@link FlatProgram#inputs()}, the elapsed time among them
     * @param choices any that are missing take their least value, as after the point at which a circuit cuts a loop off
     */
    public StepResult step(List<BigInteger> inputs, List<BigInteger> choices, Observer observer) {
        readInputs(inputs, values);
        readInputs(inputs, samples);
        values.clear(program.temporaries());
        advanceStopwatches();
        return run(program.body(), choices.iterator(), observer);
    }

    /** Gives back to the samples what a step has read, which no snapshot holds. */
    void resample(List<BigInteger> inputs) {
        readInputs(inputs, samples);
    }

    Memory values() {
        return values;
    }

    private void readInputs(List<BigInteger> inputs, Memory into) {
        int[] targets = program.inputs();
        if (inputs.size() != targets.length) {
            throw new IllegalArgumentException(inputs.size() + " values for " + targets.length + " inputs");
        }
        for (int i = 0; i < targets.length; i++) {
            BitVectorType type = slots.type(targets[i]);
            into.set(targets[i], type.getWidth(), Ranges.wrap(type, inputs.get(i)));
        }
    }

    private void advanceStopwatches() {
        for (FlatProgram.Watch watch : program.stopwatches()) {
            long later = Math.min(values.bits[watch.time()] + samples.bits[program.elapsed()], watch.limit());
            values.bits[watch.time()] = values.bits[watch.running()] == 0 ? 0 : later;
        }
    }

    private StepResult run(FlatBody body, Iterator<BigInteger> choices, Observer observer) {
        Evaluator observed = new Evaluator(values, samples, observer);
        Set<Check> faults = new LinkedHashSet<>();
        Passes passes = new Passes(body.loops());
        boolean admitted = true;
        int place = 0;
        while (place < body.length()) {
            observer.reached(place);
            Code code = body.at(place);
            int next = code.next();
            if (code instanceof Code.Store store) {
                store(store, observed, observer);
            } else if (code instanceof Code.Jump jump) {
                next = observed.holds(jump.condition()) ? jump.target() : next;
            } else if (code instanceof Code.Pick pick) {
                BitVectorType type = slots.type(pick.slot());
                BigInteger choice = choices.hasNext() ? choices.next() : Ranges.lower(type);
                admitted &= Ranges.contains(type, choice);
                values.set(pick.slot(), type.getWidth(), Ranges.wrap(type, choice));
                observer.wrote(pick.slot());
            } else if (code instanceof Code.Filter filter) {
                admitted &= observed.holds(filter.condition());
            } else if (code instanceof Code.Guard guard && !observed.holds(guard.condition())) {
                faults.add(guard.check());
                observer.failed(guard.check());
            }
            if (next <= place && !passes.count(body.loopAt(next))) {
                return new StepResult(faults, admitted, Optional.of(passes.busiestAround(next)), passes);
            }
            place = next;
        }
        return new StepResult(faults, admitted, Optional.empty(), passes);
    }

    private void store(Code.Store store, Evaluator observed, Observer observer) {
        int slot = observed.slotOf(store.target());
        if (slot == Evaluator.OUTSIDE) {
            observed.bits(store.value()); // the write is dropped, but an observer still sees the reads
            return;
        } else if (store.value().width() > Long.SIZE) {
            values.set(slot, store.value().width(), observed.exact(store.value()));
        } else {
            values.bits[slot] = observed.bits(store.value());
        }
        observer.wrote(slot);
    }

    /** The value that a variable has now. */
    public BigInteger value(int slot) {
        return values.get(slot, slots.type(slot).getWidth(), slots.type(slot).isSigned());
    }

    /** The value that an input had at the start of the last step. */
    public BigInteger sample(int slot) {
        return samples.get(slot, slots.type(slot).getWidth(), slots.type(slot).isSigned());
    }

    public BigInteger evaluate(Node expression) {
        return evaluator.exact(expression);
    }

    public boolean holds(Node condition) {
        return evaluator.holds(condition);
    }

    public Snapshot snapshot() {
        return new Snapshot(values);
    }

    public void restore(Snapshot snapshot) {
        values.copyFrom(snapshot.values);
    }
}

package org.tactus.engine.encoding;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.tactus.engine.circuit.Circuit;
import org.tactus.engine.circuit.Influence;
import org.tactus.engine.circuit.Registers;
import org.tactus.engine.circuit.Simulation;
import org.tactus.engine.circuit.Witness;
import org.tactus.engine.circuit.Words;
import org.tactus.interpreter.Interpreter;
import org.tactus.interpreter.flat.FlatProgram;
import org.tactus.interpreter.flat.Loop;
import org.tactus.interpreter.flat.Node;
import org.tactus.interpreter.flat.Slots;
import org.tactus.model.program.BitVectorType;
import org.tactus.model.program.Check;
import org.tactus.model.program.Fault;
import org.tactus.model.program.Primitive;
import org.tactus.model.program.Variable;
import org.tactus.model.trace.Step;
import org.tactus.model.trace.Trace;
import org.tactus.model.trace.TraceFactory;

/** A program as a circuit in which one frame is one step. The latches hold what the step before left behind. */
public final class Encoding {
    private final FlatProgram program;
    private final Circuit circuit = new Circuit();
    private final Words words = new Words(circuit);
    private final FreeWords free = new FreeWords(circuit);
    private final List<Integer> stored;
    private final Store before;
    private final Store after;
    private final ExpressionEncoder expressions;
    private final BodyEncoder body;
    private final int firstStep;
    private final AnalysedRanges ranges;
    private Optional<LatchedStep> latched = Optional.empty();

    /**
     * @param bounds for each loop, how many passes to unroll
     * @param faults the kinds of check to encode; the test for overflow can be larger than the operation itself
     * @throws EncodingAbandoned if the circuit grows too large, or stop becomes true
     */
    public Encoding(FlatProgram program, int[] bounds, Set<Fault> faults, BooleanSupplier stop) {
        this.program = program;
        ranges = new AnalysedRanges(program);
        before = new Store(program.slots().count());
        stored = declareVariables();
        expressions = new ExpressionEncoder(circuit, before);
        body = new BodyEncoder(program, circuit, expressions, free, bounds, faults, stop);
        after = body.encode(withStopwatchesAdvanced());
        for (int slot : stored) {
            for (int bit = 0; bit < before.get(slot).length; bit++) {
                circuit.setNext(before.get(slot)[bit], after.get(slot)[bit]);
            }
        }
        Variable first = program.model().getFirst();
        firstStep = first == null
                ? circuit.latch(Circuit.Reset.ONE)
                : before.get(program.slots().of(first))[0];
        circuit.setNext(firstStep, Circuit.FALSE);
    }

    /** Returns the slots that need latches. What no step writes stays the constant that it starts as. */
    private List<Integer> declareVariables() {
        Interpreter coldStart = new Interpreter(program);
        List<Integer> kept = new ArrayList<>();
        for (int slot = 0; slot < program.slots().count(); slot++) {
            BitVectorType type = program.slots().type(slot);
            int[] initial = words.constant(coldStart.value(slot), type.getWidth());
            switch (program.slots().variable(slot).getRole()) {
                case INPUT, IN_OUT, TRANSITION_INPUT -> before.set(slot, free.input(type));
                case PARAMETER -> before.set(slot, free.parameter(type));
                case TEMPORARY -> before.set(slot, words.constant(BigInteger.ZERO, type.getWidth()));
                default -> {
                    before.set(slot, program.isWritten(slot) ? latches(initial) : initial);
                    if (program.isWritten(slot)) {
                        kept.add(slot);
                    }
                }
            }
        }
        return kept;
    }

    private int[] latches(int[] initial) {
        return Arrays.stream(initial)
                .map(bit -> circuit.latch(bit == Circuit.TRUE ? Circuit.Reset.ONE : Circuit.Reset.ZERO))
                .toArray();
    }

    private Store withStopwatchesAdvanced() {
        Store store = before.fork();
        for (FlatProgram.Watch watch : program.stopwatches()) {
            int[] time = store.get(watch.time());
            int width = time.length + 1;
            int[] sum =
                    words.add(words.resize(time, width, true), words.resize(store.get(program.elapsed()), width, true));
            int[] limit = words.constant(BigInteger.valueOf(watch.limit()), width);
            int[] later = words.resize(words.mux(words.less(limit, sum, true), limit, sum), time.length, true);
            int[] zero = words.constant(BigInteger.ZERO, time.length);
            store.set(watch.time(), words.mux(store.get(watch.running())[0], later, zero));
        }
        return store;
    }

    public Circuit circuit() {
        return circuit;
    }

    /** The literals of a variable at the start of a step, the least significant first. Do not change the array. */
    public int[] wordBefore(int slot) {
        return before.get(slot);
    }

    /** The same at the end of the step. */
    public int[] wordAfter(int slot) {
        return after.get(slot);
    }

    /** Whether the condition is true at the end of the step. */
    public int holds(Node condition) {
        return expressions.bit(condition, after);
    }

    /** On a fair run, each of these is true in infinitely many frames. */
    public int[] fairness() {
        return program.fairness().stream().mapToInt(this::holds).toArray();
    }

    /** The latches that only take transition inputs into the next frame. They are no part of a CTL state. */
    public int[] transitionInputLatches() {
        return stored.stream()
                .filter(slot -> program.slots().variable(slot).getCarries() != null)
                .flatMapToInt(slot -> Arrays.stream(before.get(slot)))
                .toArray();
    }

    /**
     * Whether the condition was true in the step before, as a function of the latches alone. It is only for a transition
     * system, and means nothing in the first step.
     */
    public int holdsBefore(Node condition) {
        return latched().holds(condition);
    }

    /** Whether the latches hold a state of the transition system: values of their types that meet what it assumes of a state. */
    public int isStateBefore() {
        return latched().isState();
    }

    private LatchedStep latched() {
        if (latched.isEmpty()) {
            latched = Optional.of(new LatchedStep(program, circuit, before, stored));
        }
        return latched.get();
    }

    /** Whether the check fails in the step. */
    public int fails(Check check) {
        return body.fails(check);
    }

    /** Whether the loop wants more passes than were unrolled. Nothing after the cut is encoded. */
    public int isCut(Loop loop) {
        return body.cuts[loop.number()];
    }

    public int isFirstStep() {
        return firstStep;
    }

    /** Whether the inputs and choices are values of their types, and every assume instruction holds. */
    public int isAdmitted() {
        return circuit.and(free.inRange(), body.admitted);
    }

    /** The functions with free results that these literals can depend on. If there is one, the circuit has too many runs. */
    public SortedSet<Primitive> approximated(int... literals) {
        return expressions.approximations.within(literals);
    }

    /** The same for the whole circuit. */
    public SortedSet<Primitive> allApproximated() {
        return expressions.approximations.all();
    }

    /** The inputs and choices of the run that a witness of this circuit stands for. */
    public Trace trace(Witness witness) {
        Trace trace = TraceFactory.eINSTANCE.createTrace();
        Slots slots = program.slots();
        Arrays.stream(program.inputs())
                .forEach(slot -> trace.getInputs().add(slots.variable(slot).getName()));
        Simulation frame = new Simulation(circuit, witness);
        while (frame.advance()) {
            Step step = TraceFactory.eINSTANCE.createStep();
            for (int slot : program.inputs()) {
                step.getInputs()
                        .add(Words.value(before.get(slot), slots.type(slot).isSigned(), frame::value));
            }
            for (BodyEncoder.Choice choice : body.choices) {
                if (frame.value(choice.made())) {
                    step.getChoices().add(Words.value(choice.word(), choice.signed(), frame::value));
                }
            }
            trace.getSteps().add(step);
        }
        return trace;
    }

    /** The value of a variable at the end of the frame that a simulation of this circuit is in. */
    public BigInteger valueAfter(int slot, Simulation frame) {
        return Words.value(after.get(slot), program.slots().type(slot).isSigned(), frame::value);
    }

    /** Take them last, since each condition that is encoded may add landmarks. */
    public Registers registers() {
        List<Registers.Register> all = stored.stream()
                .map(slot -> new Registers.Register(
                        program.slots().variable(slot).getName(),
                        before.get(slot),
                        program.slots().type(slot).isSigned(),
                        ranges.of(slot)))
                .toList();
        return new Registers(all, new TreeSet<>(expressions.landmarks));
    }

    /**
     * The slots that have a bit in the literal's cone of influence, at the start of a step or at its end.
     * The constraints of a transition system say how it moves, so they influence everything.
     */
    public BitSet influences(int literal) {
        int constraints = program.model().isInitialIsStep() ? body.admitted : Circuit.TRUE;
        BitSet cone = Influence.cone(circuit, new int[] {literal, constraints});
        cone.clear(Circuit.node(Circuit.FALSE));
        BitSet slots = new BitSet();
        for (int slot = 0; slot < program.slots().count(); slot++) {
            IntStream bits = IntStream.concat(Arrays.stream(before.get(slot)), Arrays.stream(after.get(slot)));
            slots.set(slot, bits.map(Circuit::node).anyMatch(cone::get));
        }
        body.choices.stream()
                .filter(choice ->
                        Arrays.stream(choice.word()).map(Circuit::node).anyMatch(cone::get))
                .forEach(choice -> slots.set(choice.slot()));
        return slots;
    }
}

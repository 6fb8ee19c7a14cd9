package org.tactus.verifier.runs;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.tactus.engine.Checkpoint;
import org.tactus.engine.circuit.Circuit;
import org.tactus.engine.circuit.Witness;
import org.tactus.engine.encoding.Encoding;
import org.tactus.engine.encoding.EncodingAbandoned;
import org.tactus.engine.simulation.Planner;
import org.tactus.interpreter.Interpreter;
import org.tactus.interpreter.StepResult;
import org.tactus.interpreter.flat.Code;
import org.tactus.interpreter.flat.FlatProgram;
import org.tactus.model.InputException;
import org.tactus.model.Span;
import org.tactus.model.program.Variable;
import org.tactus.model.support.Faults;
import org.tactus.verifier.deciding.Assumptions;

/** Takes the steps of a transition system. A SAT solver changes the open inputs as far as its constraints and assumptions need. */
public final class ConstrainedSteps {
    /** The run has come to a state that has no successor. */
    public static final class Deadlock extends InputException {
        private static final long serialVersionUID = 1L;

        private Deadlock(Span source, String message) {
            super(source, "deadlock", message);
        }
    }

    /** So many steps are planned beyond those that are taken, which leaves room to go back. */
    private static final int STRETCH = 1024;

    private final FlatProgram program;
    private final Assumptions assumptions;
    private final Encoding encoding;
    private final Planner planner;
    private final Random random;
    private final int end;
    private final IntFunction<List<BigInteger>> wishes;
    private final Predicate<Variable> open;
    private final Deque<List<BigInteger>> planned = new ArrayDeque<>();

    /**
     * The inputs for a run.
     *
     * @param end the step before which the run is to end
     * @param wishes the values for each step
     * @param open which inputs may take other values
     */
    public record Script(int end, IntFunction<List<BigInteger>> wishes, Predicate<Variable> open) {}

    public ConstrainedSteps(
            FlatProgram program, Assumptions assumptions, Script script, long seed, Checkpoint checkpoint) {
        this.program = program;
        this.assumptions = assumptions;
        end = script.end();
        wishes = script.wishes();
        open = script.open();
        random = new Random(seed);
        try {
            encoding = new Encoding(program, new int[0], Faults.fatalIn(program.model()), () -> false);
        } catch (EncodingAbandoned tooLarge) {
            throw new InputException(
                    program.model().getSource(), "limit", "the constraints cannot be solved: " + tooLarge.getMessage());
        }
        planner = new Planner(encoding.circuit(), assumptions.encode(encoding, Circuit.FALSE), checkpoint);
    }

    /** Whether some inputs may be ruled out. */
    public static boolean areNeeded(FlatProgram program, Assumptions assumptions) {
        return program.model().isInitialIsStep()
                && (assumptions.source() != null
                        || program.body().instructions().anyMatch(Code.Filter.class::isInstance));
    }

    /** @throws InputException if there is no such step */
    public StepResult take(int step, Interpreter interpreter) {
        if (planned.isEmpty()) {
            plan(step, interpreter);
        }
        if (planned.isEmpty()) {
            throw stuck(step);
        }
        StepResult result = interpreter.step(planned.remove());
        if (!assumptions.allow(step, result, interpreter)) {
            throw new IllegalStateException(
                    "the interpreter does not allow step " + (step + 1) + ", which the solver has found");
        }
        return result;
    }

    private InputException stuck(int step) {
        String rules = assumptions.source() == null
                ? "the model's constraints"
                : "the model's constraints and the assumptions";
        boolean free = Arrays.stream(program.inputs())
                .mapToObj(program.slots()::variable)
                .allMatch(open);
        String inputs = free ? "" : " with these inputs";
        return step == 0
                ? new InputException(
                        program.model().getSource(), "no-first-state", rules + " allow no first state" + inputs)
                : new Deadlock(program.model().getSource(), rules + " allow no state after step " + step + inputs);
    }

    private void plan(int step, Interpreter interpreter) {
        BitSet latches = latches(interpreter);
        List<BitSet> inputs = planner.plan(latches, Math.min(end - step, 2 * STRETCH), new Planner.Wishes() {
            @Override
            public int[] required(int frame) {
                return literals(step + frame, false).stream()
                        .mapToInt(Integer::intValue)
                        .toArray();
            }

            @Override
            public int[] preferred(int frame) {
                List<Integer> literals = literals(step + frame, true);
                Collections.shuffle(literals, random);
                return literals.stream().mapToInt(Integer::intValue).toArray();
            }
        });
        encoding.trace(new Witness(latches, inputs)).getSteps().stream()
                .limit(STRETCH)
                .forEach(each -> planned.add(List.copyOf(each.getInputs())));
    }

    private BitSet latches(Interpreter interpreter) {
        BitSet latches = new BitSet();
        for (int slot = 0; slot < program.slots().count(); slot++) {
            int[] word = encoding.wordBefore(slot);
            for (int bit = 0; bit < word.length; bit++) {
                if (encoding.circuit().isLatch(Circuit.node(word[bit]))) {
                    latches.set(
                            encoding.circuit().index(Circuit.node(word[bit])),
                            interpreter.value(slot).testBit(bit));
                }
            }
        }
        return latches;
    }

    /** What gives the open inputs, or the others, their wished values. */
    private List<Integer> literals(int step, boolean ofOpen) {
        int[] slots = program.inputs();
        int[] chosen = IntStream.range(0, slots.length)
                .filter(input -> open.test(program.slots().variable(slots[input])) == ofOpen)
                .toArray();
        List<BigInteger> values = chosen.length == 0 ? List.of() : wishes.apply(step);
        List<Integer> literals = new ArrayList<>();
        for (int input : chosen) {
            int[] word = encoding.wordBefore(slots[input]);
            for (int bit = 0; bit < word.length; bit++) {
                literals.add(values.get(input).testBit(bit) ? word[bit] : Circuit.not(word[bit]));
            }
        }
        return literals;
    }
}

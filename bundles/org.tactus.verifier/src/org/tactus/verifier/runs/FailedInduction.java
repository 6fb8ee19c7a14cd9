package org.tactus.verifier.runs;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.tactus.engine.circuit.Simulation;
import org.tactus.engine.circuit.Witness;
import org.tactus.engine.circuit.Words;
import org.tactus.engine.encoding.Encoding;
import org.tactus.interpreter.flat.FlatProgram;
import org.tactus.interpreter.flat.Slots;
import org.tactus.model.program.BitVectorType;
import org.tactus.model.program.Role;
import org.tactus.model.program.Variable;
import org.tactus.model.trace.Step;
import org.tactus.model.trace.Trace;
import org.tactus.model.trace.TraceFactory;
import org.tactus.verifier.Signal;
import org.tactus.verifier.Value;

/** The steps on which an induction failed. No run need lead there, so the trace lists their values and nothing is recomputed. */
public final class FailedInduction extends BareReplay {
    private final Trace trace;
    private final List<Variable> variables;

    public FailedInduction(Trace trace, FlatProgram program) {
        this.trace = trace;
        Map<String, Variable> byName = new HashMap<>();
        program.model().getVariables().forEach(variable -> byName.putIfAbsent(variable.getName(), variable));
        variables = trace.getInputs().stream()
                .map(name -> Objects.requireNonNull(byName.get(name)))
                .toList();
    }

    /** @param fromLatches whether the first step is the one that the latches hold at the start */
    public static Trace trace(
            Witness path, boolean fromLatches, BitSet relevant, FlatProgram program, Encoding encoding) {
        Slots slots = program.slots();
        int[] shown = relevant.stream()
                .filter(slot -> isShown(slots.variable(slot), fromLatches))
                .boxed()
                .sorted(Comparator.comparing(slot -> ProgramReplay.direction(slots.variable(slot))))
                .mapToInt(Integer::intValue)
                .toArray();
        Trace trace = TraceFactory.eINSTANCE.createTrace();
        Arrays.stream(shown)
                .forEach(slot -> trace.getInputs().add(slots.variable(slot).getName()));
        Simulation frame = new Simulation(encoding.circuit(), path);
        Consumer<IntFunction<int[]>> addStep = words -> {
            Step step = TraceFactory.eINSTANCE.createStep();
            Arrays.stream(shown)
                    .forEach(slot -> step.getInputs()
                            .add(Words.value(words.apply(slot), slots.type(slot).isSigned(), frame::value)));
            trace.getSteps().add(step);
        };
        while (frame.advance()) {
            if (fromLatches && trace.getSteps().isEmpty()) {
                addStep.accept(encoding::wordBefore);
            }
            addStep.accept(
                    slot -> isInput(slots.variable(slot)) ? encoding.wordBefore(slot) : encoding.wordAfter(slot));
        }
        return trace;
    }

    private static boolean isShown(Variable variable, boolean latchedOnly) {
        Set<Role> left = latchedOnly
                ? EnumSet.of(Role.CONSTANT, Role.TEMPORARY, Role.TRANSITION_INPUT)
                : EnumSet.of(Role.CONSTANT);
        return !variable.isHidden() && !left.contains(variable.getRole());
    }

    private static boolean isInput(Variable variable) {
        return ProgramReplay.direction(variable) == Signal.Direction.INPUT;
    }

    @Override
    public List<Signal> signals() {
        return variables.stream()
                .map(variable -> new Signal(variable.getName(), ProgramReplay.direction(variable), true))
                .toList();
    }

    @Override
    public int steps() {
        return trace.getSteps().size();
    }

    @Override
    public List<Value> values(int step) {
        List<BigInteger> numbers = trace.getSteps().get(step).getInputs();
        return IntStream.range(0, numbers.size())
                .mapToObj(i -> Spelling.write((BitVectorType) variables.get(i).getType(), numbers.get(i)))
                .toList();
    }
}

package org.tactus.tests.interpreter;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.tactus.interpreter.Interpreter;
import org.tactus.interpreter.Run;
import org.tactus.interpreter.causes.DynamicSlice;
import org.tactus.interpreter.causes.Fact;
import org.tactus.interpreter.flat.FlatProgram;
import org.tactus.model.trace.Step;
import org.tactus.model.trace.Trace;
import org.tactus.model.trace.TraceFactory;
import org.tactus.tests.RandomProgram;

/** The slice's promise, on random programs with jumps of any shape, arrays and a stopwatch. */
class DynamicSliceTest {
    private static final int STEPS = 4;

    @Test
    void inputsOutsideTheSliceCannotChangeTheValue() {
        int outside = 0;
        int sensitive = 0;
        for (int seed = 0; seed < Integer.getInteger("seeds", 400); seed++) {
            Random random = new Random(seed);
            FlatProgram program = new FlatProgram(new RandomProgram(seed, 2, false).program);
            Trace trace = redraw(program, Optional.empty(), input -> true, random);
            DynamicSlice slice = new DynamicSlice(Run.recorded(program, trace));
            for (int slot : IntStream.range(0, program.slots().count())
                    .filter(program::isWritten)
                    .toArray()) {
                Fact.Held held = new Fact.Held(STEPS - 1, Fact.Held.END, slot);
                Set<Fact.Sampled> inputs = slice.inputs(List.of(held));
                BigInteger value = lastValue(program, trace, slot);
                if (!(slice.origin(held) instanceof Fact.Ticked)) {
                    assertEquals(value, slice.value(held), "seed " + seed);
                }
                for (int attempt = 0; attempt < 8; attempt++) {
                    Trace other = redraw(program, Optional.of(trace), input -> !inputs.contains(input), random);
                    assertEquals(value, lastValue(program, other, slot), "seed " + seed + ", slot " + slot);
                }
                outside += STEPS * program.inputs().length - inputs.size();
                sensitive += value.equals(
                                lastValue(program, redraw(program, Optional.of(trace), inputs::contains, random), slot))
                        ? 0
                        : 1;
            }
        }
        assertTrue(
                outside > 5000 && sensitive > 100,
                outside + " inputs outside a slice, " + sensitive + " values that those inside change");
    }

    private static Trace redraw(FlatProgram program, Optional<Trace> old, Predicate<Fact.Sampled> free, Random random) {
        List<List<BigInteger>> vectors = RandomProgram.inputVectors(program);
        Trace trace = TraceFactory.eINSTANCE.createTrace();
        for (int number = 0; number < STEPS; number++) {
            Step step = TraceFactory.eINSTANCE.createStep();
            step.getInputs().addAll(vectors.get(random.nextInt(vectors.size())));
            for (int input = 0; input < program.inputs().length; input++) {
                if (!free.test(new Fact.Sampled(number, program.inputs()[input]))) {
                    step.getInputs()
                            .set(
                                    input,
                                    old.orElseThrow()
                                            .getSteps()
                                            .get(number)
                                            .getInputs()
                                            .get(input));
                }
            }
            trace.getSteps().add(step);
        }
        return trace;
    }

    private static BigInteger lastValue(FlatProgram program, Trace trace, int slot) {
        Interpreter interpreter = new Interpreter(program);
        trace.getSteps().forEach(step -> interpreter.step(step.getInputs()));
        return interpreter.value(slot);
    }
}

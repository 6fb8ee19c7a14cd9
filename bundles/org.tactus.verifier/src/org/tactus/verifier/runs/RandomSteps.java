package org.tactus.verifier.runs;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import org.tactus.engine.Checkpoint;
import org.tactus.interpreter.Interpreter;
import org.tactus.interpreter.StepResult;
import org.tactus.interpreter.flat.FlatProgram;
import org.tactus.model.InputException;
import org.tactus.model.program.BitVectorType;
import org.tactus.model.program.Enumerator;
import org.tactus.model.program.Notation;
import org.tactus.model.program.Role;
import org.tactus.model.program.Variable;
import org.tactus.model.support.Format;
import org.tactus.model.support.Ranges;
import org.tactus.model.support.Reals;
import org.tactus.verifier.CycleTime;
import org.tactus.verifier.deciding.Assumptions;

/** Takes steps on random inputs, and tries again where the assumptions do not allow them. */
public final class RandomSteps {
    private static final int TRIES = 10_000;
    private static final double USUAL_REAL = 100;
    private static final int STOPS = 1000;
    private static final int LONGEST_WORD = 8;

    private final FlatProgram program;
    private final Assumptions assumptions;
    private final CycleTime cycleTime;
    private final Random random;
    private final long seed;

    public RandomSteps(FlatProgram program, Assumptions assumptions, CycleTime cycleTime, long seed) {
        this.program = program;
        this.assumptions = assumptions;
        this.cycleTime = cycleTime;
        this.seed = seed;
        random = new Random(seed);
    }

    /** A way to take each step before the end. A transition system gets a SAT solver, as few random inputs would meet its constraints. */
    public BiFunction<Integer, Interpreter, StepResult> until(int end, Checkpoint checkpoint) {
        if (!ConstrainedSteps.areNeeded(program, assumptions)) {
            return this::take;
        }
        IntFunction<List<BigInteger>> any = step -> Arrays.stream(program.inputs())
                .mapToObj(slot -> any(program.slots().variable(slot)))
                .toList();
        // One step more makes sure that the inputs with which the last is left lead somewhere.
        ConstrainedSteps.Script script = new ConstrainedSteps.Script(Math.max(end, end + 1), any, input -> true);
        return new ConstrainedSteps(program, assumptions, script, seed, checkpoint)::take;
    }

    private StepResult take(int step, Interpreter interpreter) {
        Interpreter.Snapshot before = interpreter.snapshot();
        for (int attempt = 0; attempt < TRIES; attempt++) {
            StepResult result = interpreter.step(Arrays.stream(program.inputs())
                    .mapToObj(slot -> valueOf(slot, step, interpreter))
                    .toList());
            if (assumptions.allow(step, result, interpreter)) {
                return result;
            }
            interpreter.restore(before);
        }
        throw new InputException(
                assumptions.source(),
                "assumptions",
                "no random inputs for " + Spelling.stepName(program.model()) + " " + (step + 1)
                        + " kept to the assumptions; give them with --inputs");
    }

    private BigInteger valueOf(int slot, int step, Interpreter interpreter) {
        Variable input = program.slots().variable(slot);
        return input.getRole() == Role.PARAMETER && step > 0 ? interpreter.sample(slot) : any(input);
    }

    public BigInteger any(Variable input) {
        BitVectorType type = (BitVectorType) input.getType();
        if (input == program.model().getElapsed()) {
            return between(BigInteger.valueOf(cycleTime.least()), BigInteger.valueOf(cycleTime.greatest()));
        } else if (type.getNotation() == Notation.ENUMERATION) {
            List<BigInteger> values = type.getEnumerators().stream()
                    .map(Enumerator::getValue)
                    .filter(value -> Ranges.contains(type, value))
                    .toList();
            return values.get(random.nextInt(values.size()));
        }
        Format format = Format.of(type);
        if (format.isReal()) {
            return real(type, format.reals());
        }
        return format.isString() ? word(format) : between(Ranges.lower(type), Ranges.upper(type));
    }

    /** Most reals are huge or tiny, which no plant would give. */
    private BigInteger real(BitVectorType type, Reals reals) {
        double lower = reals.value(Ranges.lower(type));
        double upper = reals.value(Ranges.upper(type));
        double from =
                Double.isFinite(lower) ? lower : Math.min(-USUAL_REAL, Double.isFinite(upper) ? upper - USUAL_REAL : 0);
        double to = Double.isFinite(upper) ? upper : Math.max(USUAL_REAL, from + USUAL_REAL);
        double share = random.nextInt(STOPS + 1) / (double) STOPS;
        return reals.rank(from * (1 - share) + to * share)
                .max(Ranges.lower(type))
                .min(Ranges.upper(type));
    }

    private BigInteger word(Format format) {
        int length = random.nextInt(
                Math.min(LONGEST_WORD, format.width() / format.strings().width()) + 1);
        return format.strings()
                .pack(new String(random.ints(length, 'a', 'z' + 1).toArray(), 0, length));
    }

    private BigInteger between(BigInteger lower, BigInteger upper) {
        BigInteger count = upper.subtract(lower).add(BigInteger.ONE);
        return new BigInteger(count.bitLength() + Integer.SIZE, random)
                .mod(count)
                .add(lower);
    }
}

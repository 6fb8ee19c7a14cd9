package org.tactus.verifier.tasks;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.tactus.model.program.Program;
import org.tactus.model.program.Start;
import org.tactus.model.program.Variable;

/** The inputs of the starts of a step, for those who give them values. A program with one task has none. */
public final class Starts {
    private final Set<Variable> choices = new HashSet<>();
    private final Map<Variable, Variable> earlierReadings = new HashMap<>();

    public Starts(Program program) {
        List<Start> starts = program.getSchedule() == null
                ? List.of()
                : program.getSchedule().getStarts();
        starts.stream().flatMap(Starts::choicesOf).forEach(choices::add);
        for (int start = 1; start < starts.size(); start++) {
            List<Variable> readings = starts.get(start).getReadings();
            for (int input = 0; input < readings.size(); input++) {
                earlierReadings.put(
                        readings.get(input), starts.get(start - 1).getReadings().get(input));
            }
        }
    }

    public static Stream<Variable> inputsOf(Start start) {
        return Stream.concat(choicesOf(start), start.getReadings().stream());
    }

    private static Stream<Variable> choicesOf(Start start) {
        return Stream.of(start.getPoint(), start.getPasses(), start.getWait(), start.getTask())
                .filter(Objects::nonNull);
    }

    /** Whether nobody needs to give it a value: it chooses the schedule, or is a further reading of an input. */
    public boolean isOptional(Variable input) {
        return choices.contains(input) || earlierReadings.containsKey(input);
    }

    public boolean choosesSchedule(Variable input) {
        return choices.contains(input);
    }

    /** Whether it is the other, or a later reading of the same input. */
    public boolean follows(Variable input, Variable other) {
        Variable earlier = earlierReadings.get(input);
        return input == other || earlier != null && follows(earlier, other);
    }

    /** For an optional input, given those before it: nothing pre-empts, and no input changes during the step. */
    public BigInteger atRest(Variable input, Map<Variable, BigInteger> earlier) {
        return earlier.getOrDefault(earlierReadings.get(input), BigInteger.ZERO);
    }
}

package org.tactus.engine.circuit;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Asks whether some run makes the literal {@code bad} true. As in AIGER 1.9, a run counts only if all constraints hold in
 * every frame up to and including the bad one.
 *
 * @param invariants literals on the latches that a reduction has shown to be inductive. An engine may assume them; the
 *     evidence check does not
 */
public record SafetyProblem(
        Circuit circuit, int[] constraints, int bad, Registers registers, ControlFlow controlFlow, int[] invariants) {
    public SafetyProblem(Circuit circuit, int[] constraints, int bad) {
        this(circuit, constraints, bad, Registers.NONE);
    }

    public SafetyProblem(Circuit circuit, int[] constraints, int bad, Registers registers) {
        this(circuit, constraints, bad, registers, ControlFlow.UNKNOWN, new int[0]);
    }

    public SafetyProblem withControlFlow(ControlFlow hints) {
        return new SafetyProblem(circuit, constraints, bad, registers, hints, invariants);
    }

    public SafetyProblem withInvariants(int[] inductive) {
        return new SafetyProblem(circuit, constraints, bad, registers, controlFlow, inductive);
    }

    /** Another question with further constraints, on this circuit or on a {@link Circuit#copy} of it that has grown. */
    public SafetyProblem extended(Circuit grown, int otherBad, int... more) {
        int[] all = IntStream.concat(Arrays.stream(constraints), Arrays.stream(more))
                .filter(constraint -> constraint != Circuit.TRUE)
                .toArray();
        return new SafetyProblem(grown, all, otherBad, registers, controlFlow, invariants);
    }
}

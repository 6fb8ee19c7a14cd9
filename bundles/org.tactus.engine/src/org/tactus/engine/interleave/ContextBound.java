package org.tactus.engine.interleave;

import static org.tactus.engine.circuit.Circuit.not;

import java.math.BigInteger;
import org.tactus.engine.circuit.Circuit;
import org.tactus.engine.circuit.IntList;
import org.tactus.engine.circuit.SafetyProblem;
import org.tactus.engine.circuit.Words;

/**
 * A problem cut down to the runs with a few pre-emptions, none of them at an independent point. It has an input for each decision
 * in a step, which is true if that is taken. So a schedule is a list of assumptions.
 */
final class ContextBound {
    private final Circuit circuit;
    private final Words words;
    private final IntList constraints = new IntList();
    private final int[] openers;
    private final int[][] points;
    private final SafetyProblem problem;

    ContextBound(SafetyProblem whole, Scheduling scheduling, int preemptions) {
        circuit = whole.circuit().copy();
        words = new Words(circuit);
        openers = decisions(scheduling.opener(), scheduling.tasks());
        points = scheduling.preemptedAt().stream()
                .limit(preemptions + 1L)
                .map(point -> decisions(point, scheduling.points()))
                .toArray(int[][]::new);
        limit(scheduling, preemptions);
        scheduling.preemptedAt().stream()
                .limit(preemptions)
                .forEach(point ->
                        scheduling.independent().stream().forEach(same -> constraints.add(not(is(point, same)))));
        problem = whole.extended(circuit, whole.bad(), constraints.toArray());
    }

    private int[] decisions(int[] word, int greatest) {
        int[] inputs = new int[greatest + 1];
        for (int value = 0; value <= greatest; value++) {
            int input = circuit.input();
            constraints.add(not(circuit.xor(input, is(word, value))));
            inputs[value] = circuit.index(Circuit.node(input));
        }
        return inputs;
    }

    private int is(int[] word, int value) {
        return words.equal(word, words.constant(BigInteger.valueOf(value), word.length));
    }

    /** Counts in unary, from which the solver sees at once that no pre-emption is left. */
    private void limit(Scheduling scheduling, int preemptions) {
        int[] latches = new int[preemptions + 1];
        for (int count = 0; count <= preemptions; count++) {
            latches[count] = circuit.latch(Circuit.Reset.ZERO);
        }
        int[] moreThan = latches.clone();
        for (int turn = 0; turn < points.length; turn++) {
            int happens = not(is(scheduling.preemptedAt().get(turn), 0));
            for (int count = preemptions; count >= 0; count--) {
                moreThan[count] =
                        circuit.or(moreThan[count], count == 0 ? happens : circuit.and(happens, moreThan[count - 1]));
            }
        }
        for (int count = 0; count <= preemptions; count++) {
            circuit.setNext(latches[count], moreThan[count]);
        }
        constraints.add(not(moreThan[preemptions]));
    }

    SafetyProblem problem() {
        return problem;
    }

    /** The index of the input that has this task start the step. */
    int opens(int task) {
        return openers[task];
    }

    /** The same for a step's pre-emption of this number, counted from 0. With the point 0 there is none. */
    int preempts(int turn, int point) {
        return points[turn][point];
    }

    /** How many pre-emptions of a step can be decided. The last of them never happens. */
    int turns() {
        return points.length;
    }
}

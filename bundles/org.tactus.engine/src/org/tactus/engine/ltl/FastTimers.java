package org.tactus.engine.ltl;

import java.util.Arrays;
import java.util.List;
import org.tactus.engine.circuit.Circuit;
import org.tactus.engine.circuit.JusticeProblem;
import org.tactus.engine.circuit.Words;
import org.tactus.engine.cnf.Literals;

/**
 * An abstraction in which the presets of timers do not matter. Without it, {@link KLiveness} counts each cycle of a wait.
 *
 * <ul>
 *   <li>No number grows for ever. So it rules out no run to ask that each stopwatch stops growing infinitely often, and then
 *       a whole wait is one round.
 *   <li>A stopwatch may jump to its greatest value after any frame, so no counterexample to a small k is deep.
 * </ul>
 *
 * <p>Each fair run of the original is one of the abstraction. So a proof carries over, and a fair run means nothing.
 */
public final class FastTimers {
    private FastTimers() {}

    /** @param stopwatches the latches of signed numbers, the least significant first */
    public static JusticeProblem of(JusticeProblem problem, List<int[]> stopwatches) {
        Circuit circuit = problem.circuit().copy();
        Words words = new Words(circuit);
        int[] rests = new int[stopwatches.size()];
        for (int i = 0; i < rests.length; i++) {
            int[] time = stopwatches.get(i);
            int[] next = Arrays.stream(time)
                    .map(latch -> circuit.next(Circuit.node(latch)))
                    .toArray();
            rests[i] = words.lessOrEqual(next, time, true);
            int jumps = circuit.input();
            for (int bit = 0; bit < time.length; bit++) {
                int greatest = bit < time.length - 1 ? Circuit.TRUE : Circuit.FALSE;
                circuit.setNext(time[bit], circuit.mux(jumps, greatest, next[bit]));
            }
        }
        return new JusticeProblem(circuit, problem.constraints(), Literals.concat(problem.justice(), rests));
    }
}

package org.tactus.engine.symbolic;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.tactus.engine.circuit.JusticeProblem;
import org.tactus.engine.temporal.Ctl;

/**
 * Asks whether a formula holds in every first state at which a fair path starts. A state is what the latches hold after a
 * frame, so the atoms and the literals of compassion read only latches.
 *
 * @param departures latches that are no part of a state, but say how it is left. Each frame fills them freely, and no atom
 *     reads them
 */
public record CtlProblem(
        JusticeProblem system, List<Compassion> compassion, int[] departures, Ctl formula, int[] atoms) {
    /** On a fair path, the response is true infinitely often if the request is. */
    public record Compassion(int request, int response) {}

    /** All that is asked of single states. */
    int[] predicates() {
        return IntStream.concat(
                        Arrays.stream(atoms),
                        compassion.stream().flatMapToInt(pair -> IntStream.of(pair.request, pair.response)))
                .toArray();
    }

    /** Whether they differ only in the formula. */
    boolean hasPathsOf(CtlProblem other) {
        return system.circuit() == other.system.circuit()
                && Arrays.equals(system.constraints(), other.system.constraints())
                && Arrays.equals(system.justice(), other.system.justice())
                && compassion.equals(other.compassion)
                && Arrays.equals(departures, other.departures);
    }
}

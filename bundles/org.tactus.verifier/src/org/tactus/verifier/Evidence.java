package org.tactus.verifier;

import java.util.List;
import org.tactus.model.trace.Trace;

/**
 * What the answer to one question rests on. It speaks of variables by name, so it can outlive a change of the sources. It is
 * never trusted: whoever uses it checks it first.
 */
public record Evidence(List<Proof> proofs, List<Run> runs) {
    public static final Evidence NONE = new Evidence(List.of(), List.of());

    /**
     * A predicate on the state, as an and-inverter graph. Node 0 is false, then come the bits, and then the gates. A literal is
     * twice its node, plus one if negated.
     *
     * @param bits such as {@code count#3}. A bit that is of no variable has only its number
     * @param gates two literals for each
     * @param depth the k of a proof by k-induction, or else 0
     */
    public record Proof(String engine, List<String> bits, int[] gates, int invariant, int depth, boolean simplePaths) {}

    /** A counterexample, or a run that shows something to be possible. */
    public record Run(String engine, Trace trace) {}

    public boolean isEmpty() {
        return proofs.isEmpty() && runs.isEmpty();
    }
}

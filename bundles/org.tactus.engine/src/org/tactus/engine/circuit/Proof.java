package org.tactus.engine.circuit;

/**
 * A predicate on states that holds initially, is kept by every transition and excludes the bad states, all under the
 * problem's constraints. It is the literal {@code invariant} of a circuit without latches, whose input number i stands
 * for the problem's latch number i.
 *
 * @param depth the k of a proof by k-induction, which needs no predicate, or else 0
 * @param simplePaths whether its step case holds only on paths that repeat no state
 */
public record Proof(Circuit predicate, int invariant, int depth, boolean simplePaths) {
    public Proof(Circuit predicate, int invariant) {
        this(predicate, invariant, 0, false);
    }
}

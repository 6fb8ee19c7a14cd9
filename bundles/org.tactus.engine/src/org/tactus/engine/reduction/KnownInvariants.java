package org.tactus.engine.reduction;

import java.util.Arrays;
import org.tactus.engine.Checkpoint;
import org.tactus.engine.circuit.Circuit;
import org.tactus.engine.circuit.Proof;
import org.tactus.engine.circuit.SafetyProblem;
import org.tactus.engine.circuit.Witness;

/**
 * Gives a problem the <em>enhanced transition relation</em>, in which a state that breaks an inductive invariant has no
 * successor. Such a state can never be a counterexample to induction.
 */
public final class KnownInvariants implements Reduction {
    private final Circuit predicate;
    private final int[] conjuncts;
    private final Checkpoint checkpoint;
    private final SafetyProblem enhanced;

    /** The conjuncts are literals of the predicate, whose input number i stands for the problem's latch number i. */
    public KnownInvariants(SafetyProblem problem, Circuit predicate, int[] conjuncts, Checkpoint checkpoint) {
        this.predicate = predicate;
        this.conjuncts = conjuncts;
        this.checkpoint = checkpoint;
        Circuit circuit = new Circuit();
        Substitution copies = Substitution.copying(problem.circuit(), circuit, checkpoint);
        enhanced = new SafetyProblem(
                circuit,
                copies.get(problem.constraints()),
                copies.get(problem.bad()),
                problem.registers().copy(bit -> true, copies::get),
                problem.controlFlow(),
                Substitution.instantiate(predicate, conjuncts, circuit::latchAt, circuit));
    }

    /** The latches and inputs keep their numbers. */
    @Override
    public SafetyProblem problem() {
        return enhanced;
    }

    @Override
    public Witness restore(Witness witness) {
        return witness;
    }

    /** The invariant becomes part of the proof, so it is checked with it. */
    @Override
    public Proof restore(Proof proof) {
        checkpoint.pass();
        Circuit both = Circuit.ofInputs(enhanced.circuit().latchCount());
        int found = Substitution.invariant(proof, both);
        int[] known = Substitution.instantiate(predicate, conjuncts, both::inputAt, both);
        return new Proof(both, Arrays.stream(known).reduce(found, both::and));
    }
}

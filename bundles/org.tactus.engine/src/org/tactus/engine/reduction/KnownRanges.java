package org.tactus.engine.reduction;

import java.util.Arrays;
import org.tactus.engine.Checkpoint;
import org.tactus.engine.circuit.Circuit;
import org.tactus.engine.circuit.Proof;
import org.tactus.engine.circuit.Registers;
import org.tactus.engine.circuit.SafetyProblem;
import org.tactus.engine.circuit.Witness;
import org.tactus.engine.cnf.Literals;

/**
 * Constrains a problem by the ranges that its registers keep until the first bad state. Without them PDR must rule out
 * each value of a 16-bit step number that could count round to a wrong one, frame after frame.
 */
public final class KnownRanges implements Reduction {
    private final Checkpoint checkpoint;
    private final Circuit circuit = new Circuit();
    private final int[] invariants;
    private final long queries;
    private final int forecastsKept;
    private final SafetyProblem constrained;

    public KnownRanges(SafetyProblem problem, Checkpoint checkpoint) {
        this.checkpoint = checkpoint;
        Substitution copies = Substitution.copying(problem.circuit(), circuit, checkpoint);
        Registers registers = problem.registers().copy(bit -> true, copies::get);
        int[] constraints = copies.get(problem.constraints());
        int bad = copies.get(problem.bad());
        int[] known = copies.get(problem.invariants());
        RangeAnalysis analysis = new RangeAnalysis(
                new SafetyProblem(circuit, Literals.concat(constraints, known), bad, registers), checkpoint);
        invariants = analysis.invariants();
        queries = analysis.queries();
        forecastsKept = analysis.forecastsKept();
        constrained = new SafetyProblem(circuit, Literals.concat(constraints, invariants), bad).withInvariants(known);
    }

    /** How many SAT queries it took to find the ranges. */
    public long queries() {
        return queries;
    }

    /** How many of the static analyser's ranges were new, and passed the check. */
    public int forecastsKept() {
        return forecastsKept;
    }

    /** The latches and inputs keep their numbers. */
    @Override
    public SafetyProblem problem() {
        return constrained;
    }

    @Override
    public Witness restore(Witness witness) {
        return witness;
    }

    /** The ranges become part of the proof, so they are checked with it. */
    @Override
    public Proof restore(Proof proof) {
        Circuit predicate = new Circuit();
        Substitution state = Substitution.ofState(circuit, predicate, checkpoint);
        return new Proof(
                predicate,
                Arrays.stream(state.get(invariants)).reduce(Substitution.invariant(proof, predicate), predicate::and));
    }
}

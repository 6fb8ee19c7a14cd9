package org.tactus.engine.guidance;

import java.util.BitSet;
import java.util.Optional;
import org.tactus.engine.Checkpoint;
import org.tactus.engine.circuit.Circuit;
import org.tactus.engine.circuit.ControlFlow;
import org.tactus.engine.circuit.SafetyProblem;
import org.tactus.engine.cnf.Literals;
import org.tactus.engine.reduction.Houdini;

/**
 * What is known of a problem's control flow before the search. The hints give only candidates, and {@link Houdini} keeps those
 * that are inductive.
 *
 * @param conjuncts literals of the predicate
 * @param controlLatches the control-flow variables, by index; all other latches are data
 * @param symbolic whether the symbolic analysis ran, and kept to its budget
 */
public record ControlFlowInvariant(
        Circuit predicate, int[] conjuncts, BitSet controlLatches, boolean symbolic, long inductionChecks) {
    /** The invariant by static analysis. */
    public static ControlFlowInvariant byStaticAnalysis(SafetyProblem problem, Checkpoint checkpoint) {
        Circuit predicate = Circuit.ofInputs(problem.circuit().latchCount());
        ControlFlow flow = problem.controlFlow();
        StaticAnalysis statements = new StaticAnalysis(predicate);
        statements.addRegions(flow);
        StepChains chains = new StepChains(problem.circuit(), flow, predicate, checkpoint);

        Houdini houdini = new Houdini(problem, predicate, checkpoint);
        int[] conjuncts = houdini.inductiveSubset(Literals.concat(statements.conjuncts(), chains.candidates()));
        conjuncts = Literals.concat(conjuncts, houdini.inductiveSubset(chains.weakerCandidates(conjuncts)));

        BitSet control = flow.locations();
        control.or(chains.latches());
        if (flow.started() != ControlFlow.NONE) {
            control.set(flow.started());
        }
        return new ControlFlowInvariant(predicate, conjuncts, control, false, houdini.inductionChecks());
    }

    /** The invariant by symbolic analysis, or the one by static analysis if that takes too many nodes or too long. */
    public static ControlFlowInvariant bySymbolicAnalysis(SafetyProblem problem, Checkpoint checkpoint) {
        ControlFlowInvariant known = byStaticAnalysis(problem, checkpoint);
        Optional<int[]> clauses = SymbolicAnalysis.clausesBeyond(known, problem.circuit(), checkpoint);
        return clauses.map(more -> new ControlFlowInvariant(
                        known.predicate,
                        Literals.concat(known.conjuncts, more),
                        known.controlLatches,
                        true,
                        known.inductionChecks))
                .orElse(known);
    }
}

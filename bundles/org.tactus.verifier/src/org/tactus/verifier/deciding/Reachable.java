package org.tactus.verifier.deciding;

import java.util.List;
import java.util.Optional;
import org.tactus.interpreter.flat.FlatProgram;
import org.tactus.interpreter.flat.Node;
import org.tactus.language.lowering.Terms;
import org.tactus.model.requirement.Atom;
import org.tactus.model.requirement.Compound;
import org.tactus.model.requirement.Connective;
import org.tactus.model.requirement.Formula;
import org.tactus.model.result.Result;
import org.tactus.model.result.Verdict;

/**
 * The claim that some run comes to a certain step. The engines decide the invariant that none does: a counterexample to that
 * is the claim's witness, and a proof refutes it.
 *
 * @param avoided true in every other step
 */
record Reachable(Node avoided) {
    static Optional<Reachable> of(Formula formula, FlatProgram program) {
        if (formula instanceof Compound reach && reach.getConnective() == Connective.REACHABLE) {
            Node goal = program.compile(
                    new Terms(program.model()).not(((Atom) reach.getOperands().get(0)).getCondition()));
            return Optional.of(new Reachable(goal));
        }
        return Optional.empty();
    }

    /** That no short run gets there speaks against the claim, so it is not called bounded. */
    void decide(Inquiry inquiry, Result result, Search search, String stepName) {
        inquiry.decide(new Goal.Falsified(List.of(new Invariant(avoided, false))), result, search);
        if (result.getVerdict() == Verdict.VIOLATED) {
            result.setVerdict(Verdict.HOLDS);
            // Whichever engine found the run, its replay is the proof.
            result.setEngine("interpreter");
            result.setReason("a run gets there in " + stepName + " "
                    + result.getTrace().getSteps().size());
            result.setWitness(result.getTrace());
        } else if (result.getVerdict() == Verdict.HOLDS) {
            result.setVerdict(Verdict.VIOLATED);
            result.setReason("it is proved that no run gets there");
            result.getInvariant().clear();
        } else {
            Results.unknown(result, result.getReason().replace("counterexample", "run that gets there"));
        }
    }
}

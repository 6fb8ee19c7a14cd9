package org.tactus.engine.export;

import java.util.Arrays;
import org.tactus.engine.circuit.Circuit;
import org.tactus.engine.circuit.JusticeProblem;
import org.tactus.engine.circuit.SafetyProblem;
import org.tactus.engine.ltl.LassoEncoding;
import org.tactus.engine.ltl.Ltl;
import org.tactus.engine.ltl.LtlProblem;
import org.tactus.engine.ltl.Shape;
import org.tactus.engine.ltl.Tableau;

/** Adds to a copy of a system what turns claims into bad states. A monitor only watches, so none changes another's claim. */
final class Monitors {
    private final JusticeProblem system;
    private Circuit circuit;

    Monitors(JusticeProblem system) {
        this.system = system;
        circuit = system.circuit().copy();
    }

    /** With all monitors so far. The system's nodes keep their numbers. */
    Circuit circuit() {
        return circuit;
    }

    /** A literal that some run, within the system's constraints, makes true if and only if the claim is false. */
    int bad(Claim.Property property) {
        SafetyProblem runs = new SafetyProblem(circuit, system.constraints(), Circuit.FALSE);
        if (property instanceof Claim.Unreachable goal) {
            return goal.assumed() == Ltl.TRUE
                    ? goal.bad()
                    : circuit.and(goal.bad(), soFar(new Tableau(circuit, goal.assumed()).consistent()));
        } else if (property instanceof Claim.OfFiniteRuns finite) {
            return adopt(new LtlProblem(runs, system.justice(), finite.assumed(), finite.negation()).monitor());
        } else if (property instanceof Claim.OfFairRuns fair) {
            LtlProblem question = new LtlProblem(runs, system.justice(), fair.assumed(), fair.negation());
            return adopt(new LassoEncoding(question, new int[0], Shape.LASSO).problem());
        }
        throw new IllegalArgumentException("no monitor decides a CTL formula");
    }

    /** Whether all the literals have been true in every frame up to this one. */
    int soFar(int... literals) {
        int now = Arrays.stream(literals).reduce(Circuit.TRUE, circuit::and);
        if (now == Circuit.TRUE) {
            return now;
        }
        int broken = circuit.latch(Circuit.Reset.ZERO);
        int kept = circuit.and(now, Circuit.not(broken));
        circuit.setNext(broken, Circuit.not(kept));
        return kept;
    }

    private int adopt(SafetyProblem problem) {
        circuit = problem.circuit();
        int[] own = Arrays.stream(problem.constraints())
                .filter(constraint -> Arrays.stream(system.constraints()).noneMatch(shared -> shared == constraint))
                .toArray();
        return circuit.and(problem.bad(), soFar(own));
    }
}

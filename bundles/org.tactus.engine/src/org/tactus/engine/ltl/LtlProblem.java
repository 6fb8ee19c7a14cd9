package org.tactus.engine.ltl;

import java.util.BitSet;
import org.tactus.engine.circuit.Circuit;
import org.tactus.engine.circuit.Influence;
import org.tactus.engine.circuit.JusticeProblem;
import org.tactus.engine.circuit.SafetyProblem;
import org.tactus.engine.cnf.Literals;

/**
 * Asks for a run of a system that meets both an assumption and a violation, which is the negation of a requirement. Each
 * problem that is made of it has a copy of the circuit, in which all nodes keep their numbers.
 *
 * @param system its bad state is not used
 * @param fairness an infinite run counts only if each of these is true infinitely often
 */
public record LtlProblem(SafetyProblem system, int[] fairness, Ltl assumption, Ltl violation) {
    /** Bad once a finite run shows the violation, and has not yet broken the assumption. */
    public SafetyProblem monitor() {
        Circuit circuit = system.circuit().copy();
        Tableau violated = new Tableau(circuit, violation);
        int assumed = new Tableau(circuit, assumption).consistent();
        return system.extended(circuit, violated.settled(), violated.consistent(), assumed);
    }

    /** Its fair runs are the infinite counterexamples. */
    public JusticeProblem justice() {
        Circuit circuit = system.circuit().copy();
        Tableau both = new Tableau(circuit, new Ltl.And(assumption, violation));
        return new JusticeProblem(
                circuit,
                Literals.concat(system.constraints(), new int[] {both.consistent()}),
                Literals.concat(fairness, both.justice()));
    }

    /** What the formulas and the fairness read of a frame. */
    public int[] atoms() {
        return Literals.concat(
                fairness, new Ltl.And(assumption, violation).literals().toArray());
    }

    /** The nodes that the answer can depend on. */
    public BitSet cone() {
        return Influence.cone(system.circuit(), Literals.concat(atoms(), system.constraints()));
    }
}

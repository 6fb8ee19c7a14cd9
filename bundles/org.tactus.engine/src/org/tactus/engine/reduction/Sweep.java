package org.tactus.engine.reduction;

import org.tactus.engine.circuit.Circuit;
import org.tactus.engine.sat.Cdcl;

/**
 * Copies one frame of a circuit from the leaves up, and puts the leader in the place of each node that is proved to equal it
 * (Kuehlmann, "Dynamic transition relation simplification for bounded property checking"). What was merged below makes the next
 * proof easy.
 */
final class Sweep {
    private final SignalClasses classes;
    private final MiterSolver solver;
    private final Runnable simulateModel;
    private int splits;

    /** Simulating a model of the solver must split the class of the two signals that it tells apart. */
    Sweep(SignalClasses classes, MiterSolver solver, Runnable simulateModel) {
        this.classes = classes;
        this.solver = solver;
        this.simulateModel = simulateModel;
    }

    /** The node and all lower ones that may lead it must have an image. */
    void mergeWithLeader(int node, Substitution images) {
        int own = images.get(Circuit.literal(node));
        while (!classes.leads(node)) {
            int leader = classes.leaderOf(node);
            int other = images.get(leader);
            Cdcl.Answer answer = own == other ? Cdcl.Answer.UNSATISFIABLE : solver.distinguish(own, other);
            if (answer == Cdcl.Answer.UNSATISFIABLE) {
                images.put(Circuit.literal(node), other);
                return;
            }
            splits++;
            if (answer == Cdcl.Answer.SATISFIABLE) {
                simulateModel.run();
            }
            if (classes.leaderOf(node) == leader) {
                classes.isolate(node);
            }
        }
    }

    /** How often a node could not be merged with its leader. */
    int splits() {
        return splits;
    }
}

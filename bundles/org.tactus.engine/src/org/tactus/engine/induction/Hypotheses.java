package org.tactus.engine.induction;

import java.util.OptionalInt;
import org.tactus.engine.circuit.SafetyProblem;

/**
 * What induction may assume besides the requirement itself.
 *
 * @param lemmas literals that are proved to be true in every frame of every run
 * @param latchedStep if the latches hold a whole step, a literal on them that says that it is a good one. The induction then
 *     counts it as the first of its k steps
 */
public record Hypotheses(int[] lemmas, OptionalInt latchedStep) {
    public static final Hypotheses NONE = new Hypotheses(new int[0], OptionalInt.empty());

    public SafetyProblem strengthen(SafetyProblem problem) {
        return problem.extended(problem.circuit(), problem.bad(), lemmas);
    }
}

package org.tactus.engine.portfolio;

import java.util.Optional;
import org.tactus.engine.circuit.JusticeProblem;
import org.tactus.engine.circuit.SafetyProblem;
import org.tactus.engine.induction.Hypotheses;

/**
 * A safety problem, and what some engines can use besides.
 *
 * @param program the same for refine
 * @param justice the same as a search for a fair run, if the problem encodes one
 */
public record Task(
        SafetyProblem problem,
        Optional<ProgramProblem> program,
        Hypotheses hypotheses,
        Optional<JusticeProblem> justice) {
    public Task(SafetyProblem problem) {
        this(problem, Optional.empty(), Hypotheses.NONE, Optional.empty());
    }

    public Task withProgram(Optional<ProgramProblem> own) {
        return new Task(problem, own, hypotheses, justice);
    }

    public Task withHypotheses(Hypotheses known) {
        return new Task(problem, program, known, justice);
    }

    public Task withJustice(JusticeProblem fairRun) {
        return new Task(problem, program, hypotheses, Optional.of(fairRun));
    }
}

package org.tactus.engine.portfolio;

import java.util.List;
import java.util.Optional;
import org.tactus.engine.circuit.JusticeProblem;
import org.tactus.engine.circuit.SafetyProblem;
import org.tactus.engine.induction.Hypotheses;

/**
 * A safety problem, and what some engines can use besides.
 *
 * @param program the same for refine
 * @param justice the same as a search for a fair run, if the problem encodes one
 * @param stopwatches the latches of each timer that a fair run depends on
 */
public record Task(
        SafetyProblem problem,
        Optional<ProgramProblem> program,
        Hypotheses hypotheses,
        Optional<JusticeProblem> justice,
        List<int[]> stopwatches) {
    public Task(SafetyProblem problem) {
        this(problem, Optional.empty(), Hypotheses.NONE, Optional.empty(), List.of());
    }

    public Task withProgram(Optional<ProgramProblem> own) {
        return new Task(problem, own, hypotheses, justice, stopwatches);
    }

    public Task withHypotheses(Hypotheses known) {
        return new Task(problem, program, known, justice, stopwatches);
    }

    public Task withJustice(JusticeProblem fairRun) {
        return new Task(problem, program, hypotheses, Optional.of(fairRun), stopwatches);
    }

    public Task withStopwatches(List<int[]> times) {
        return new Task(problem, program, hypotheses, justice, times);
    }
}

package org.tactus.engine.portfolio;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.tactus.engine.Search;
import org.tactus.engine.circuit.JusticeProblem;
import org.tactus.engine.circuit.SafetyProblem;
import org.tactus.engine.induction.Hypotheses;

/**
 * A safety problem, and what some engines can use besides.
 *
 * @param program the same for refine
 * @param justice the same as a search for a fair run, if the problem encodes one
 * @param stopwatches the latches of each timer that a fair run depends on
 * @param settling a proof of liveness that suits this formula. It checks its own evidence
 * @param favourite the last {@link Decision#outsider} on the same model
 */
public record Task(
        SafetyProblem problem,
        Optional<ProgramProblem> program,
        Hypotheses hypotheses,
        Optional<JusticeProblem> justice,
        List<int[]> stopwatches,
        Optional<Function<Search.Limits, Search>> settling,
        Optional<String> favourite) {
    public Task(SafetyProblem problem) {
        this(
                problem,
                Optional.empty(),
                Hypotheses.NONE,
                Optional.empty(),
                List.of(),
                Optional.empty(),
                Optional.empty());
    }

    public Task withProgram(Optional<ProgramProblem> own) {
        return new Task(problem, own, hypotheses, justice, stopwatches, settling, favourite);
    }

    public Task withHypotheses(Hypotheses known) {
        return new Task(problem, program, known, justice, stopwatches, settling, favourite);
    }

    public Task withJustice(JusticeProblem fairRun) {
        return new Task(problem, program, hypotheses, Optional.of(fairRun), stopwatches, settling, favourite);
    }

    public Task withStopwatches(List<int[]> times) {
        return new Task(problem, program, hypotheses, justice, times, settling, favourite);
    }

    public Task withSettling(Optional<Function<Search.Limits, Search>> proof) {
        return new Task(problem, program, hypotheses, justice, stopwatches, proof, favourite);
    }

    public Task withFavourite(Optional<String> engine) {
        return new Task(problem, program, hypotheses, justice, stopwatches, settling, engine);
    }
}

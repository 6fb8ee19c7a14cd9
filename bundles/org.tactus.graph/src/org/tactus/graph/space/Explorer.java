package org.tactus.graph.space;

import java.util.List;
import java.util.Optional;
import org.tactus.graph.Effort;
import org.tactus.graph.Finding;
import org.tactus.model.SourceFile;
import org.tactus.model.Span;
import org.tactus.model.result.Result;
import org.tactus.model.result.Verdict;
import org.tactus.verifier.Monitor;
import org.tactus.verifier.StateSpace;
import org.tactus.verifier.StateSpace.State;
import org.tactus.verifier.StateSpace.Summary;
import org.tactus.verifier.Verification;

/**
 * A walk through the state space of a result. A small space opens whole, and a large one around the run. Every call may
 * run the program, so it belongs on a background thread, and on one at a time. Each throws a CancellationException if
 * its monitor cancels, after which the walk can go on.
 */
public final class Explorer {
    private final StateSpace space;
    private final Result result;
    private final Sketch.Terms terms;
    private final Survey survey;
    private final Course course;
    private Excerpt excerpt;

    /** Runs the engine refine, if another has decided the result. */
    public Explorer(Verification verification, Result result, Monitor monitor) {
        this.result = result;
        space = verification.stateSpace(result, monitor);
        survey = new Survey(space);
        course = new Course(space);
        terms = new Sketch.Terms(
                verification.report().getStepName(), course.steps() > 0 ? Finding.of(result) : suspicion(result));
        excerpt = new Excerpt(survey, course, monitor);
    }

    /** Without a run, a violating state may exist in the abstraction alone. If the result holds, it does. */
    private static Finding suspicion(Result result) {
        return result.getVerdict() == Verdict.HOLDS
                ? Finding.witness("no run gets here")
                : Finding.fault("may violate " + result.getName());
    }

    /** Draws more of what leaves a state, or of what lies in a fold. */
    public void grow(String key, Monitor monitor) {
        excerpt.states().stream()
                .filter(state -> Sketch.key(state).equals(key))
                .forEach(state -> excerpt.grow(state, monitor));
        excerpt.folds().stream().filter(fold -> Sketch.key(fold).equals(key)).forEach(excerpt::grow);
    }

    public void growAll(Monitor monitor) {
        excerpt.growAll(monitor);
    }

    /** Goes back to what was on view at first. */
    public void reset(Monitor monitor) {
        excerpt = new Excerpt(survey, course, monitor);
    }

    /** The text that a guard points into. */
    public Optional<SourceFile> source(Span guard) {
        return space.source(guard);
    }

    public SpaceGraph graph(Monitor monitor) {
        Sketch sketch = new Sketch(survey, course, excerpt, terms, monitor);
        Summary summary = space.summary();
        long rebuilds = Effort.of(result).map(Effort::rebuilds).orElse(0L);
        Effort effort = new Effort(
                summary.storedStates(),
                summary.createdStates(),
                summary.refinements(),
                summary.lemmas().size(),
                rebuilds);
        return new SpaceGraph(
                sketch.nodes(),
                sketch.edges(),
                course.steps() > 0 ? Optional.of(terms.finding()) : Optional.empty(),
                effort.words(),
                scope(monitor),
                summary.finished()
                        ? Optional.empty()
                        : Optional.of("The search of refine did not finish, so the counts are those so far. "
                                + "You can still follow any path."),
                Details.space(summary, sketch.dropsFalse()));
    }

    private String scope(Monitor monitor) {
        List<State> states = excerpt.states();
        List<State> open = states.stream()
                .filter(state -> survey.from(state, monitor).more()
                        || !excerpt.leftOut(state, monitor).isEmpty())
                .toList();
        if (!excerpt.folds().isEmpty() || !open.stream().allMatch(State::violating)) {
            return "Drawn " + (course.steps() > 0 ? "around the run" : "from the start") + ". Click a + for more.";
        }
        return open.isEmpty() ? "The whole space is drawn." : "The whole space is drawn, up to the violation.";
    }
}

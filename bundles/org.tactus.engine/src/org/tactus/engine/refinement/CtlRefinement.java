package org.tactus.engine.refinement;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.tactus.engine.Outcome;
import org.tactus.engine.Search;
import org.tactus.engine.abstraction.CycleCode;
import org.tactus.engine.abstraction.Query;
import org.tactus.engine.temporal.Ctl;
import org.tactus.engine.temporal.Explanation;
import org.tactus.engine.temporal.GraphWalk;
import org.tactus.engine.temporal.Labelling;
import org.tactus.engine.temporal.StateGraph;

/**
 * Decides a CTL formula over a query's atoms. It must hold in every first step from which a run can go on for ever.
 *
 * <p>An abstraction with more behaviours preserves only ACTL. For such a formula, lemmas come from its counterexamples. For
 * any other, and where no single path shows the violation, the state space is refined until it is exact.
 */
public final class CtlRefinement implements Search {
    /** After so many rebuilds for an exact space, a variable that is still split is stored with single values. */
    private static final int ROUNDS_OF_CUTS = 4;

    private final Ctl formula;
    private final Search.Limits limits;
    private final Counts counts = new Counts();
    private Precision precision;
    private boolean mustBeExact;
    private int rounds;

    /** @param total whether every run can go on, so that a finite counterexample is the start of an infinite one */
    public CtlRefinement(Query query, Ctl formula, boolean total, Level level, Search.Limits limits) {
        this.formula = formula;
        this.limits = limits;
        precision = Precision.coarsest(new CycleCode(query, level == Level.NONE, limits.checkpoint()), level);
        if (!total || !formula.isUniversal()) {
            demandExactness();
        }
    }

    @Override
    public Outcome run() {
        Optional<Outcome> answer = Optional.empty();
        try {
            while (answer.isEmpty()) {
                answer = build();
            }
            counts.finished = true;
            return answer.get();
        } catch (StateSpace.Full e) {
            return new Outcome.OutOfMemory();
        } finally {
            counts.stopClock();
        }
    }

    /** Gives nothing if it has made the precision finer. */
    private Optional<Outcome> build() {
        CtlGraph graph;
        try {
            graph = new CtlGraph(precision, mustBeExact, counts, limits);
        } catch (Successors.TimeNeeded e) {
            precision = precision.with(List.of(e.lemma));
            return Optional.empty();
        }
        if (mustBeExact && !graph.isExact()) {
            boolean cutting = rounds++ < ROUNDS_OF_CUTS;
            precision = precision.with(graph.lemmas.stream()
                    .map(lemma ->
                            !cutting && lemma instanceof Lemma.Consistent cut ? new Lemma.Exact(cut.field()) : lemma)
                    .toList());
            return Optional.empty();
        }
        return check(graph);
    }

    private Optional<Outcome> check(CtlGraph graph) {
        StateGraph transitions = graph.transitions();
        Labelling labels = new Labelling(transitions, graph::statesWith, limits.checkpoint());
        int[] first = transitions.successors(0).filter(labels::isEndless).toArray();
        if (first.length == 0) {
            return Optional.of(new Outcome.NoFairRun());
        }
        int[] failing = Arrays.stream(first)
                .filter(state -> !labels.holds(formula, state))
                .toArray();
        boolean holds = failing.length == 0;
        GraphWalk walk = new GraphWalk(labels, holds ? first : failing, limits.checkpoint());
        Explanation why = new Explanation(holds ? formula : formula.not(), walk);
        if (holds && (formula.isUniversal() || !why.isTelling())) {
            return Optional.of(new Outcome.Labelled(true));
        } else if (!graph.isExact() && !why.isComplete()) {
            demandExactness();
            return Optional.empty();
        } else if (!why.isTelling()) {
            return Optional.of(new Outcome.Labelled(false));
        }
        return follow(graph, walk, why.isComplete(), holds);
    }

    private Optional<Outcome> follow(CtlGraph graph, GraphWalk walk, boolean complete, boolean holds) {
        AbstractPath found = graph.space.path(walk.path(), walk.loop());
        Concretisation.Finding finding = new Concretisation(precision, Integer.MAX_VALUE, limits.checkpoint())
                .follow(found, walk::mayWaitBefore);
        if (finding instanceof Concretisation.Real real) {
            return Optional.of(
                    new Outcome.Labelled(holds, Optional.of(new Outcome.Traced(real.trace(), false)), complete));
        } else if (graph.isExact()) {
            // Only a loop can fail here, in which some abstract value takes too long to repeat.
            return Optional.of(new Outcome.Labelled(holds));
        } else if (finding instanceof Concretisation.Spurious spurious
                && !spurious.lemmas().isEmpty()) {
            precision = precision.with(spurious.lemmas());
        } else {
            demandExactness();
        }
        return Optional.empty();
    }

    private void demandExactness() {
        mustBeExact = true;
        precision = precision.withoutGuesses();
    }

    /** The last state space, once {@link #run} has ended in any way. */
    public Exploration exploration() {
        return new Exploration(precision, counts);
    }

    @Override
    public int framesCleared() {
        return 0;
    }

    @Override
    public String progress() {
        return counts.progress();
    }

    @Override
    public Map<String, Long> counters() {
        return counts.counters();
    }
}

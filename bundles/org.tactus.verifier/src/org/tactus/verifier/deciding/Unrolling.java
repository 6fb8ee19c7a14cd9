package org.tactus.verifier.deciding;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import org.tactus.engine.Outcome;
import org.tactus.engine.encoding.EncodingAbandoned;
import org.tactus.engine.portfolio.Decision;
import org.tactus.interpreter.Interpreter;
import org.tactus.interpreter.Observer;
import org.tactus.interpreter.Run;
import org.tactus.interpreter.StepResult;
import org.tactus.interpreter.flat.FlatProgram;
import org.tactus.interpreter.flat.Loop;
import org.tactus.model.program.Fault;
import org.tactus.model.trace.Trace;
import org.tactus.verifier.runs.Inputs;

/**
 * Finds how far to unroll each loop. It starts low and asks the engines for a run that wants more. The interpreter
 * plays that run, and either says how many passes it takes or finds that it never ends. Once the engines prove that
 * no run wants more, the circuit is exact.
 */
final class Unrolling {
    private static final int FIRST_BOUND = 2;

    /** The assumptions may exclude a cycle at rest, so it must not make the circuit large. */
    private static final int MOST_PASSES_AT_REST = 64;

    /** A run whose last step never ends. */
    record EndlessRun(Loop loop, Trace trace, String engine) {}

    private final Referee referee;
    private final Set<Fault> checks;
    private final Search search;
    private final List<Loop> open;
    private final int[] bounds;
    private final List<EndlessRun> endless = new ArrayList<>();
    private Model model;
    private Optional<String> obstacle = Optional.empty();
    private boolean bounded;

    /** @throws EncodingAbandoned if not even the first bounds can be encoded */
    Unrolling(Referee referee, Set<Fault> checks, Search search) {
        this.referee = referee;
        this.checks = checks;
        this.search = search;
        FlatProgram program = referee.program();
        open = new ArrayList<>(program.sourceLoops());
        bounds = new int[program.body().loops().size()];
        Arrays.fill(bounds, FIRST_BOUND);
        program.dispatchLoop()
                .ifPresent(loop -> bounds[loop.number()] =
                        program.model().getSchedule().getStarts().size());
        learnAtRest();
        model = new Model(referee, bounds, checks, search);
        try {
            deepen();
        } catch (EncodingAbandoned e) {
            obstacle = Optional.of(search.shortfall().whyAbandoned(e));
        } catch (OutOfMemoryError e) {
            obstacle = Optional.of(Results.OUT_OF_MEMORY);
        }
    }

    /** Most loops always take the same number of passes, and one cycle in the interpreter is cheaper than a second encoding. */
    private void learnAtRest() {
        FlatProgram program = referee.program();
        if (open.isEmpty()) {
            return;
        }
        StepResult first = new Interpreter(program)
                .step(Arrays.stream(program.inputs())
                        .mapToObj(program.slots()::type)
                        .map(Inputs::atRest)
                        .toList());
        open.stream()
                .filter(loop -> first.passes().most(loop) <= MOST_PASSES_AT_REST)
                .forEach(loop -> bounds[loop.number()] =
                        Math.max(FIRST_BOUND, first.passes().most(loop)));
    }

    private void deepen() {
        Optional<Decision> known;
        do {
            known = search.recall().run(referee.program(), this::teaches);
            known.ifPresent(run -> learnFrom(((Outcome.Traced) run.outcome()).trace(), run.engine()));
        } while (known.isPresent());
        while (!open.isEmpty()) {
            Decision decision = search.settle(model.problem(new Goal.Endless(open)));
            Outcome outcome = decision.outcome();
            if (!(outcome instanceof Outcome.Refuted refuted)) {
                bounded = outcome instanceof Outcome.Bounded;
                boolean settled = bounded || outcome instanceof Outcome.Proved;
                obstacle = settled
                        ? Optional.empty()
                        : Optional.of(search.shortfall().whyUndecided(outcome));
                return;
            }
            Trace run = model.encoding.trace(refuted.witness());
            search.recall().keep(decision.engine(), run);
            if (!learnFrom(run, decision.engine())) {
                obstacle = Optional.of("its passes cannot be counted");
                return;
            }
        }
    }

    /** Any run from an earlier verification may raise a bound, but only an allowed one shows that a loop never ends. */
    private boolean teaches(Trace run) {
        int last = run.getSteps().size() - 1;
        Optional<Loop> loop =
                new Run(referee.program(), run).play(last, Observer.NONE).endless();
        return !open.isEmpty()
                && referee.inputsFit(run, last)
                && (loop.isEmpty()
                        || referee.stepsTo(new Goal.Endless(List.of(loop.get())), run)
                                .equals(OptionalInt.of(last + 1)));
    }

    /** Says whether the run showed something new. */
    private boolean learnFrom(Trace trace, String engine) {
        StepResult last =
                new Run(referee.program(), trace).play(trace.getSteps().size() - 1, Observer.NONE);
        if (last.endless().isPresent() && open.remove(last.endless().get())) {
            Loop loop = last.endless().get();
            referee.confirm(trace, new Goal.Endless(List.of(loop)));
            endless.add(new EndlessRun(loop, trace, engine));
            return true;
        }
        List<Loop> tooShort = open.stream()
                .filter(loop -> last.passes().most(loop) > bounds[loop.number()])
                .toList();
        for (Loop loop : tooShort) {
            bounds[loop.number()] = Math.max(last.passes().most(loop), 2 * bounds[loop.number()]);
        }
        if (!tooShort.isEmpty()) {
            model = new Model(referee, bounds, checks, search);
        }
        return !tooShort.isEmpty();
    }

    Model model() {
        return model;
    }

    Optional<EndlessRun> endlessRunOf(List<Loop> copies) {
        return endless.stream().filter(run -> copies.contains(run.loop())).findFirst();
    }

    /** Whether the circuit is known to be exact only within the user's bound. */
    boolean isBounded() {
        return bounded;
    }

    /** Why the circuit may lack runs of the program, so that only a counterexample means anything. */
    Optional<String> gap() {
        if (!endless.isEmpty()) {
            return Optional.of("the termination check fails: the loop at "
                    + endless.get(0).loop().source() + " may never end");
        }
        String others = open.size() > 1 ? " or another" : "";
        return obstacle.map(cause ->
                "the termination check of the loop at " + open.get(0).source() + others + " is undecided: " + cause);
    }
}

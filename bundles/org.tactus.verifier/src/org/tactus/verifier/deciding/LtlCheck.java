package org.tactus.verifier.deciding;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.tactus.engine.Outcome;
import org.tactus.engine.circuit.Circuit;
import org.tactus.engine.circuit.Influence;
import org.tactus.engine.circuit.SafetyProblem;
import org.tactus.engine.circuit.Witness;
import org.tactus.engine.encoding.EncodingAbandoned;
import org.tactus.engine.induction.Hypotheses;
import org.tactus.engine.ltl.LassoEncoding;
import org.tactus.engine.ltl.LtlProblem;
import org.tactus.engine.ltl.Persistence;
import org.tactus.engine.ltl.Rounds;
import org.tactus.engine.ltl.Settling;
import org.tactus.engine.ltl.Shape;
import org.tactus.engine.portfolio.Decision;
import org.tactus.engine.portfolio.Strategy;
import org.tactus.engine.portfolio.Task;
import org.tactus.interpreter.flat.Code;
import org.tactus.interpreter.flat.FlatProgram;
import org.tactus.interpreter.flat.Reads;
import org.tactus.model.program.Role;
import org.tactus.model.result.Result;
import org.tactus.model.trace.Trace;

/**
 * Decides an LTL formula on the circuit. A safety formula gets a monitor, whose bad state any engine can look for. Otherwise,
 * and where a finite run proves nothing, the question is whether there is a fair lasso.
 */
final class LtlCheck {
    private final Model model;
    private final FlatProgram program;
    private final Search search;
    private final LtlReferee referee;
    private final LtlProblem question;
    private final Lemmas lemmas;
    private final Result result;
    private boolean recalled;

    /** What the engines said last and of which circuit, and the counterexample once it is confirmed. */
    record Answer(Outcome outcome, Model model, Optional<Trace> counterexample) {}

    LtlCheck(LtlReferee referee, Model model, Lemmas lemmas, Result result) {
        this.model = model;
        this.referee = referee;
        this.lemmas = lemmas;
        this.result = result;
        program = referee.referee().program();
        search = referee.search().on(model);
        question = model.question(NormalForm.of(referee.formula(), false, NormalForm.Atoms.of(model.encoding)));
    }

    /** Whether a finite run that breaks the formula is a counterexample. */
    boolean countsFiniteRuns(boolean total) {
        return !program.model().isInitialIsStep() && question.violation().isGuarantee()
                || total && !mayReadARefusedInput();
    }

    /** A state can have a successor, and yet none for the transition input that the formula has seen. */
    private boolean mayReadARefusedInput() {
        BitSet read = Influence.withinFrame(model.circuit, question.atoms());
        return program.body().instructions().anyMatch(Code.Filter.class::isInstance)
                && Arrays.stream(program.inputs())
                        .filter(slot -> program.slots().variable(slot).getRole() == Role.TRANSITION_INPUT)
                        .flatMap(slot -> Arrays.stream(model.encoding.wordBefore(slot)))
                        .map(Circuit::node)
                        .anyMatch(node -> model.circuit.isInput(node) && read.get(node));
    }

    /**
     * A counterexample from an earlier verification that still is one.
     *
     * @param finite whether to try those without a loop too
     */
    Optional<Answer> recall(boolean finite, boolean total) {
        Optional<Decision> known = search.recall()
                .run(
                        program,
                        run -> (run.getLoop() != null || finite && countsFiniteRuns(total)) && referee.accepts(run));
        recalled = known.isPresent();
        return known.map(decision -> {
            Results.record(result, decision, search);
            return new Answer(decision.outcome(), model, Optional.of(((Outcome.Traced) decision.outcome()).trace()));
        });
    }

    /** Notes a counterexample as evidence. One whose loop does not close is none. */
    void keep(Trace counterexample) {
        if (result.isChecked() && !recalled) {
            search.recall().keep(result.getEngine(), counterexample);
        }
    }

    Answer decide(boolean total) {
        boolean finite = countsFiniteRuns(total);
        // Within a bound, a loop can show what would take a finite run too many steps.
        boolean loopsHelp = program.model().isInitialIsStep() && search.engine() != Strategy.Engine.INDUCTION;
        if (!question.violation().isGuarantee()
                || search.shape().isPrescribed()
                || loopsHelp && search.engine() == Strategy.Engine.BMC) {
            return searchLassos(finite);
        }
        if (search.engine() == Strategy.Engine.REFINE && finite && model.temporalAssumptions.isEmpty()) {
            return refine();
        }
        SafetyProblem monitor = question.monitor();
        Decision decision = model.decide(new Task(monitor).withHypotheses(lemmas.about(question.atoms())), search);
        if (decision.outcome() instanceof Outcome.Refuted && !finite
                || decision.outcome() instanceof Outcome.Bounded && loopsHelp) {
            return searchLassos(finite);
        }
        Results.record(result, decision, search);
        if (decision.outcome() instanceof Outcome.Refuted refuted) {
            return new Answer(refuted, model, Optional.of(finiteRun(search.shorten(monitor, refuted))));
        }
        return new Answer(decision.outcome(), model, Optional.empty());
    }

    private Answer refine() {
        MonitoredProgram watched = new MonitoredProgram(referee.formula(), referee.referee());
        Model own;
        try {
            own = model.of(watched.referee, search);
        } catch (EncodingAbandoned e) {
            Results.unknown(result, search.shortfall().whyAbandoned(e));
            return new Answer(new Outcome.Stopped(0), model, Optional.empty());
        }
        Decision decision = search.decide(new Task(own.problem(watched.goal))
                .withProgram(watched.referee
                        .query(watched.goal)
                        .map(query -> own.problem(watched.goal, query, search.level()))));
        Results.record(result, decision, search);
        if (!(decision.outcome() instanceof Outcome.Traced found)) {
            return new Answer(decision.outcome(), own, Optional.empty());
        }
        watched.removeGuesses(found.trace());
        return new Answer(found, own, Optional.of(finiteRun(found.trace(), found.shortest())));
    }

    Answer searchLassos(boolean finite) {
        Shape shape = search.shape().withFinite(finite);
        LassoEncoding encoding = new LassoEncoding(question, stepLiterals(), shape);
        Task task = new Task(encoding.problem());
        Hypotheses known = lemmas.about(question.atoms());
        Decision decision = shape.isPrescribed()
                ? search.refute(encoding.problem())
                : search.decide(task.withJustice(question.justice())
                        .withStopwatches(stopwatches())
                        .withHypotheses(known)
                        .withSettling(Persistence.of(question)
                                .map(claim ->
                                        limits -> new Settling(known.strengthen(question.system()), claim, limits))));
        Results.record(result, decision, search);
        Outcome outcome = decision.outcome();
        if (outcome instanceof Outcome.Lasso lasso) {
            outcome = search.lookBriefly(encoding.problem(), lasso.transitions());
            if (!(outcome instanceof Outcome.Refuted)) {
                return new Answer(lasso, model, Optional.of(lasso(lasso)));
            }
        }
        if (outcome instanceof Outcome.Refuted refuted) {
            Outcome.Refuted found = search.shorten(encoding.problem(), refuted);
            Trace trace = encoding.lasso(found).map(this::lasso).orElseGet(() -> finiteRun(found));
            return new Answer(outcome, model, Optional.of(trace));
        } else if (outcome instanceof Outcome.Bounded bounded) {
            result.setReason("no counterexample " + Shapes.describe(shape, bounded.bound())
                    + search.shortfall().contextBound() + ", and no proof");
        }
        return new Answer(outcome, model, Optional.empty());
    }

    private List<int[]> stopwatches() {
        BitSet cone = question.cone();
        return program.stopwatches().stream()
                .map(watch -> model.encoding.wordBefore(watch.time()))
                .filter(time -> Arrays.stream(time)
                        .map(Circuit::node)
                        .anyMatch(node -> model.circuit.isLatch(node) && cone.get(node)))
                .toList();
    }

    /** A bound is on whole steps. Without one it is enough that the cone of influence repeats, and {@link Rounds} does the rest. */
    private int[] stepLiterals() {
        BitSet slots = LtlReferee.stepSlots(program);
        IntStream inputs = Arrays.stream(program.inputs())
                .filter(slots::get)
                .flatMap(slot -> Arrays.stream(model.encoding.wordBefore(slot)));
        if (!search.isBounded() && !search.shape().isPrescribed()) {
            BitSet cone = question.cone();
            return inputs.filter(literal -> cone.get(Circuit.node(literal))).toArray();
        }
        IntStream results = slots.stream().flatMap(slot -> Arrays.stream(model.encoding.wordAfter(slot)));
        return IntStream.concat(inputs, results).toArray();
    }

    private Trace finiteRun(Outcome.Refuted found) {
        return finiteRun(model.encoding.trace(found.witness()), found.shortest());
    }

    private Trace finiteRun(Trace trace, boolean shortest) {
        referee.confirmFinite(trace, search.shape().transitions().isPresent());
        trace.setShortest(
                trace.getSteps().size() == 1 || shortest && !search.shape().isPrescribed());
        return trace;
    }

    private Trace lasso(Outcome.Lasso found) {
        Optional<Outcome.Lasso> closed = Rounds.close(model.circuit, found);
        Outcome.Lasso lasso = closed.orElse(found);
        List<BitSet> frames = new ArrayList<>(lasso.witness().inputs());
        frames.add(frames.get(lasso.loop()));
        Trace trace = model.encoding.trace(new Witness(lasso.witness().latches(), frames));
        trace.setLoop(lasso.loop());
        boolean prescribed = search.shape().isPrescribed();
        if (closed.isPresent()) {
            // The encoding's frame k repeats its frame l, so the loop starts one step before the latches repeat.
            referee.confirmLasso(trace, prescribed ? 1 : Integer.MAX_VALUE);
        } else {
            referee.confirmOpenLasso(trace, relevant());
            result.setChecked(false);
            Results.warn(result, Lasso.NOT_CLOSED);
        }
        trace.setShortest(trace.getSteps().size() == 1
                || found.shortest()
                        && !prescribed
                        && trace.getSteps().size() <= found.witness().transitions());
        return trace;
    }

    /** The slots that the formula, the fairness and the temporal assumptions can depend on. */
    BitSet relevant() {
        BitSet slots = new BitSet();
        Arrays.stream(question.atoms()).distinct().forEach(atom -> slots.or(model.encoding.influences(atom)));
        referee.formula().atoms().values().forEach(atom -> slots.or(Reads.of(atom)));
        return slots;
    }
}

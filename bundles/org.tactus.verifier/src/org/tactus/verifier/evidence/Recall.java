package org.tactus.verifier.evidence;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.tactus.engine.Checkpoint;
import org.tactus.engine.Outcome;
import org.tactus.engine.circuit.Proof;
import org.tactus.engine.circuit.SafetyProblem;
import org.tactus.engine.evidence.EvidenceException;
import org.tactus.engine.evidence.ProofCheck;
import org.tactus.engine.portfolio.Decision;
import org.tactus.engine.portfolio.Task;
import org.tactus.interpreter.flat.FlatProgram;
import org.tactus.model.trace.Step;
import org.tactus.model.trace.Trace;
import org.tactus.verifier.Evidence;
import org.tactus.verifier.runs.Inputs;

/**
 * The evidence for one question: what an earlier verification left, and what this one relies on. Old evidence passes the same
 * check as an engine's, so if it is stale, damaged or forged, it costs time and nothing else.
 */
public final class Recall {
    /** The counter that marks an answer for which no engine ran. */
    public static final String RECHECKED = "rechecked";

    private static final Decision UNSEARCHED = new Decision(new Outcome.Stopped(0), "none", Map.of(), Optional.empty());

    private final Evidence known;
    private final boolean searches;
    private final List<Evidence.Proof> proofs = new ArrayList<>();
    private final List<Evidence.Run> runs = new ArrayList<>();
    private volatile long wasted;

    /** @param searches whether the engines may run where the evidence fails */
    public Recall(Evidence known, boolean searches) {
        this.known = known;
        this.searches = searches;
    }

    public static boolean gave(Decision decision) {
        return decision.counters().containsKey(RECHECKED);
    }

    /** A known proof that passes the check on this task, or else what the engines find. */
    public Decision answer(Task task, BooleanSupplier stop, Supplier<Decision> engines) {
        for (Evidence.Proof named : known.proofs()) {
            long start = System.nanoTime();
            SafetyProblem posed =
                    named.engine().equals("induction") ? task.hypotheses().strengthen(task.problem()) : task.problem();
            Optional<Proof> proof = NamedProofs.fit(named, posed).filter(fitted -> passes(fitted, posed, stop));
            if (proof.isPresent()) {
                proofs.add(named);
                return rechecked(new Outcome.Proved(proof.get()), named.engine());
            }
            wasted += System.nanoTime() - start;
        }
        Decision decision = search(engines);
        keep(task, decision);
        return decision;
    }

    /** The nanoseconds spent on proofs that failed. They do not count against a timeout, or a stale one could cost a verdict. */
    public long wasted() {
        return wasted;
    }

    /** For a question whose proof leaves no evidence. */
    public Decision search(Supplier<Decision> engines) {
        return searches ? engines.get() : UNSEARCHED;
    }

    private static boolean passes(Proof proof, SafetyProblem problem, BooleanSupplier stop) {
        try {
            ProofCheck.check(problem, proof, () -> {
                if (stop.getAsBoolean()) {
                    throw new Checkpoint.Cancelled();
                }
            });
            return true;
        } catch (EvidenceException | Checkpoint.Cancelled e) {
            return false;
        }
    }

    /** The first known run that passes the test with today's inputs, as a {@link Outcome.Traced}. */
    public Optional<Decision> run(FlatProgram program, Predicate<Trace> test) {
        return run(trace -> fitted(trace, program), test);
    }

    /** @param fitting may change the copy that it gets */
    public Optional<Decision> run(UnaryOperator<Trace> fitting, Predicate<Trace> test) {
        for (Evidence.Run run : known.runs()) {
            if (!runs.contains(run) && isWhole(run.trace())) {
                Trace trace = fitting.apply(EcoreUtil.copy(run.trace()));
                if (passes(trace, test)) {
                    runs.add(run);
                    return Optional.of(rechecked(new Outcome.Traced(trace, false), run.engine()));
                }
            }
        }
        return Optional.empty();
    }

    private static boolean passes(Trace trace, Predicate<Trace> test) {
        try {
            return test.test(trace);
        } catch (EvidenceException e) {
            return false;
        }
    }

    private static boolean isWhole(Trace trace) {
        int loop = trace.getLoop() == null ? 0 : trace.getLoop();
        return 0 <= loop
                && loop < trace.getSteps().size()
                && trace.getSteps().stream()
                        .allMatch(step ->
                                step.getInputs().size() == trace.getInputs().size());
    }

    /** An input that is new rests at zero, or as near as its type allows. */
    private static Trace fitted(Trace trace, FlatProgram program) {
        int[] slots = program.inputs();
        List<String> names = Inputs.names(program);
        if (names.equals(trace.getInputs())) {
            return trace;
        }
        int[] columns = names.stream().mapToInt(trace.getInputs()::indexOf).toArray();
        for (Step step : trace.getSteps()) {
            List<BigInteger> old = List.copyOf(step.getInputs());
            step.getInputs().clear();
            for (int i = 0; i < slots.length; i++) {
                BigInteger rest = Inputs.atRest(program.slots().type(slots[i]));
                step.getInputs().add(columns[i] < 0 ? rest : old.get(columns[i]));
            }
        }
        trace.getInputs().clear();
        trace.getInputs().addAll(names);
        return trace;
    }

    private static Decision rechecked(Outcome outcome, String engine) {
        return new Decision(outcome, engine, Map.of(RECHECKED, 1L), Optional.empty());
    }

    /** Takes note of a proof that has passed the check. */
    private void keep(Task task, Decision decision) {
        if (decision.outcome() instanceof Outcome.Proved proved) {
            proofs.add(NamedProofs.name(proved.proof(), task.problem(), decision.engine()));
        }
    }

    /** Takes note of a run that an engine has found, as it is now. */
    public void keep(String engine, Trace trace) {
        Trace copy = EcoreUtil.copy(trace);
        copy.getRelevant().clear();
        copy.setShortest(false);
        runs.add(new Evidence.Run(engine, copy));
    }

    public Evidence kept() {
        return new Evidence(List.copyOf(proofs), List.copyOf(runs));
    }
}

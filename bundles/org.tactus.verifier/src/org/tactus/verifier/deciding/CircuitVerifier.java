package org.tactus.verifier.deciding;

import java.math.BigInteger;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.ObjIntConsumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.tactus.engine.Outcome;
import org.tactus.engine.aiger.AigerFile;
import org.tactus.engine.circuit.Circuit;
import org.tactus.engine.circuit.IntList;
import org.tactus.engine.circuit.JusticeProblem;
import org.tactus.engine.circuit.SafetyProblem;
import org.tactus.engine.circuit.Witness;
import org.tactus.engine.evidence.WitnessCheck;
import org.tactus.engine.induction.Hypotheses;
import org.tactus.engine.ltl.LassoEncoding;
import org.tactus.engine.ltl.Ltl;
import org.tactus.engine.ltl.LtlProblem;
import org.tactus.engine.ltl.Rounds;
import org.tactus.engine.ltl.Shape;
import org.tactus.engine.portfolio.Decision;
import org.tactus.engine.portfolio.Task;
import org.tactus.model.InputException;
import org.tactus.model.Span;
import org.tactus.model.requirement.Kind;
import org.tactus.model.result.Result;
import org.tactus.model.trace.Step;
import org.tactus.model.trace.Trace;
import org.tactus.model.trace.TraceFactory;
import org.tactus.verifier.CircuitVerification;
import org.tactus.verifier.Monitor;
import org.tactus.verifier.Options;
import org.tactus.verifier.evidence.Recall;
import org.tactus.verifier.runs.CircuitReplay;

/** Decides each bad state and each justice property of an AIGER file. */
public final class CircuitVerifier {
    private final String name;
    private final AigerFile file;
    private final Options options;
    private final Monitor monitor;
    private final Verdicts verdicts;
    private final IntList proved = new IntList();
    private final Map<String, Outcome> outcomes = new HashMap<>();

    public CircuitVerifier(String name, byte[] bytes, Options options, Monitor monitor, Docket docket) {
        verdicts = new Verdicts(Optional.empty(), docket);
        this.name = name;
        this.options = options;
        this.monitor = monitor;
        if (!options.specs().isEmpty() || !options.inputs().isEmpty()) {
            throw new InputException(
                    null, "option", "--spec and --input do not apply to an AIGER file, which has its own properties");
        }
        if (options.exactBound() || !options.loopback().equals("all")) {
            throw new InputException(
                    null, "option", "--exact-bound and --loopback are for LTL, which an AIGER file does not have");
        }
        if (List.of("refine", "interleave").contains(options.engine())) {
            throw new InputException(
                    null,
                    "option",
                    options.engine() + " runs programs, not circuits; choose another engine for an AIGER file");
        }
        file = AigerFile.read(name, bytes);
    }

    public CircuitVerification verify() {
        List<Verdicts.Question> questions = new ArrayList<>();
        for (AigerFile.Property property : file.properties()) {
            String position = "b" + questions.size();
            Result result = Results.result(property.name(), Kind.INVARIANT, "G !" + property.name(), null);
            questions.add(new Verdicts.Question(
                    result, (own, search) -> outcomes.put(position, decide(property, own, search))));
        }
        for (AigerFile.Justice justice : file.justice()) {
            String position = "j" + (questions.size() - file.properties().size());
            Result result = Results.result(justice.name(), Kind.LTL, "no fair run meets " + justice.name(), null);
            questions.add(new Verdicts.Question(
                    result, (own, search) -> outcomes.put(position, decide(justice, own, search))));
        }
        if (questions.isEmpty()) {
            throw new InputException(
                    new Span(name, 0, 0, 1, 1),
                    "nothing-to-verify",
                    "there is nothing to verify: give the circuit an output or a bad state");
        }
        verdicts.report().setUnit(Path.of(name).getFileName().toString());
        verdicts.report().setStepName("step");
        IntStream.range(0, file.circuit().inputCount())
                .mapToObj(file::inputName)
                .forEach(verdicts.report().getInputs()::add);
        verdicts.answer(verdicts.ledger.admit(questions), options, monitor);
        return new CircuitEvidence(verdicts, file, outcomes);
    }

    private Outcome decide(AigerFile.Property property, Result result, Search search) {
        SafetyProblem problem = new SafetyProblem(file.circuit(), file.constraints(), property.bad());
        Decision decision = recall(search, false, (run, loop) -> WitnessCheck.check(problem, run, () -> {}))
                .orElseGet(() -> search.decide(
                        new Task(problem).withHypotheses(new Hypotheses(proved.toArray(), OptionalInt.empty()))));
        Results.record(result, decision, search);
        if (decision.outcome() instanceof Outcome.Proved) {
            proved.add(Circuit.not(property.bad()));
        }
        if (decision.outcome() instanceof Outcome.Refuted refuted) {
            Trace trace = trace(refuted.witness());
            trace.setShortest(refuted.shortest());
            keep(trace, decision, search);
            result.setTrace(trace);
            verdicts.register(
                    trace, () -> new CircuitReplay(file, List.of(property), refuted.witness(), OptionalInt.empty()));
        } else if (decision.outcome() instanceof Outcome.Bounded bounded
                && bounded.failedStep().isPresent()) {
            Witness path = bounded.failedStep().get();
            result.setFailedInduction(trace(path));
            verdicts.register(
                    result.getFailedInduction(),
                    () -> new CircuitReplay(file, List.of(property), path, OptionalInt.empty()));
        } else if (decision.outcome() instanceof Outcome.Proved && file.constraints().length > 0) {
            SafetyProblem anyStep = new SafetyProblem(file.circuit(), file.constraints(), Circuit.TRUE);
            if (new Search(options, monitor).decideFirstStep(anyStep).outcome() instanceof Outcome.Bounded) {
                Results.warn(result, "the constraints allow no first step, so every property holds");
            }
        }
        return decision.outcome();
    }

    private Outcome decide(AigerFile.Justice justice, Result result, Search search) {
        Circuit circuit = file.circuit();
        LtlProblem question = new LtlProblem(
                new SafetyProblem(circuit, file.constraints(), Circuit.FALSE), justice.literals(), Ltl.TRUE, Ltl.TRUE);
        LassoEncoding encoding = new LassoEncoding(question, new int[0], Shape.LASSO);
        JusticeProblem fair = new JusticeProblem(circuit, file.constraints(), justice.literals());
        Decision decision = recall(search, true, (run, loop) -> WitnessCheck.check(fair, run, loop))
                .orElseGet(() -> search.decide(new Task(encoding.problem()).withJustice(question.justice())));
        Results.record(result, decision, search);
        Outcome outcome = decision.outcome() instanceof Outcome.Refuted refuted
                ? encoding.lasso(refuted).orElseThrow()
                : decision.outcome();
        if (!(outcome instanceof Outcome.Lasso found)) {
            return outcome;
        }
        Optional<Outcome.Lasso> closed = Rounds.close(circuit, found);
        if (closed.isEmpty()) {
            Results.unknown(
                    result,
                    "there is a fair loop, but the latches that it does not depend on take too long to repeat for a witness");
            return new Outcome.Stopped(0);
        }
        Outcome.Lasso lasso = closed.get();
        WitnessCheck.check(fair, lasso.witness(), lasso.loop());
        Trace trace = trace(lasso.witness());
        trace.setLoop(lasso.loop());
        keep(trace, decision, search);
        result.setTrace(trace);
        List<AigerFile.Property> shown = IntStream.range(0, justice.literals().length)
                .mapToObj(i -> new AigerFile.Property(justice.name() + "[" + i + "]", justice.literals()[i]))
                .toList();
        verdicts.register(trace, () -> new CircuitReplay(file, shown, lasso.witness(), OptionalInt.of(lasso.loop())));
        return lasso;
    }

    private Optional<Decision> recall(Search search, boolean lasso, ObjIntConsumer<Witness> check) {
        Predicate<Trace> passes = run -> {
            boolean suits = lasso == (run.getLoop() != null);
            if (suits) {
                check.accept(witness(run), lasso ? run.getLoop() : 0);
            }
            return suits;
        };
        return search.recall().run(UnaryOperator.identity(), passes).map(known -> {
            Trace run = ((Outcome.Traced) known.outcome()).trace();
            Outcome found = lasso
                    ? new Outcome.Lasso(witness(run), run.getLoop(), false)
                    : new Outcome.Refuted(witness(run), false);
            return new Decision(found, known.engine(), known.counters(), Optional.empty());
        });
    }

    private static void keep(Trace trace, Decision decision, Search search) {
        if (!Recall.gave(decision)) {
            search.recall().keep(decision.engine(), trace);
        }
    }

    private Witness witness(Trace trace) {
        Circuit circuit = file.circuit();
        Iterator<BigInteger> free = trace.getSteps().get(0).getChoices().iterator();
        BitSet latches = new BitSet();
        for (int latch = 0; latch < circuit.latchCount(); latch++) {
            Circuit.Reset reset = circuit.resetAt(latch);
            latches.set(
                    latch,
                    reset == Circuit.Reset.FREE
                            ? free.hasNext() && free.next().signum() != 0
                            : reset == Circuit.Reset.ONE);
        }
        List<BitSet> frames = new ArrayList<>();
        for (Step step : trace.getSteps()) {
            BitSet inputs = new BitSet();
            IntStream.range(0, Math.min(circuit.inputCount(), step.getInputs().size()))
                    .forEach(input ->
                            inputs.set(input, step.getInputs().get(input).signum() != 0));
            frames.add(inputs);
        }
        return new Witness(latches, frames);
    }

    /** The first step's choices are the values of the latches that have no reset. */
    private Trace trace(Witness witness) {
        Circuit circuit = file.circuit();
        Trace trace = TraceFactory.eINSTANCE.createTrace();
        trace.getInputs().addAll(verdicts.report().getInputs());
        for (BitSet inputs : witness.inputs()) {
            Step step = TraceFactory.eINSTANCE.createStep();
            IntStream.range(0, circuit.inputCount())
                    .forEach(input -> step.getInputs().add(bit(inputs, input)));
            trace.getSteps().add(step);
        }
        IntStream.range(0, circuit.latchCount())
                .filter(latch -> circuit.resetAt(latch) == Circuit.Reset.FREE)
                .forEach(latch -> trace.getSteps().get(0).getChoices().add(bit(witness.latches(), latch)));
        return trace;
    }

    private static BigInteger bit(BitSet bits, int index) {
        return bits.get(index) ? BigInteger.ONE : BigInteger.ZERO;
    }
}

package org.tactus.verifier.deciding;

import java.math.BigInteger;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.tactus.engine.Outcome;
import org.tactus.engine.aiger.AigerFile;
import org.tactus.engine.circuit.Circuit;
import org.tactus.engine.circuit.IntList;
import org.tactus.engine.circuit.SafetyProblem;
import org.tactus.engine.circuit.Witness;
import org.tactus.engine.induction.Hypotheses;
import org.tactus.engine.portfolio.Decision;
import org.tactus.engine.portfolio.Task;
import org.tactus.model.InputException;
import org.tactus.model.Span;
import org.tactus.model.requirement.Kind;
import org.tactus.model.result.Result;
import org.tactus.model.trace.Step;
import org.tactus.model.trace.Trace;
import org.tactus.model.trace.TraceFactory;
import org.tactus.verifier.Monitor;
import org.tactus.verifier.Options;
import org.tactus.verifier.Verification;
import org.tactus.verifier.runs.CircuitReplay;

/** Decides each bad state of an AIGER file. */
public final class CircuitVerifier {
    private final String name;
    private final AigerFile file;
    private final Options options;
    private final Monitor monitor;
    private final Verdicts verdicts = new Verdicts(Optional.empty());
    private final IntList proved = new IntList();

    public CircuitVerifier(String name, byte[] bytes, Options options, Monitor monitor) {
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
        if (options.engine().equals("refine")) {
            throw new InputException(
                    null, "option", "refine runs programs, not circuits; choose another engine for an AIGER file");
        }
        file = AigerFile.read(name, bytes);
    }

    public Verification verify() {
        List<Verdicts.Question> questions = new ArrayList<>();
        for (AigerFile.Property property : file.properties()) {
            Result result = Verdicts.result(property.name(), Kind.INVARIANT, "G !" + property.name(), null);
            questions.add(new Verdicts.Question(result, (own, search) -> decide(property, own, search)));
        }
        for (String justice : file.justiceNames()) {
            Result result = Verdicts.result(justice, Kind.UNSUPPORTED, "justice property " + justice, null);
            questions.add(new Verdicts.Question(
                    result, (own, search) -> Verdicts.unknown(own, "no engine can decide a justice property")));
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
        verdicts.answer(questions, options, monitor);
        return verdicts;
    }

    private void decide(AigerFile.Property property, Result result, Search search) {
        Decision decision =
                search.decide(new Task(new SafetyProblem(file.circuit(), file.constraints(), property.bad()))
                        .withHypotheses(new Hypotheses(proved.toArray(), OptionalInt.empty())));
        Verdicts.record(result, decision, search);
        if (decision.outcome() instanceof Outcome.Proved) {
            proved.add(Circuit.not(property.bad()));
        }
        if (decision.outcome() instanceof Outcome.Refuted refuted) {
            Trace trace = trace(refuted.witness());
            trace.setShortest(refuted.shortest());
            result.setTrace(trace);
            verdicts.register(trace, () -> new CircuitReplay(file, property, refuted.witness()));
        } else if (decision.outcome() instanceof Outcome.Bounded bounded
                && bounded.failedStep().isPresent()) {
            Witness path = bounded.failedStep().get();
            result.setFailedInduction(trace(path));
            verdicts.register(result.getFailedInduction(), () -> new CircuitReplay(file, property, path));
        } else if (decision.outcome() instanceof Outcome.Proved && file.constraints().length > 0) {
            SafetyProblem anyStep = new SafetyProblem(file.circuit(), file.constraints(), Circuit.TRUE);
            if (search.decideFirstStep(anyStep).outcome() instanceof Outcome.Bounded) {
                Verdicts.warn(result, "the constraints allow no first step, so every property holds");
            }
        }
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

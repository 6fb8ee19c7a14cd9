package org.tactus.verifier.deciding;

import java.util.BitSet;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.tactus.interpreter.Run;
import org.tactus.interpreter.flat.FlatProgram;
import org.tactus.model.Automaton;
import org.tactus.model.InputException;
import org.tactus.model.program.Fault;
import org.tactus.model.requirement.Kind;
import org.tactus.model.requirement.Requirement;
import org.tactus.model.result.Report;
import org.tactus.model.result.Result;
import org.tactus.model.trace.Trace;
import org.tactus.verifier.Grounds;
import org.tactus.verifier.Monitor;
import org.tactus.verifier.Replay;
import org.tactus.verifier.StateSpace;
import org.tactus.verifier.Verification;
import org.tactus.verifier.loading.Subject;
import org.tactus.verifier.runs.FailedInduction;
import org.tactus.verifier.runs.Focus;
import org.tactus.verifier.runs.Inputs;
import org.tactus.verifier.runs.LinearFormula;
import org.tactus.verifier.runs.ProgramReplay;

/** A report that was stored, together with its program, compiled again. */
public final class Recollection implements Verification {
    private final Subject subject;
    private final FlatProgram program;
    private final Report report;

    private final Grounds grounds;

    /** For a whole report that has lost its evidence. */
    public Recollection(Subject subject, Report report) {
        this(subject, report, withoutEvidence(subject, report));
    }

    private static Grounds withoutEvidence(Subject subject, Report report) {
        Ledger ledger = new Ledger(Docket.ALL);
        ledger.describe(subject.specification(), report.getStepName());
        ledger.admit(report.getResults().stream()
                .map(result -> new Verdicts.Question(result, (own, search) -> {}))
                .toList());
        return ledger.grounds();
    }

    public Recollection(Subject subject, Report report, Grounds grounds) {
        this.grounds = grounds;
        this.subject = subject;
        this.report = report;
        program = new FlatProgram(subject.program());
    }

    @Override
    public Report report() {
        return report;
    }

    @Override
    public Grounds grounds() {
        return grounds;
    }

    @Override
    public Replay replay(Trace trace) {
        if (trace.eContainer() instanceof Result result && result.getFailedInduction() == trace) {
            return new FailedInduction(trace, program);
        }
        if (!Inputs.names(program).equals(trace.getInputs())) {
            throw new InputException(
                    null, "stale", "this run is from a release that gave the program other inputs; verify again");
        }
        Set<String> names = Set.copyOf(trace.getRelevant());
        BitSet relevant = new BitSet();
        IntStream.range(0, program.slots().count())
                .filter(slot -> names.contains(program.slots().variable(slot).getName()))
                .forEach(relevant::set);
        Optional<Focus> focus =
                trace.eContainer() instanceof Result result ? focus(result, relevant, trace) : Optional.empty();
        return new ProgramReplay(Run.recorded(program, trace), subject, focus.orElse(Focus.on(relevant)));
    }

    private Optional<Focus> focus(Result result, BitSet relevant, Trace trace) {
        int last = trace.getSteps().size() - 1;
        if (result.getKind() == Kind.CHECK) {
            return BuiltInChecks.of(program, EnumSet.allOf(Fault.class), subject.files()).entrySet().stream()
                    .filter(check -> Objects.equals(check.getKey().source(), result.getSource())
                            && check.getKey().claim().equals(result.getText()))
                    .findFirst()
                    .map(check -> check.getValue().focus(program, relevant, last));
        }
        return subject.specification().getRequirements().stream()
                .filter(requirement -> requirement.getName().equals(result.getName()))
                .findFirst()
                .map(Requirement::getFormula)
                .flatMap(formula -> Invariant.conjunctsOf(formula, program, true)
                        .filter(conjuncts -> trace.getLoop() == null)
                        .map(conjuncts -> new Goal.Falsified(conjuncts).focus(program, relevant, last))
                        .or(() -> LinearFormula.of(formula, program)
                                .map(linear -> Blame.focus(linear, trace, program, relevant)))
                        .or(() -> Branching.of(formula, program).map(branching -> branching.focus(program, relevant))));
    }

    @Override
    public Optional<Automaton> automaton() {
        return subject.lowered().automata().map(source -> source.along(List.of()));
    }

    @Override
    public boolean hasAutomaton() {
        return subject.lowered().automata().isPresent();
    }

    @Override
    public boolean hasStateSpace(Result result) {
        return false;
    }

    @Override
    public StateSpace stateSpace(Result result, Monitor monitor) {
        throw new IllegalArgumentException("A stored result has no state space");
    }
}

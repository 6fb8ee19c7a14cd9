package org.tactus.verifier.deciding;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.tactus.engine.portfolio.Strategy;
import org.tactus.interpreter.flat.FlatProgram;
import org.tactus.model.Span;
import org.tactus.model.requirement.Assumption;
import org.tactus.model.requirement.Formula;
import org.tactus.model.requirement.Kind;
import org.tactus.model.requirement.Requirement;
import org.tactus.model.result.Result;
import org.tactus.verifier.Monitor;
import org.tactus.verifier.Options;
import org.tactus.verifier.Verification;
import org.tactus.verifier.loading.Subject;
import org.tactus.verifier.runs.LinearFormula;
import org.tactus.verifier.runs.Spelling;

/** Decides the requirements and the built-in checks of one program, one after the other. */
public final class ProgramVerifier {
    private final Subject subject;
    private final Options options;
    private final Monitor monitor;
    private final List<DeadCode> deadCode;
    private final FlatProgram program;
    private final Verdicts verdicts;
    private final Docket docket;

    /** Questions with the same assumptions share a circuit. */
    private final Map<List<Assumption>, Inquiry> inquiries = new LinkedHashMap<>();

    public ProgramVerifier(Subject subject, Options options, Monitor monitor) {
        this(subject, options, monitor, Docket.ALL);
    }

    public ProgramVerifier(Subject subject, Options options, Monitor monitor, Docket docket) {
        this.subject = subject;
        this.docket = docket;
        this.options = options;
        this.monitor = monitor;
        deadCode = options.checksDeadCode() && options.specs().isEmpty() ? DeadCode.instrument(subject) : List.of();
        program = new FlatProgram(subject.program());
        verdicts = new Verdicts(subject.lowered().automata(), docket);
    }

    public Verification verify() {
        Optional<Span> firstInLtl = subject.specification().getRequirements().stream()
                .filter(requirement -> requirement.getKind() == Kind.LTL)
                .findFirst()
                .map(Requirement::getSource);
        Shapes.validate(options, firstInLtl.isPresent() ? firstInLtl.get() : null);
        List<Verdicts.Question> questions = new ArrayList<>();
        subject.specification().getRequirements().forEach(requirement -> questions.add(question(requirement)));
        List<String> ofWaivers = options.specs().isEmpty() ? addChecks(questions) : List.of();
        new Scope(subject, program, options).describe(verdicts.report(), questions.isEmpty());
        verdicts.report().getWarnings().addAll(ofWaivers);
        verdicts.ledger.describe(subject.specification(), verdicts.report().getStepName());
        UnknownBlocks unknown = new UnknownBlocks(program, options);
        questions.replaceAll(question ->
                new Verdicts.Question(question.result(), question.answer().andThen((result, search) -> {
                    unknown.qualify(result);
                    Waivers.dropIfNeedless(result);
                })));
        List<Verdicts.Question> taken = verdicts.ledger.admit(questions);
        if (!taken.isEmpty()) {
            inquiries.values().forEach(Inquiry::encode);
        }
        verdicts.answer(taken, options, monitor);
        if (docket.purpose() == Docket.Purpose.VERIFY) {
            new IdleTriggers(subject, program, options, monitor, verdicts, this::encodedUnder).examine();
        }
        return verdicts;
    }

    /** Gives the warnings about their waivers. */
    private List<String> addChecks(List<Verdicts.Question> questions) {
        Waivers waivers = new Waivers(subject, program, Optional.of(deadCode).filter(any -> options.checksDeadCode()));
        Map<String, Integer> namesakes = new HashMap<>();
        questions.forEach(question -> namesakes.put(question.result().getName(), 1));
        BuiltInChecks.of(program, options.checks(), subject.files()).forEach((site, goal) -> {
            int number = namesakes.merge(site.name(), 1, Integer::sum);
            Result result = Results.result(
                    site.name() + (number > 1 ? "#" + number : ""), Kind.CHECK, site.claim(), site.source());
            waivers.mark(site, result);
            Inquiry inquiry = under(subject.assumptionsOfChecks());
            questions.add(new Verdicts.Question(result, (own, search) -> inquiry.decide(goal, own, search)));
        });
        for (DeadCode block : deadCode) {
            Verdicts.Question question = block.question(under(subject.standingAssumptions()), program);
            waivers.mark(block, question.result());
            questions.add(question);
        }
        return waivers.warnings();
    }

    /** One that no verdict has needed gets little time. */
    private Inquiry encodedUnder(List<Assumption> assumed) {
        return inquiries.computeIfAbsent(assumed, key -> {
            Referee referee = new Referee(program, new Assumptions(assumed, program));
            Inquiry inquiry =
                    new Inquiry(subject, referee, options.withTimeout(IdleTriggers.PATIENCE), monitor, verdicts);
            inquiry.encode();
            return inquiry;
        });
    }

    private Verdicts.Question question(Requirement requirement) {
        Result result = Results.result(
                requirement.getName(), requirement.getKind(), requirement.getText(), requirement.getSource());
        result.setDescription(requirement.getDescription());
        Inquiry inquiry = under(subject.assumptionsOf(requirement));
        Optional<Reachable> reachable =
                Optional.ofNullable(requirement.getFormula()).flatMap(formula -> Reachable.of(formula, program));
        if (reachable.isPresent()) {
            String stepName = Spelling.stepName(program.model());
            return new Verdicts.Question(
                    result, (own, search) -> reachable.get().decide(inquiry, own, search, stepName));
        }
        return new Verdicts.Question(result, (own, search) -> decide(requirement, inquiry, own, search));
    }

    private void decide(Requirement requirement, Inquiry inquiry, Result result, Search search) {
        Optional<Formula> formula = Optional.ofNullable(requirement.getFormula());
        // Even without a quantifier, CTL speaks only of those first steps at which a fair path starts.
        Optional<List<Invariant>> conjuncts = formula.filter(
                        any -> requirement.getKind() != Kind.CTL || inquiry.isTotal())
                .flatMap(whole -> Invariant.conjunctsOf(whole, program, inquiry.isTotal()));
        Optional<LinearFormula> linear = formula.filter(any -> requirement.getKind() == Kind.LTL)
                .flatMap(whole -> LinearFormula.of(whole, program));
        if (linear.isPresent()) {
            inquiry.decide(linear.get(), conjuncts.map(Goal.Falsified::new), result, search);
        } else if (conjuncts.isPresent()) {
            inquiry.decide(new Goal.Falsified(conjuncts.get()), result, search);
        } else if (requirement.getKind() != Kind.CTL) {
            Results.unknown(result, "not supported: the engines decide invariants, LTL and CTL");
        } else if (EnumSet.of(Strategy.Engine.BMC, Strategy.Engine.INDUCTION, Strategy.Engine.PDR)
                .contains(search.engine())) {
            String why = inquiry.isTotal() ? "" : ", and AG p is none where the assumptions may end a run";
            Results.unknown(
                    result,
                    "not supported: " + options.engine() + " decides only invariants and LTL" + why
                            + "; CTL needs --engine auto, bdd or refine");
        } else {
            formula.flatMap(whole -> Branching.of(whole, program))
                    .ifPresentOrElse(
                            branching -> inquiry.decide(branching, result, search),
                            () -> Results.unknown(
                                    result,
                                    "not supported: the formula is too large, or has `initially` under a temporal operator"));
        }
    }

    private Inquiry under(List<Assumption> assumed) {
        return inquiries.computeIfAbsent(
                assumed,
                key -> new Inquiry(
                        subject, new Referee(program, new Assumptions(assumed, program)), options, monitor, verdicts));
    }
}

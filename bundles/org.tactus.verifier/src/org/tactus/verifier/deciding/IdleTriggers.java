package org.tactus.verifier.deciding;

import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.tactus.interpreter.flat.FlatProgram;
import org.tactus.language.lowering.Terms;
import org.tactus.model.program.BitVectorType;
import org.tactus.model.program.Role;
import org.tactus.model.requirement.Assumption;
import org.tactus.model.requirement.Atom;
import org.tactus.model.requirement.Requirement;
import org.tactus.model.result.Result;
import org.tactus.model.result.Verdict;
import org.tactus.model.support.Ranges;
import org.tactus.model.trace.Step;
import org.tactus.model.trace.Trace;
import org.tactus.model.trace.TraceFactory;
import org.tactus.verifier.Grounds;
import org.tactus.verifier.Monitor;
import org.tactus.verifier.Options;
import org.tactus.verifier.Truth;
import org.tactus.verifier.loading.Subject;

/**
 * Warns of a requirement that holds because its trigger can never happen: the antecedent failure of Beer, Ben-David, Eisner
 * and Rodeh, "Efficient detection of vacuity in temporal model checking". Most triggers happen on a random run, or on that of
 * another trigger, and only the rest go to the engines.
 */
final class IdleTriggers {
    static final Duration PATIENCE = Duration.ofSeconds(2);

    /** After so many undecided questions, the engines are asked no more. */
    private static final int MOST_FAILURES = 3;

    private static final int RANDOM_RUNS = 3;
    private static final int RANDOM_STEPS = 16;
    private static final int MOST_RUNS = 12;
    private static final int LONGEST_SHARED_RUN = 200;

    private final Subject subject;
    private final FlatProgram program;
    private final Options options;
    private final Monitor monitor;
    private final Verdicts verdicts;
    private final Function<List<Assumption>, Inquiry> inquiries;
    private final Deque<Trace> runs = new ArrayDeque<>();
    private final List<String> undecided = new ArrayList<>();
    private int failures;

    /** @param inquiries gives one that is encoded */
    IdleTriggers(
            Subject subject,
            FlatProgram program,
            Options options,
            Monitor monitor,
            Verdicts verdicts,
            Function<List<Assumption>, Inquiry> inquiries) {
        this.subject = subject;
        this.program = program;
        this.options = options.withEngine("auto");
        this.monitor = monitor;
        this.verdicts = verdicts;
        this.inquiries = inquiries;
    }

    /** For each requirement that holds. */
    void examine() {
        Map<String, Requirement> requirements = new HashMap<>();
        subject.specification().getRequirements().forEach(each -> requirements.put(each.getName(), each));
        for (Result result : verdicts.report().getResults()) {
            Requirement requirement = requirements.get(result.getName());
            if (requirement != null && requirement.getFormula() != null && result.getVerdict() == Verdict.HOLDS) {
                examine(requirement, result);
            }
        }
        if (!undecided.isEmpty()) {
            verdicts.report()
                    .getNotes()
                    .add("It is not known whether the triggers of " + String.join(", ", undecided) + " can happen.");
        }
    }

    private void examine(Requirement requirement, Result result) {
        List<Atom> triggers = Triggers.of(requirement.getFormula());
        List<Assumption> assumed = subject.assumptionsOf(requirement);
        for (Atom trigger : triggers) {
            Goal happens = new Goal.Falsified(List.of(new Invariant(
                    program.compile(new Terms(program.model()).not(EcoreUtil.copy(trigger.getCondition()))), false)));
            Truth possible = canHappen(trigger, happens, assumed);
            if (possible == Truth.FALSE) {
                Results.warn(
                        result,
                        (triggers.size() == 1 ? "it holds vacuously" : "a part of it holds vacuously")
                                + ": the trigger `" + trigger.getText() + "` can never happen"
                                + blame(trigger, happens, assumed));
            } else if (possible == Truth.OPEN && !undecided.contains(result.getName())) {
                undecided.add(result.getName());
            }
        }
    }

    private Truth canHappen(Atom trigger, Goal happens, List<Assumption> assumed) {
        Referee referee = new Referee(program, new Assumptions(assumed, program));
        if (runs.isEmpty()) {
            Random random = new Random(0);
            for (int i = 0; i < RANDOM_RUNS; i++) {
                runs.add(randomRun(random));
            }
        }
        if (monitor.isCancelled()) {
            return Truth.OPEN;
        } else if (runs.stream().anyMatch(run -> referee.stepsTo(happens, run).isPresent())) {
            return Truth.TRUE;
        } else if (failures >= MOST_FAILURES) {
            return Truth.OPEN;
        }
        monitor.progressed("whether " + trigger.getText() + " can happen");
        Inquiry inquiry = inquiries.apply(assumed);
        Search search = Search.brief(options, PATIENCE, monitor)
                .with(verdicts.ledger.recall(Grounds.TRIGGER + trigger.getText() + inquiry.under()));
        Truth possible = inquiry.reaches(happens, search, this::remember);
        failures += possible == Truth.OPEN ? 1 : 0;
        return possible;
    }

    /** A long one would cost more to replay for each other trigger than it saves. */
    private void remember(Trace run) {
        if (run.getSteps().size() <= LONGEST_SHARED_RUN) {
            runs.addFirst(run);
        }
        if (runs.size() > MOST_RUNS) {
            runs.removeLast();
        }
    }

    /** Leaves out one assumption after the other, as long as the trigger stays impossible. */
    private String blame(Atom trigger, Goal happens, List<Assumption> assumed) {
        List<String> restrictions = subject.specification().getRestrictions();
        Truth free = assumed.isEmpty() ? Truth.FALSE : canHappen(trigger, happens, List.of());
        if (free == Truth.OPEN) {
            return "; it is not known whether an assumption is the reason";
        } else if (free == Truth.FALSE) {
            return "; no assumption is the reason"
                    + (restrictions.isEmpty() ? "" : ", unless it is " + String.join(" or ", restrictions));
        }
        List<Assumption> core = assumed;
        for (Assumption each : assumed) {
            List<Assumption> rest = core.stream().filter(other -> other != each).toList();
            core = !rest.isEmpty() && canHappen(trigger, happens, rest) == Truth.FALSE ? rest : core;
        }
        String names = String.join(", ", core.stream().map(Assumption::getName).toList());
        return core.size() == 1
                ? "; the assumption " + names + " rules it out"
                : "; the assumptions " + names + " together rule it out";
    }

    private Trace randomRun(Random random) {
        Trace run = TraceFactory.eINSTANCE.createTrace();
        int[] inputs = program.inputs();
        for (int index = 0; index < RANDOM_STEPS; index++) {
            Step step = TraceFactory.eINSTANCE.createStep();
            for (int i = 0; i < inputs.length; i++) {
                BitVectorType type = program.slots().type(inputs[i]);
                BigInteger count =
                        Ranges.upper(type).subtract(Ranges.lower(type)).add(BigInteger.ONE);
                boolean fixed = index > 0 && program.slots().variable(inputs[i]).getRole() == Role.PARAMETER;
                step.getInputs()
                        .add(
                                fixed
                                        ? run.getSteps().get(0).getInputs().get(i)
                                        : new BigInteger(type.getWidth(), random)
                                                .mod(count)
                                                .add(Ranges.lower(type)));
            }
            run.getSteps().add(step);
        }
        return run;
    }
}

package org.tactus.verifier.deciding;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.tactus.engine.circuit.Circuit;
import org.tactus.engine.circuit.JusticeProblem;
import org.tactus.engine.encoding.EncodingAbandoned;
import org.tactus.engine.export.AigerWriter;
import org.tactus.engine.export.Claim;
import org.tactus.engine.export.Design;
import org.tactus.engine.export.SmvWriter;
import org.tactus.interpreter.flat.FlatProgram;
import org.tactus.model.InputException;
import org.tactus.model.program.Fault;
import org.tactus.model.program.Role;
import org.tactus.model.program.Variable;
import org.tactus.model.requirement.Requirement;
import org.tactus.model.support.Faults;
import org.tactus.verifier.Export;
import org.tactus.verifier.Monitor;
import org.tactus.verifier.Options;
import org.tactus.verifier.loading.Subject;

/** Poses the questions of {@link ProgramVerifier} on one circuit, and writes them down in place of answering them. */
public final class ProgramExport {
    private final Subject subject;
    private final Export.Format format;
    private final FlatProgram program;
    private final Set<Fault> checks = EnumSet.noneOf(Fault.class);
    private final Model model;
    private final Translations translations;
    private final List<Claim> claims = new ArrayList<>();
    private final List<String> omissions = new ArrayList<>();

    /** @throws InputException if the program cannot be made a circuit, or the assumptions allow no first step */
    public ProgramExport(Subject subject, Options options, Export.Format format, Monitor monitor) {
        this.subject = subject;
        this.format = format;
        program = new FlatProgram(subject.program());
        checks.addAll(options.specs().isEmpty() ? options.checks() : Set.of());
        Set<Fault> encoded = EnumSet.copyOf(Faults.fatalIn(subject.program()));
        encoded.addAll(checks);
        Referee referee = new Referee(program, new Assumptions(subject.standingAssumptions(), program));
        Search search = new Search(options, monitor);
        try {
            Unrolling unrolling = new Unrolling(referee, encoded, search);
            model = unrolling.model();
            unrolling.gap().ifPresent(gap -> omissions.add("the runs on which a loop is cut short, since " + gap));
        } catch (EncodingAbandoned e) {
            String cause = search.shortfall().whyAbandoned(e);
            throw new InputException(subject.program().getSource(), "export", "cannot export: " + cause);
        }
        translations = new Translations(
                model,
                new Assumptions(subject.assumptionsOfChecks(), program),
                new Vacuity(model, referee, options, monitor).isTotal(),
                format);
        if (options.checksDeadCode() && options.specs().isEmpty()) {
            omissions.add("the checks for dead code");
        }
    }

    public Export write() {
        subject.specification().getRequirements().forEach(this::add);
        BuiltInChecks.of(program, checks, subject.files())
                .forEach((site, goal) -> claims.add(new Claim(site.name(), site.claim(), translations.check(goal))));
        if (model.cut != Circuit.FALSE
                && !(checks.containsAll(Faults.fatalIn(subject.program())) && checks.contains(Fault.TERMINATION))) {
            claims.add(new Claim(
                    "every_step_has_a_result",
                    "every loop ends, and there is no conflict or causality fault; a run ends at such a step",
                    new Claim.Unreachable(model.cut, translations.standing())));
        }
        Approximation inputs = new Approximation(model.encoding.allApproximated());
        if (!inputs.isExact()) {
            omissions.add("the results of " + inputs.names()
                    + ", which are free inputs, so a counterexample may not be real");
        }
        int[] constraints = {model.allowed, Circuit.not(model.cutEarlier)};
        JusticeProblem system = new JusticeProblem(model.circuit, constraints, translations.justice());
        Design design = new Design(system, departures(), signals(), claims, notes());
        byte[] content = format == Export.Format.SMV
                ? SmvWriter.write(design)
                : AigerWriter.write(design, format == Export.Format.AIGER);
        return new Export(content, List.copyOf(omissions));
    }

    private void add(Requirement requirement) {
        Assumptions assumed = new Assumptions(subject.assumptionsOf(requirement), program);
        String name = requirement.getName();
        try {
            claims.add(new Claim(name, requirement.getText(), translations.requirement(requirement, assumed)));
            assumed.branching()
                    .forEach(assumption ->
                            omissions.add("the assumption " + assumption + " of " + name + ", since it is in CTL"));
        } catch (Translations.NotCarried e) {
            omissions.add("the requirement " + name + ", since " + e.getMessage());
        }
    }

    private int[] departures() {
        return Arrays.stream(program.inputs())
                .filter(slot -> program.slots().variable(slot).getRole() == Role.TRANSITION_INPUT)
                .flatMap(slot -> Arrays.stream(model.encoding.wordBefore(slot)))
                .filter(literal -> model.circuit.isInput(Circuit.node(literal)))
                .toArray();
    }

    private List<Design.Signal> signals() {
        return IntStream.range(0, program.slots().count())
                .mapToObj(slot -> {
                    Variable variable = program.slots().variable(slot);
                    return new Design.Signal(
                            variable.getName(),
                            model.encoding.wordBefore(slot),
                            model.encoding.wordAfter(slot),
                            program.slots().type(slot).isSigned(),
                            !variable.isHidden());
                })
                .toList();
    }

    private List<String> notes() {
        List<String> notes = new ArrayList<>();
        notes.add(Export.MARK + " from " + subject.program().getName() + ".");
        subject.cycleTime().ifPresent(time -> notes.add("Cycle time: " + time + "."));
        subject.specification().getRestrictions().forEach(restriction -> notes.add("Assumed: " + restriction));
        subject.specification()
                .getAssumptions()
                .forEach(assumption -> notes.add(
                        "Assumed" + (assumption.isOptional() ? " where cited: " : ": ") + assumption.getText()));
        omissions.forEach(omission -> notes.add("Not exported: " + omission + "."));
        return notes;
    }
}

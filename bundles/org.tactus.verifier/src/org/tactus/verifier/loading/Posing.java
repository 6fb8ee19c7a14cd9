package org.tactus.verifier.loading;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.tactus.language.Lowered;
import org.tactus.model.Diagnostic;
import org.tactus.model.InputException;
import org.tactus.model.SourceFile;
import org.tactus.model.program.BitVectorType;
import org.tactus.model.program.Program;
import org.tactus.model.program.Variable;
import org.tactus.model.requirement.Requirement;
import org.tactus.model.requirement.Specification;
import org.tactus.requirements.Request;
import org.tactus.requirements.RequirementFile;
import org.tactus.requirements.Waiver;
import org.tactus.verifier.CycleTime;
import org.tactus.verifier.Options;
import org.tactus.verifier.tasks.Flattening;

/**
 * Gives a program its surroundings, and lowers the requirements against it.
 *
 * @param known the warnings so far
 */
record Posing(List<SourceFile> files, Options options, List<Diagnostic> known) {
    /** @param timeIsKnown whether a requirement may speak of durations even without a cycle time */
    Subject subject(
            Lowered lowered, List<RequirementFile> requirements, Optional<CycleTime> cycleTime, boolean timeIsKnown) {
        Program program = lowered.program();
        Optional<Flattening> tasks =
                Flattening.isNeeded(program) ? Optional.of(new Flattening(program)) : Optional.empty();
        if (tasks.isPresent() && cycleTime.isPresent()) {
            throw new InputException(
                    program.getSource(),
                    "cycle-time",
                    "the tasks of " + program.getName() + " have their own intervals, so it takes no cycle time");
        }

        Optional<WarmRestart> restart = options.restarts() ? Optional.of(new WarmRestart(program)) : Optional.empty();
        List<Diagnostic> warnings = new ArrayList<>(known);
        Request request = new Request(
                requirements,
                options.specs(),
                options.inputs(),
                timeIsKnown || cycleTime.isPresent() || tasks.isPresent());
        Specification specification = Languages.REQUIREMENTS.lower(request, program, warnings::add);
        adopt(lowered.specification(), specification, warnings);
        List<Waiver> waivers = Languages.REQUIREMENTS.waivers(requirements, program, warnings::add);
        if (warnings.stream().anyMatch(Diagnostic::isError)) {
            throw new InputException(warnings);
        }
        List<Variable> scheduler =
                tasks.map(all -> all.takeEffect(specification)).orElse(List.of());
        restart.ifPresent(input -> input.takeEffect(scheduler));
        // A deadline may have brought the first clock.
        if (program.getElapsed() != null) {
            BitVectorType elapsed = (BitVectorType) program.getElapsed().getType();
            elapsed.setLower(
                    BigInteger.valueOf(cycleTime.orElse(CycleTime.UNBOUNDED).least()));
            elapsed.setUpper(
                    BigInteger.valueOf(cycleTime.orElse(CycleTime.UNBOUNDED).greatest()));
        }
        return new Subject(files, lowered, specification, waivers, cycleTime, warnings);
    }

    /** What the source itself asks and assumes comes first. Formulas in the options replace only its requirements. */
    private void adopt(Specification own, Specification specification, List<Diagnostic> problems) {
        specification.getAssumptions().addAll(0, List.copyOf(own.getAssumptions()));
        if (options.specs().isEmpty()) {
            Set<String> names =
                    own.getRequirements().stream().map(Requirement::getName).collect(Collectors.toSet());
            specification.getRequirements().stream()
                    .filter(requirement -> names.contains(requirement.getName()))
                    .forEach(requirement -> problems.add(Diagnostic.error(
                            requirement.getSource(),
                            "duplicate",
                            "the name '" + requirement.getName() + "' is taken already, in the module")));
            specification.getRequirements().addAll(0, List.copyOf(own.getRequirements()));
        }
    }
}

package org.tactus.verifier.loading;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.tactus.language.Lowered;
import org.tactus.language.Purpose;
import org.tactus.language.lowering.Terms;
import org.tactus.model.Diagnostic;
import org.tactus.model.InputException;
import org.tactus.model.SourceFile;
import org.tactus.model.program.Expression;
import org.tactus.model.program.Operator;
import org.tactus.model.program.Program;
import org.tactus.model.requirement.Atom;
import org.tactus.model.requirement.Compound;
import org.tactus.model.requirement.Connective;
import org.tactus.model.requirement.Kind;
import org.tactus.model.requirement.Requirement;
import org.tactus.model.requirement.RequirementFactory;
import org.tactus.requirements.RequirementFile;
import org.tactus.verifier.AmbiguousUnitException;
import org.tactus.verifier.CycleTime;
import org.tactus.verifier.Options;
import org.tactus.verifier.Revision;
import org.tactus.verifier.tasks.Flattening;

/** Poses the question whether two versions of a unit give the same outputs for ever, as an invariant of their {@link Miter}. */
public final class Comparison {

    private record Side(UnitChoice choice, Lowered lowered) {
        Optional<CycleTime> cycleTime() {
            return Loader.cycleTimeOf(choice.files(), lowered.program());
        }
    }

    private Comparison() {}

    /** @param given requirement files that speak of the two together */
    public static Subject load(Revision older, Revision newer, List<SourceFile> given, Options options) {
        Loader first = new Loader(older.files(), options);
        Loader second = new Loader(newer.files(), options);
        Side before = side(first, older.unit().or(options::unit), () -> choose(second, newer.unit(), Optional::empty));
        Side after = side(second, newer.unit().or(options::unit), () -> Optional.of(before.choice()));
        refuseUnlessAlike(before.lowered().program(), after.lowered().program());
        Optional<CycleTime> cycleTime = options.cycleTime().or(() -> agreedCycleTime(before, after));

        List<Diagnostic> warnings = new ArrayList<>(first.warnings());
        warnings.addAll(second.warnings());
        first.unpreempted(before.choice().unit(), before.lowered()).forEach(warnings::add);
        second.unpreempted(after.choice().unit(), after.lowered()).forEach(warnings::add);
        Miter miter = new Miter(before.lowered().program(), after.lowered().program(), warnings::add);
        Lowered both = Lowered.of(miter.program());
        both.specification().getRequirements().add(sameOutputs(miter));
        List<SourceFile> files = Stream.of(older.files(), newer.files(), given)
                .flatMap(List::stream)
                .toList();
        List<RequirementFile> requirements =
                given.stream().map(Languages.REQUIREMENTS::parse).toList();
        requirements.forEach(file -> warnings.addAll(file.diagnostics()));
        if (warnings.stream().anyMatch(Diagnostic::isError)) {
            throw new InputException(warnings);
        }
        return new Posing(files, options, warnings.stream().distinct().toList())
                .subject(both, requirements, cycleTime, false);
    }

    private static Side side(Loader loader, Optional<String> unit, Supplier<Optional<UnitChoice>> other) {
        UnitChoice choice = choose(loader, unit, other).orElseGet(() -> loader.choose(Optional.empty()));
        return new Side(choice, loader.lower(choice.unit(), Purpose.VERIFICATION));
    }

    /** Nothing if there are several units, and none is called like the other side's. */
    private static Optional<UnitChoice> choose(
            Loader loader, Optional<String> unit, Supplier<Optional<UnitChoice>> other) {
        try {
            return Optional.of(loader.choose(unit));
        } catch (AmbiguousUnitException several) {
            return other.get()
                    .map(choice -> choice.unit().name())
                    .filter(name -> several.units().stream().anyMatch(name::equalsIgnoreCase))
                    .map(name -> loader.choose(Optional.of(name)));
        }
    }

    private static void refuseUnlessAlike(Program older, Program newer) {
        for (Program program : List.of(older, newer)) {
            if (program.isInitialIsStep()) {
                throw new InputException(program.getSource(), "unsupported", "an SMV model has no outputs to compare");
            } else if (Flattening.isNeeded(program)) {
                throw new InputException(
                        program.getSource(),
                        "unsupported",
                        "the outputs of " + program.getName()
                                + " depend on the schedule; compare its programs one at a time");
            }
        }
        if (older.isSynchronous() != newer.isSynchronous()) {
            throw new InputException(
                    newer.getSource(), "unsupported", "a Quartz module cannot be compared with a PLC program");
        }
    }

    private static Optional<CycleTime> agreedCycleTime(Side older, Side newer) {
        if (older.cycleTime().isPresent()
                && newer.cycleTime().isPresent()
                && !older.cycleTime().equals(newer.cycleTime())) {
            throw new InputException(
                    newer.choice().unit().source(),
                    "cycle-time",
                    "this runs every %s, and the old version every %s; give --cycle-time to compare them at one"
                            .formatted(
                                    newer.cycleTime().get(), older.cycleTime().get()));
        }
        return older.cycleTime().or(newer::cycleTime);
    }

    /** One requirement for all outputs, since each helps to prove the others. */
    private static Requirement sameOutputs(Miter miter) {
        RequirementFactory factory = RequirementFactory.eINSTANCE;
        Atom atom = factory.createAtom();
        atom.setCondition(all(List.copyOf(miter.agreements().values()), new Terms(miter.program())));
        atom.setText(String.join(" & ", miter.agreements().keySet()));
        Compound always = factory.createCompound();
        always.setConnective(Connective.GLOBALLY);
        always.getOperands().add(atom);
        Requirement requirement = factory.createRequirement();
        requirement.setName("same_outputs");
        requirement.setKind(Kind.LTL);
        requirement.setText("G (" + atom.getText() + ")");
        requirement.setDescription("On the same inputs, the old and the new version give the same outputs for ever.");
        requirement.setSource(miter.program().getSource());
        requirement.setFormula(always);
        return requirement;
    }

    /** Balanced, since an array may have thousands of outputs. */
    private static Expression all(List<Expression> conditions, Terms terms) {
        int half = conditions.size() / 2;
        return half == 0
                ? conditions.get(0)
                : terms.binary(
                        Operator.AND,
                        all(conditions.subList(0, half), terms),
                        all(conditions.subList(half, conditions.size()), terms));
    }
}

package org.tactus.verifier.loading;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.eclipse.jdt.annotation.Nullable;
import org.tactus.language.Language;
import org.tactus.language.Unit;
import org.tactus.model.Diagnostic;
import org.tactus.model.InputException;
import org.tactus.model.SourceFile;
import org.tactus.model.Span;
import org.tactus.requirements.RequirementFile;
import org.tactus.verifier.AmbiguousUnitException;

/** The unit to verify, and the requirement files that speak of it. */
record UnitChoice(Unit unit, List<RequirementFile> files, List<Diagnostic> warnings) {
    /** The option wins over a requirement file's heading, and that over the only unit that nothing else uses. */
    static UnitChoice of(
            List<Unit> units, List<SourceFile> programs, List<RequirementFile> files, Optional<String> option) {
        if (units.isEmpty()) {
            Language language = Languages.of(programs.get(0));
            String wanted = language == Languages.IEC
                    ? "PROGRAM, FUNCTION_BLOCK or FUNCTION"
                    : language == Languages.SMV ? "MODULE main" : "module";
            throw new InputException(programs.get(0).span(0, 0), "no-unit", "there is no " + wanted + " here");
        }
        Unit unit = option.map(name -> named(units, name, null)).orElseGet(() -> implied(units, files));
        List<RequirementFile> own = new ArrayList<>();
        List<Diagnostic> warnings = new ArrayList<>();
        for (RequirementFile file : files) {
            boolean meant = speaksOf(file, unit, programs);
            boolean redirected = !meant && files.size() == 1 && file.unit().isPresent();
            if (meant || redirected) {
                own.add(file);
            }
            if (!meant) {
                String fate = redirected
                        ? "but is applied to " + unit.name()
                        : "so it is not verified with " + unit.name() + "; choose its unit with --unit";
                warnings.add(Diagnostic.warning(
                        file.source().span(0, 0), "other-unit", "this file was written for another unit, " + fate));
            }
        }
        return new UnitChoice(unit, own, warnings);
    }

    /** The roots, and the units that a heading names. */
    static List<UnitChoice> all(List<Unit> units, List<SourceFile> programs, List<RequirementFile> files) {
        List<UnitChoice> choices = new ArrayList<>();
        for (Unit unit : units) {
            List<RequirementFile> own = files.stream()
                    .filter(file -> speaksOf(file, unit, programs))
                    .toList();
            if (unit.root() || own.stream().anyMatch(file -> file.unit().isPresent())) {
                choices.add(new UnitChoice(unit, own, List.of()));
            }
        }
        return choices.isEmpty() ? List.of(of(units, programs, files, Optional.empty())) : choices;
    }

    private static boolean speaksOf(RequirementFile file, Unit unit, List<SourceFile> programs) {
        String name = file.source().name();
        return file.unit()
                .map(heading -> heading.text().equalsIgnoreCase(unit.name()))
                .orElseGet(() -> Companions.shareStem(name, unit.source().file())
                        || programs.stream().noneMatch(program -> Companions.shareStem(name, program.name())));
    }

    private static Unit implied(List<Unit> units, List<RequirementFile> files) {
        List<Unit> headed = files.stream()
                .flatMap(file -> file.unit().stream())
                .map(heading -> named(units, heading.text(), heading.source()))
                .distinct()
                .toList();
        List<Unit> candidates = headed.isEmpty() ? units : headed;
        List<Unit> roots = candidates.stream().filter(Unit::root).toList();
        List<Unit> left = roots.isEmpty() ? candidates : roots;
        if (left.size() > 1) {
            throw new AmbiguousUnitException(
                    left.get(0).source(), left.stream().map(Unit::name).toList());
        }
        return left.get(0);
    }

    private static Unit named(List<Unit> units, String name, @Nullable Span source) {
        return units.stream()
                .filter(unit -> unit.name().equalsIgnoreCase(name))
                .min(Comparator.comparing(unit -> !unit.name().equals(name)))
                .orElseThrow(() -> new InputException(
                        source,
                        "unknown-unit",
                        "there is no unit named '%s'; the files have %s"
                                .formatted(name, units.stream().map(Unit::name).collect(Collectors.joining(", ")))));
    }
}

package org.tactus.verifier.loading;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.tactus.language.Compilation;
import org.tactus.language.Lowered;
import org.tactus.language.Purpose;
import org.tactus.language.Semantics;
import org.tactus.language.Unit;
import org.tactus.model.Diagnostic;
import org.tactus.model.InputException;
import org.tactus.model.SourceFile;
import org.tactus.model.Span;
import org.tactus.model.program.Program;
import org.tactus.model.program.Variable;
import org.tactus.requirements.Phrase;
import org.tactus.requirements.RequirementFile;
import org.tactus.verifier.CycleTime;
import org.tactus.verifier.Options;
import org.tactus.verifier.tasks.Flattening;

/** Reads the files, chooses the unit, lowers it, and lowers the requirements against it. */
public final class Loader {
    private final List<SourceFile> files;
    private final Options options;
    private final List<SourceFile> programs;
    private final List<RequirementFile> requirementFiles;
    private final Compilation compilation;
    /** Those that stop only the units that they bear on. */
    private final List<Diagnostic> errors;

    private final List<Diagnostic> diagnostics = new ArrayList<>();

    Loader(List<SourceFile> files, Options options) {
        this.files = files;
        this.options = options;
        programs = Languages.programsAmong(files);
        if (programs.isEmpty()) {
            throw new InputException(
                    files.isEmpty() ? null : files.get(0).span(0, 0),
                    "no-program",
                    "there is no program for these requirements; give it the same name, or name both files");
        }
        if (programs.size() < files.size() || !options.specs().isEmpty()) {
            // Each parser takes a while to start, and there is a second core for it.
            CompletableFuture.runAsync(Languages.REQUIREMENTS::prepare);
        }
        compilation = Languages.compile(programs, options.unknown());
        requirementFiles = files.stream()
                .filter(Languages::isRequirements)
                .map(file -> Languages.REQUIREMENTS.parse(file, programs))
                .toList();
        diagnostics.addAll(compilation.diagnostics());
        requirementFiles.forEach(file -> diagnostics.addAll(file.diagnostics()));
        errors = compilation.isolatesErrors()
                ? compilation.diagnostics().stream().filter(Diagnostic::isError).toList()
                : List.of();
        if (diagnostics.stream().filter(Diagnostic::isError).count() > errors.size()) {
            throw new InputException(diagnostics);
        }
    }

    public static Subject load(List<SourceFile> files, Options options) {
        Loader loader = new Loader(files, options);
        return loader.subject(loader.choose(loader.requirementFiles), Purpose.VERIFICATION, false);
    }

    /** Each unit that nothing else uses or that a requirement file speaks of, with its own requirement files. */
    public static List<Subject> loadAll(List<SourceFile> files, Options options) {
        Loader loader = new Loader(files, options);
        return loader
                .choosing(() -> UnitChoice.all(loader.compilation.units(), loader.programs, loader.requirementFiles))
                .stream()
                .map(choice -> loader.subject(choice, Purpose.VERIFICATION, true))
                .toList();
    }

    /** An analysis reads no requirement, so none can lack a cycle time. */
    public static Subject loadForAnalysis(List<SourceFile> files, Options options) {
        return loadForSimulation(files, options, Purpose.VERIFICATION);
    }

    /** A simulation always has a cycle time, so no requirement can lack one. */
    public static Subject loadForSimulation(List<SourceFile> files, Options options, Purpose purpose) {
        // A test bench writes the inputs itself, so nothing that a requirement file says bears on its run.
        List<SourceFile> programs = Languages.programsAmong(files);
        Loader loader =
                new Loader(purpose instanceof Purpose.Driven && !programs.isEmpty() ? programs : files, options);
        return loader.subject(loader.choose(loader.requirementFiles), purpose, true);
    }

    /** The program that a requirement file speaks of, even if that file has errors. */
    public static Program programOf(RequirementFile file, List<SourceFile> programs) {
        Loader loader = new Loader(programs, Options.DEFAULT);
        Program program = loader.compilation
                .lower(loader.choose(List.of(file)).unit(), Semantics.DEFAULT, Purpose.VERIFICATION)
                .program();
        if (Flattening.isNeeded(program)) {
            Flattening.declareFlags(program);
        }
        return program;
    }

    /**
     * Lowers every unit that nothing else uses, as some limits and refusals show only then.
     *
     * @param further what else is to be said of a unit with its requirement file
     */
    public static List<Diagnostic> check(
            List<SourceFile> files, Options options, Function<Subject, List<Diagnostic>> further) {
        Set<Diagnostic> found = new LinkedHashSet<>();
        try {
            Loader loader = new Loader(files, options);
            found.addAll(loader.diagnostics);
            if (!loader.errors.isEmpty()) {
                return List.copyOf(found);
            }
            for (RequirementFile file : loader.requirementFiles) {
                Subject subject = loader.subject(loader.choose(List.of(file)), Purpose.VERIFICATION, true);
                found.addAll(subject.warnings());
                found.addAll(further.apply(subject));
            }
            List<Unit> units = options.unit().isPresent()
                    ? List.of(loader.choose(List.of()).unit())
                    : loader.compilation.units().stream().filter(Unit::root).toList();
            units.forEach(unit -> found.addAll(loader.refusals(unit)));
        } catch (InputException e) {
            found.addAll(e.diagnostics());
        }
        return List.copyOf(found);
    }

    /** What has a warning already, such as a body that was not imported, is an error only for whoever verifies it. */
    private List<Diagnostic> refusals(Unit unit) {
        try {
            lower(unit, Purpose.VERIFICATION);
            return List.of();
        } catch (InputException e) {
            return e.diagnostics().stream()
                    .filter(problem -> diagnostics.stream()
                            .noneMatch(warning -> warning.code().equals(problem.code())
                                    && Objects.equals(warning.source(), problem.source())))
                    .toList();
        }
    }

    List<Unit> units() {
        return compilation.units();
    }

    /** Where a name is declared once more. */
    List<Span> repeatedNames() {
        return errors.stream()
                .filter(error -> error.code().equals("duplicate"))
                .map(error -> Objects.requireNonNull(error.source()))
                .toList();
    }

    boolean reads(String file) {
        return programs.stream().anyMatch(program -> program.name().equals(file));
    }

    RequirementFile parse(SourceFile file) {
        RequirementFile parsed = Languages.REQUIREMENTS.parse(file, programs);
        if (parsed.diagnostics().stream().anyMatch(Diagnostic::isError)) {
            throw new InputException(parsed.diagnostics());
        }
        return parsed;
    }

    /** That of the file's heading, or else the one in its namesakes, or in all programs if it has none. */
    Unit unitOf(RequirementFile file, List<SourceFile> namesakes) {
        List<String> names = namesakes.stream().map(SourceFile::name).toList();
        List<Unit> candidates = units().stream()
                .filter(unit -> file.unit().isPresent()
                        || names.isEmpty()
                        || names.contains(unit.source().file()))
                .toList();
        List<SourceFile> among = namesakes.isEmpty() ? programs : namesakes;
        return choosing(() -> UnitChoice.of(candidates, among, List.of(file), Optional.empty()))
                .unit();
    }

    /** Units of one compilation take turns, since it works some things out on demand. */
    synchronized Subject subject(Unit unit, List<RequirementFile> own) {
        Lowered lowered = lower(unit, Purpose.VERIFICATION);
        List<SourceFile> read = Stream.concat(programs.stream(), own.stream().map(RequirementFile::source))
                .toList();
        List<String> used = Stream.concat(
                        Stream.of(unit.source()),
                        lowered.listing().bodies().stream()
                                .flatMap(body -> body.stream().limit(1)))
                .map(Span::file)
                .toList();
        List<Diagnostic> warnings = warnings().stream()
                .filter(warning -> warning.source() == null
                        || warning.code().equals("unused-error")
                        || used.contains(
                                Objects.requireNonNull(warning.source()).file()))
                .toList();
        return new Posing(
                        read,
                        options,
                        Stream.concat(warnings.stream(), unpreempted(unit, lowered))
                                .toList())
                .subject(lowered, own, options.cycleTime().or(() -> cycleTimeOf(own, lowered.program())), false);
    }

    /** What holds of a program alone can fail once another task changes its globals in the middle of a cycle. */
    Stream<Diagnostic> unpreempted(Unit unit, Lowered lowered) {
        boolean exposed =
                !unit.root() && lowered.program().getVariables().stream().anyMatch(Loader::isGlobal);
        return compilation.multitasking().stream()
                .filter(any -> exposed)
                .map(configuration -> Diagnostic.warning(
                        unit.source(),
                        "alone",
                        "%s is treated as if no task pre-empted it, but it uses globals and %s has several tasks; to look for races, verify %<s as the unit"
                                .formatted(unit.name(), configuration.name())));
    }

    /** All tasks have one process image, so an address is as open to them as a global is. */
    private static boolean isGlobal(Variable variable) {
        return variable.isShared()
                || Stream.concat(Stream.of(variable.getName()), variable.getAliases().stream())
                        .anyMatch(name -> name.startsWith("%"));
    }

    private UnitChoice choose(List<RequirementFile> among) {
        return choosing(() -> UnitChoice.of(compilation.units(), programs, among, options.unit()));
    }

    UnitChoice choose(Optional<String> unit) {
        return choosing(() -> UnitChoice.of(compilation.units(), programs, requirementFiles, unit));
    }

    /** If no unit can be chosen, errors in the files are the likely cause. */
    private <T> T choosing(Supplier<T> choice) {
        try {
            return choice.get();
        } catch (InputException e) {
            Stream<Diagnostic> own =
                    e.diagnostics().stream().filter(problem -> !problem.code().equals("no-unit"));
            throw errors.isEmpty()
                    ? e
                    : new InputException(Stream.concat(errors.stream(), own).toList());
        }
    }

    /** For a unit that has been lowered, so that no error bears on it. */
    List<Diagnostic> warnings() {
        String others = errors.size() > 1 ? "; check lists it and %d more".formatted(errors.size() - 1) : "";
        return Stream.concat(
                        errors.stream()
                                .limit(1)
                                .map(first -> Diagnostic.warning(
                                        first.source(),
                                        "unused-error",
                                        "code that is not used here has an error (" + first.message() + ")" + others)),
                        diagnostics.stream().filter(problem -> !problem.isError()))
                .toList();
    }

    Lowered lower(Unit unit, Purpose purpose) {
        Lowered lowered = compilation.lower(unit, new Semantics(options.wideAccumulator()), purpose);
        Flattening.checkLimits(lowered.program());
        return lowered;
    }

    private Subject subject(UnitChoice choice, Purpose purpose, boolean timeIsKnown) {
        Lowered lowered = lower(choice.unit(), purpose);
        Optional<CycleTime> cycleTime = options.cycleTime().or(() -> cycleTimeOf(choice.files(), lowered.program()));
        List<Diagnostic> warnings = new ArrayList<>(warnings());
        warnings.addAll(choice.warnings());
        unpreempted(choice.unit(), lowered).forEach(warnings::add);
        return new Posing(files, options, warnings).subject(lowered, choice.files(), cycleTime, timeIsKnown);
    }

    static Optional<CycleTime> cycleTimeOf(List<RequirementFile> files, Program program) {
        return statedCycleTime(files)
                .or(() -> Optional.ofNullable(program.getTasks().get(0).getPeriod())
                        .filter(period -> !Flattening.isNeeded(program))
                        .map(period -> new CycleTime(period, period)));
    }

    private static Optional<CycleTime> statedCycleTime(List<RequirementFile> files) {
        Optional<CycleTime> agreed = Optional.empty();
        for (Phrase stated :
                files.stream().flatMap(file -> file.cycleTime().stream()).toList()) {
            Optional<CycleTime> time = CycleTime.parse(stated.text());
            if (time.isEmpty()) {
                throw new InputException(
                        stated.source(), "cycle-time", "a cycle time is 1 ms or more, such as 10ms or 5ms..20ms");
            }
            if (agreed.isPresent() && !agreed.equals(time)) {
                throw new InputException(
                        stated.source(), "cycle-time", "another requirement file gives the cycle time " + agreed.get());
            }
            agreed = time;
        }
        return agreed;
    }
}

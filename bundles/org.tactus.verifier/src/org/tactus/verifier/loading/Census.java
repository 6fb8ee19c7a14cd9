package org.tactus.verifier.loading;

import java.io.File;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.tactus.language.Unit;
import org.tactus.model.Diagnostic;
import org.tactus.model.InputException;
import org.tactus.model.SourceFile;
import org.tactus.model.Span;
import org.tactus.requirements.RequirementFile;
import org.tactus.verifier.AmbiguousUnitException;
import org.tactus.verifier.Options;
import org.tactus.verifier.Sources;

/**
 * Finds the units that have requirements among many files. The PLC sources are compiled once, as one application. If they
 * declare a name twice they are several, and each requirement file gets just the sources that it needs.
 */
final class Census {
    private static final Pattern OWN_REQUIREMENTS = Pattern.compile("\\bsatisfies\\b|SPEC\\b|\\bCOMPUTE\\b");

    /** A unit in the files that were compiled for it, and the requirement files that speak of it. */
    private record Found(Loader loader, Unit unit, List<RequirementFile> requirements) {}

    private final Charset encoding;
    private final Options options;
    private final Map<String, SourceFile> files = new LinkedHashMap<>();
    private final Map<Span, Found> found = new LinkedHashMap<>();
    private final List<Diagnostic> errors = new ArrayList<>();
    private final List<SourceFile> loose = new ArrayList<>();
    private List<SourceFile> plc = List.of();
    private Optional<Loader> application = Optional.empty();

    Census(Charset encoding, Options options) {
        this.encoding = encoding;
        this.options = options;
    }

    Membership take(List<Path> sources) {
        CompletableFuture.runAsync(Languages.REQUIREMENTS::prepare);
        sources.forEach(path -> attempt(() -> files.put(path.toString(), Sources.read(path, encoding))));
        List<SourceFile> all = List.copyOf(files.values());
        List<SourceFile> programs = Languages.programsAmong(all);
        List<SourceFile> requirements =
                all.stream().filter(Languages::isRequirements).toList();
        plc = programs.stream()
                .filter(file -> Languages.of(file) == Languages.IEC)
                .toList();
        List<SourceFile> specified = programs.stream()
                .filter(file -> Languages.of(file) != Languages.IEC
                        && OWN_REQUIREMENTS.matcher(file.text()).find())
                .toList();
        if (!(requirements.isEmpty() && specified.isEmpty())
                && !plc.stream().allMatch(file -> file.text().isBlank())) {
            attempt(() -> application = Optional.of(new Loader(plc, options)));
        }
        Map<String, List<SourceFile>> byStem = programs.stream().collect(Collectors.groupingBy(Census::stem));
        requirements.forEach(file -> attempt(() -> place(file, byStem.getOrDefault(stem(file), List.of()))));
        loose.forEach(file -> attempt(() -> placeLoose(file)));
        specified.forEach(file -> attempt(() -> addOwnUnits(file)));
        return new Membership(List.copyOf(files.values()), members(), List.copyOf(errors), unspecified());
    }

    private static String stem(SourceFile file) {
        return FilenameUtils.removeExtension(file.name()).toLowerCase(Locale.ROOT);
    }

    private void attempt(Runnable work) {
        try {
            work.run();
        } catch (InputException e) {
            e.diagnostics().stream()
                    .filter(problem -> problem.isError() && !errors.contains(problem))
                    .forEach(errors::add);
        }
    }

    private void place(SourceFile file, List<SourceFile> namesakes) {
        List<SourceFile> programs = namesakes.isEmpty() ? Languages.programsAmong(collect(file)) : namesakes;
        if (programs.isEmpty() && plc.isEmpty()) {
            placeIn(loaderOf(programsBeside(file)), file, List.of());
        } else if (programs.isEmpty()
                && Languages.REQUIREMENTS.parse(file, plc).unit().isEmpty()) {
            loose.add(file);
        } else if (!plc.containsAll(programs)) {
            placeIn(loaderOf(Languages.programsAmong(collect(file))), file, programs);
        } else {
            placeAmongPlc(file, programs);
        }
    }

    /**
     * A file with no heading and no namesake speaks of the only unit in its folder that has requirements or that nothing uses.
     * If its folder has no program, the whole project counts. A guess could prove its requirements of the wrong unit.
     */
    private void placeLoose(SourceFile file) {
        List<SourceFile> beside = beside(file);
        Predicate<Unit> near = unit -> beside.isEmpty()
                || beside.stream()
                        .anyMatch(other -> other.name().equals(unit.source().file()));
        List<Unit> candidates = Stream.concat(found.values().stream().map(Found::unit), idleRoots())
                .filter(near)
                .toList();
        if (candidates.size() > 1) {
            throw new InputException(
                    file.span(0, 0),
                    "ambiguous-unit",
                    "these requirements could be for %s; begin the file with a heading such as `verify %s;`"
                            .formatted(
                                    candidates.stream().map(Unit::name).collect(Collectors.joining(" or ")),
                                    candidates.get(0).name()));
        }
        Found only = candidates.isEmpty() ? null : found.get(candidates.get(0).source());
        if (only == null) {
            placeAmongPlc(file, beside.stream().filter(plc::contains).toList());
        } else {
            only.requirements.add(only.loader.parse(file));
        }
    }

    private void placeAmongPlc(SourceFile file, List<SourceFile> programs) {
        if (application.filter(whole -> whole.repeatedNames().isEmpty()).isEmpty()) {
            placeAlone(file, programs);
        } else {
            try {
                placeIn(application.get(), file, programs);
            } catch (AmbiguousUnitException e) {
                // Among its own file's units, one may be the only one that nothing else there uses.
                placeAlone(file, programs);
            }
        }
    }

    /** Of two files that declare what it needs, the nearer one counts. */
    private void placeAlone(SourceFile file, List<SourceFile> namesakes) {
        List<SourceFile> own = new ArrayList<>(namesakes.isEmpty() ? programsBeside(file) : namesakes);
        List<SourceFile> others = plc.stream()
                .filter(other -> !own.contains(other))
                .sorted(Comparator.comparingLong(other -> distance(file, other)))
                .toList();
        own.addAll(Languages.IEC.needs(own, others));
        placeIn(loaderOf(own), file, namesakes);
    }

    private static long distance(SourceFile one, SourceFile other) {
        Path folder = Path.of(one.name()).toAbsolutePath().resolveSibling("");
        return folder.relativize(Path.of(other.name()).toAbsolutePath()).getNameCount();
    }

    private List<SourceFile> beside(SourceFile file) {
        return Languages.programsAmong(List.copyOf(files.values())).stream()
                .filter(other -> distance(file, other) == 1)
                .toList();
    }

    private List<SourceFile> programsBeside(SourceFile file) {
        List<SourceFile> beside = beside(file);
        if (beside.isEmpty()) {
            throw new InputException(
                    file.span(0, 0), "no-program", "there is no program for these requirements; give it the same name");
        }
        return beside;
    }

    private Loader loaderOf(List<SourceFile> programs) {
        boolean takesUnknown = Languages.of(programs.get(0)) == Languages.IEC;
        return new Loader(programs, takesUnknown ? options : options.withUnknown(List.of()));
    }

    private void placeIn(Loader loader, SourceFile file, List<SourceFile> namesakes) {
        RequirementFile parsed = loader.parse(file);
        Unit unit = loader.unitOf(parsed, namesakes);
        found.computeIfAbsent(unit.source(), key -> new Found(loader, unit, new ArrayList<>()))
                .requirements
                .add(parsed);
    }

    private void addOwnUnits(SourceFile file) {
        Loader loader = loaderOf(Languages.programsAmong(collect(file)));
        loader.units().stream()
                .filter(unit -> unit.source().file().equals(file.name())
                        && (unit.root() || Languages.of(file) == Languages.QUARTZ))
                .forEach(unit -> found.putIfAbsent(unit.source(), new Found(loader, unit, List.of())));
    }

    /** What naming this file alone would read. */
    private List<SourceFile> collect(SourceFile file) {
        return Sources.collect(List.of(Path.of(file.name())), encoding).stream()
                .map(read -> files.computeIfAbsent(read.name(), key -> read))
                .toList();
    }

    /** A unit whose name is not enough gets that of its file. Every SMV model is called main. */
    private List<Member> members() {
        Map<String, Long> namesakes = found.values().stream()
                .collect(Collectors.groupingBy(
                        each -> each.unit.name().toLowerCase(Locale.ROOT), Collectors.counting()));
        Set<String> taken = new HashSet<>();
        List<Member> members = new ArrayList<>();
        for (Found each : found.values().stream()
                .sorted(Comparator.comparing((Found one) -> one.unit.source().file())
                        .thenComparingInt(one -> one.unit.source().offset()))
                .toList()) {
            String name = each.unit.name();
            if (namesakes.getOrDefault(name.toLowerCase(Locale.ROOT), 1L) > 1) {
                String file = each.unit.source().file();
                name += " (" + (taken.add(name + new File(file).getName()) ? new File(file).getName() : file) + ")";
            }
            members.add(new Member(
                    name, !each.requirements.isEmpty(), () -> each.loader.subject(each.unit, each.requirements)));
        }
        return members;
    }

    private Stream<Unit> idleRoots() {
        return application.stream()
                .flatMap(loader -> loader.units().stream())
                .filter(unit -> unit.root() && !found.containsKey(unit.source()));
    }

    /** The application has only the first of several units of one name, so a file with another is listed if nothing read it. */
    private List<String> unspecified() {
        List<Span> repeated = application.map(Loader::repeatedNames).orElse(List.of());
        Stream<String> unread = repeated.stream()
                .map(Span::file)
                .filter(file -> found.values().stream().noneMatch(each -> each.loader.reads(file)));
        Stream<String> idle = idleRoots()
                .map(unit -> unit.name()
                        + (repeated.isEmpty() ? "" : " (" + unit.source().file() + ")"));
        return Stream.concat(idle, unread).distinct().toList();
    }
}

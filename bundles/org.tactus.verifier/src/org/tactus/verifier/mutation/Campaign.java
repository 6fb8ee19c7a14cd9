package org.tactus.verifier.mutation;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tactus.model.InputException;
import org.tactus.model.SourceFile;
import org.tactus.model.Span;
import org.tactus.model.program.Statement;
import org.tactus.model.result.Report;
import org.tactus.model.result.Result;
import org.tactus.model.result.Verdict;
import org.tactus.verifier.Grounds;
import org.tactus.verifier.Monitor;
import org.tactus.verifier.Mutant;
import org.tactus.verifier.Mutant.Fate;
import org.tactus.verifier.Options;
import org.tactus.verifier.Revision;
import org.tactus.verifier.Verification;
import org.tactus.verifier.Verifier;
import org.tactus.verifier.deciding.Docket;
import org.tactus.verifier.deciding.ProgramVerifier;
import org.tactus.verifier.loading.Companions;
import org.tactus.verifier.loading.Languages;
import org.tactus.verifier.loading.Loader;
import org.tactus.verifier.loading.Subject;
import org.tactus.verifier.project.Workers;

/**
 * Tries each slip in one unit against all that holds of it. The proofs of the original are tried first, so a slip costs a
 * search only for the requirements that it touches.
 */
public final class Campaign {
    private static final Duration TIME_TO_DECIDE = Duration.ofSeconds(10);
    private static final Duration TIME_TO_COMPARE = Duration.ofSeconds(1);

    private final Subject subject;
    private final Report original;
    private final Options options;
    private final int threads;
    private final Monitor monitor;
    private final List<SourceFile> files;
    private final Docket docket;

    public Campaign(Subject subject, Verification verified, Options options, Monitor monitor) {
        this.subject = subject;
        this.monitor = monitor;
        original = verified.report();
        threads = options.threads();
        Duration timeout = options.timeout().compareTo(TIME_TO_DECIDE) < 0 ? options.timeout() : TIME_TO_DECIDE;
        boolean plc = Languages.of(Languages.programsAmong(subject.files()).get(0)) == Languages.IEC;
        Options own = options.withThreads(1)
                .withTimeout(timeout)
                .withUnit(subject.program().getName());
        this.options = plc ? own : own.withUnknown(List.of());
        files = plc ? needed(subject.files(), subject.program().getSource().file(), this.options) : subject.files();
        Grounds grounds = verified.grounds();
        Set<String> held = IntStream.range(0, original.getResults().size())
                .filter(i -> counts(original.getResults().get(i)))
                .mapToObj(grounds.answered()::get)
                .collect(Collectors.toSet());
        docket = new Docket(Docket.Purpose.DECIDE, (place, question) -> held.contains(question), grounds.evidence());
    }

    /** What is bounded can notice a slip within its bound, and leaves the others undecided. A waived check stops no slip. */
    private static boolean counts(Result result) {
        return result.getVerdict() == Verdict.HOLDS
                || result.getVerdict() == Verdict.BOUNDED && result.getWaiver() == null;
    }

    /** Each slip is compiled anew, so the rest of a large application stays out, if the unit can do without. */
    private static List<SourceFile> needed(List<SourceFile> all, String unitFile, Options options) {
        List<SourceFile> requirements =
                all.stream().filter(Languages::isRequirements).toList();
        Map<Boolean, List<SourceFile>> own = Languages.programsAmong(all).stream()
                .collect(Collectors.partitioningBy(file -> file.name().equals(unitFile)
                        || requirements.stream().anyMatch(other -> Companions.shareStem(other.name(), file.name()))));
        List<SourceFile> few = Stream.of(
                        own.get(true), Languages.IEC.needs(own.get(true), own.get(false)), requirements)
                .flatMap(List::stream)
                .toList();
        try {
            Loader.load(few, options);
            return few;
        } catch (InputException e) {
            return all;
        }
    }

    /** It notes in the original's report what cannot notice a slip. */
    public List<Mutant> run() {
        String idle = original.getResults().stream()
                .filter(result -> !counts(result))
                .map(Result::getName)
                .collect(Collectors.joining(", "));
        if (!idle.isEmpty()) {
            original.getNotes().add("No planted fault is tried on what is violated, unknown or waived: " + idle + ".");
        }
        List<Slip> slips = slips();
        return Workers.map(slips.size(), threads, index -> {
                    Span place = slips.get(index).source();
                    monitor.started("the fault in line " + place.line(), index, slips.size());
                    return attempt(slips.get(index));
                })
                .stream()
                .flatMap(Optional::stream)
                .toList();
    }

    /** A statement that has parts would give their slips twice. */
    private List<Slip> slips() {
        List<Span> statements = subject.lowered().listing().bodies().isEmpty()
                ? subject.program().getTasks().get(0).getBody().getStatements().stream()
                        .map(Statement::getSource)
                        .toList()
                : subject.lowered().listing().bodies().stream()
                        .flatMap(List::stream)
                        .toList();
        List<Slip> slips = new ArrayList<>();
        for (SourceFile file : files) {
            Set<List<Object>> seen = new HashSet<>();
            statements.stream()
                    .filter(statement -> statement.file().equals(file.name()))
                    .flatMap(statement -> Slips.of(statement, file).stream())
                    .filter(slip -> seen.add(List.of(slip.offset(), slip.length(), slip.replacement())))
                    .sorted(Comparator.comparingInt(Slip::offset))
                    .forEach(slips::add);
        }
        return slips;
    }

    /** There is no mutant if the slip does not compile, or the assumptions then allow no step. */
    private Optional<Mutant> attempt(Slip slip) {
        if (monitor.isCancelled()) {
            return Optional.of(new Mutant(slip.source(), slip.words(), Fate.UNDECIDED, Optional.empty()));
        }
        List<SourceFile> changed = files.stream()
                .map(file -> file == slip.file() ? slip.applied() : file)
                .toList();
        List<Result> results;
        try {
            results = new ProgramVerifier(Loader.load(changed, options), options, new UntilViolated(), docket)
                    .verify()
                    .report()
                    .getResults();
        } catch (InputException e) {
            return Optional.empty();
        }
        Optional<String> noticedBy = results.stream()
                .filter(result -> result.getVerdict() == Verdict.VIOLATED)
                .map(Result::getName)
                .findFirst();
        Fate fate = noticedBy.isPresent() ? Fate.NOTICED : Fate.UNDECIDED;
        if (allHold(results)) {
            fate = changesNoOutput(changed) ? Fate.HARMLESS : Fate.UNNOTICED;
        }
        return Optional.of(new Mutant(slip.source(), slip.words(), fate, noticedBy));
    }

    private static boolean allHold(List<Result> results) {
        return results.stream().allMatch(result -> result.getVerdict() == Verdict.HOLDS);
    }

    /** A comparison frees no variable that a requirement file does, so it counts only if it has all the inputs. */
    private boolean changesNoOutput(List<SourceFile> changed) {
        try {
            Report compared = Verifier.compare(
                            new Revision(files, Optional.empty()),
                            new Revision(changed, Optional.empty()),
                            List.of(),
                            options.withEngine("auto").withTimeout(TIME_TO_COMPARE),
                            new UntilViolated())
                    .report();
            return allHold(compared.getResults()) && compared.getInputs().containsAll(original.getInputs());
        } catch (InputException e) {
            return false;
        }
    }

    /** One violation is enough. */
    private final class UntilViolated implements Monitor {
        private volatile boolean violated;

        @Override
        public void finished(Result result) {
            violated |= result.getVerdict() == Verdict.VIOLATED;
        }

        @Override
        public boolean isCancelled() {
            return violated || monitor.isCancelled();
        }
    }
}

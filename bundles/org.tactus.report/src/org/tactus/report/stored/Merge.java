package org.tactus.report.stored;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.tactus.model.Diagnostic;
import org.tactus.model.InputException;
import org.tactus.model.SourceFile;
import org.tactus.model.result.Report;
import org.tactus.model.result.Verdict;
import org.tactus.report.Dossier;
import org.tactus.report.Origin;
import org.tactus.verifier.Evidence;
import org.tactus.verifier.Findings;
import org.tactus.verifier.Grounds;
import org.tactus.verifier.Monitor;
import org.tactus.verifier.Project;
import org.tactus.verifier.Shard;

/** Joins the shards of one verification. It rechecks them, since what it gives looks like a fresh report, and may be signed. */
public final class Merge {
    private static final int MOST_NAMED = 10;

    private Merge() {}

    /** @throws InputException if a part is missing, does not belong or fails its recheck, or the sources have changed */
    public static Dossier of(List<StoredReport> parts, Monitor monitor) {
        StoredReport first = parts.get(0);
        Origin origin = first.origin;
        if (origin.subject() == Origin.Subject.CIRCUIT || origin.subject() == Origin.Subject.COMPARISON) {
            throw first.refusal("this is the report of a circuit or a comparison; run that again with --format");
        }
        parts.forEach(part -> requireAlike(part, first));
        requireEachShardOnce(parts);
        requireUnchanged(origin.hashing(origin.hashes().keySet().stream()), first);
        Project project = origin.open();
        requireUnchanged(origin.hashing(project.files().stream().map(SourceFile::name)), first);
        Map<String, List<StoredReport.Unit>> byName = parts.stream()
                .flatMap(part -> part.units.stream())
                .collect(Collectors.groupingBy(StoredReport.Unit::name, LinkedHashMap::new, Collectors.toList()));
        List<Diagnostic> errors =
                parts.stream().flatMap(part -> part.errors.stream()).distinct().toList();
        // An error that shows only in deciding stops a unit only in the shards that have some of its questions.
        List<StoredReport.Unit> units = byName.values().stream()
                .filter(shares -> shares.size() == parts.size() || errors.isEmpty())
                .map(Merge::join)
                .toList();
        Recheck recheck = Recheck.of(origin.whole(), units, monitor);
        if (monitor.isCancelled()) {
            throw new InputException(null, "cancelled", "the parts have not been rechecked, so there is no report");
        }
        requireUpheld(recheck, units, !errors.isEmpty());
        return new Dossier(
                origin.whole(),
                new Findings(
                        units.stream()
                                .map(unit -> recollect(unit, recheck, project))
                                .toList(),
                        errors.isEmpty() ? recheck.errors() : errors,
                        first.unspecified));
    }

    /** @param incomplete whether the parts say themselves that units are left out */
    private static void requireUpheld(Recheck recheck, List<StoredReport.Unit> units, boolean incomplete) {
        Set<String> reported = units.stream().map(StoredReport.Unit::name).collect(Collectors.toSet());
        for (Recheck.Entry entry : recheck.entries()) {
            if (entry.status() == Recheck.Status.STALE
                    || entry.status() == Recheck.Status.NEW && (!incomplete || reported.contains(entry.unit()))) {
                throw new InputException(
                        null,
                        "stale",
                        "%s of %s fails its recheck: %s; verify again"
                                .formatted(entry.name(), entry.unit(), entry.reason()));
            }
        }
    }

    private static void requireAlike(StoredReport part, StoredReport first) {
        Stream.of("version", "sources", "paths", "options")
                .filter(field -> !Objects.equals(part.json.get(field), first.json.get(field)))
                .findFirst()
                .ifPresent(field -> {
                    throw part.refusal("this does not belong with " + first.file + ": they differ in their " + field);
                });
        if (part.origin.shard().count() != first.origin.shard().count()) {
            throw part.refusal("this is shard " + part.origin.shard() + ", but " + first.file + " is shard "
                    + first.origin.shard());
        }
    }

    private static void requireEachShardOnce(List<StoredReport> parts) {
        Map<Shard, StoredReport> seen = new HashMap<>();
        for (StoredReport part : parts) {
            if (seen.put(part.origin.shard(), part) != null) {
                throw part.refusal("shard " + part.origin.shard() + " is given twice");
            }
        }
        int count = parts.get(0).origin.shard().count();
        List<String> missing = IntStream.rangeClosed(1, count)
                .mapToObj(index -> new Shard(index, count))
                .filter(shard -> !seen.containsKey(shard))
                .map(Shard::toString)
                .limit(MOST_NAMED)
                .toList();
        if (!missing.isEmpty()) {
            throw new InputException(
                    null,
                    "missing-shard",
                    (missing.size() == 1 ? "shard %s is missing" : "the shards %s are missing")
                            .formatted(String.join(", ", missing)
                                    + (count - seen.size() > MOST_NAMED ? " and more" : "")));
        }
    }

    private static void requireUnchanged(Origin today, StoredReport report) {
        report.origin.changesIn(today).stream().findFirst().ifPresent(change -> {
            throw report.refusal(change + "; run this in the folder, and on the sources, that were verified");
        });
    }

    private static StoredReport.Unit join(List<StoredReport.Unit> shares) {
        StoredReport.Unit first = shares.get(0);
        Map<String, StoredReport.Answer> answers = new HashMap<>();
        Map<String, Evidence> shared = new LinkedHashMap<>();
        Report head = EcoreUtil.copy(first.head());
        for (StoredReport.Unit share : shares) {
            share.answers().forEach(answer -> answers.put(answer.question(), answer));
            shared.putAll(share.shared());
            share.head().getNotes().stream()
                    .filter(note -> !head.getNotes().contains(note))
                    .forEach(head.getNotes()::add);
        }
        List<StoredReport.Answer> ordered = new ArrayList<>();
        for (String question : first.questions()) {
            StoredReport.Answer answer = answers.get(question);
            if (answer == null) {
                throw new InputException(
                        null, "missing-shard", "no part has a result for " + question + " of " + first.name());
            }
            ordered.add(answer);
        }
        return new StoredReport.Unit(
                first.name(), head, first.questions(), first.assumptions(), shared, ordered, first.mutants());
    }

    private static Findings.Unit recollect(StoredReport.Unit unit, Recheck recheck, Project project) {
        Report report = unit.head();
        Map<String, String> words = new HashMap<>();
        for (StoredReport.Answer answer : unit.answers()) {
            report.getResults().add(answer.result());
            answer.words().ifPresent(english -> words.put(answer.question(), english));
        }
        String unproved = recheck.entries().stream()
                .filter(entry -> entry.unit().equals(unit.name()) && entry.status() == Recheck.Status.NO_EVIDENCE)
                .filter(entry -> entry.reported() == Verdict.HOLDS || entry.reported() == Verdict.VIOLATED)
                .map(Recheck.Entry::name)
                .collect(Collectors.joining(", "));
        String note = "Taken from the JSON as it is, with no evidence to recheck: " + unproved + ".";
        if (!unproved.isEmpty() && !report.getNotes().contains(note)) {
            report.getNotes().add(note);
        }
        Grounds grounds = new Grounds(unit.questions(), unit.questions(), words, unit.assumptions(), unit.evidence());
        return new Findings.Unit(unit.name(), project.recollect(unit.name(), report, grounds), unit.mutants());
    }
}

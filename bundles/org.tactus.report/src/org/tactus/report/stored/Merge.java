package org.tactus.report.stored;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.tactus.model.InputException;
import org.tactus.model.SourceFile;
import org.tactus.model.result.Report;
import org.tactus.report.Dossier;
import org.tactus.report.Origin;
import org.tactus.verifier.Evidence;
import org.tactus.verifier.Findings;
import org.tactus.verifier.Grounds;
import org.tactus.verifier.Project;
import org.tactus.verifier.Shard;

/** Joins the shards of one verification. It takes their verdicts as they are, and reads the sources again to show the runs. */
public final class Merge {
    private static final int MOST_NAMED = 10;

    private Merge() {}

    /** @throws InputException if a part is missing or does not belong, or the sources have changed */
    public static Dossier of(List<StoredReport> parts) {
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
        List<Findings.Unit> units = new ArrayList<>();
        Findings findings = new Findings(
                units,
                parts.stream().flatMap(part -> part.errors.stream()).distinct().toList(),
                first.unspecified);
        // An error that shows only in deciding stops a unit only in the shards that have some of its questions.
        byName.values().stream()
                .filter(shares ->
                        shares.size() == parts.size() || findings.errors().isEmpty())
                .forEach(shares -> units.add(join(shares, project)));
        return new Dossier(origin.whole(), findings);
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

    private static Findings.Unit join(List<StoredReport.Unit> shares, Project project) {
        StoredReport.Unit first = shares.get(0);
        Map<String, StoredReport.Answer> answers = new HashMap<>();
        Map<String, Evidence> evidence = new LinkedHashMap<>();
        Map<String, String> words = new HashMap<>();
        Report report = EcoreUtil.copy(first.head());
        for (StoredReport.Unit share : shares) {
            share.answers().forEach(answer -> answers.put(answer.question(), answer));
            evidence.putAll(share.evidence());
            share.head().getNotes().stream()
                    .filter(note -> !report.getNotes().contains(note))
                    .forEach(report.getNotes()::add);
        }
        for (String question : first.questions()) {
            StoredReport.Answer answer = answers.get(question);
            if (answer == null) {
                throw new InputException(
                        null, "missing-shard", "no part has a result for " + question + " of " + first.name());
            }
            report.getResults().add(answer.result());
            answer.words().ifPresent(english -> words.put(question, english));
        }
        Grounds grounds = new Grounds(first.questions(), first.questions(), words, first.assumptions(), evidence);
        return new Findings.Unit(first.name(), project.recollect(first.name(), report, grounds), first.mutants());
    }
}

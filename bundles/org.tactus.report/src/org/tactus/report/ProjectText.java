package org.tactus.report;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.tactus.model.result.Verdict;
import org.tactus.verifier.Findings;
import org.tactus.verifier.Shard;

/** The text of each unit, and what is to be said of them together. */
public final class ProjectText {
    private static final int MOST_NAMES = 20;

    private ProjectText() {}

    static String of(Dossier dossier, boolean invariants) {
        List<Findings.Unit> units = dossier.findings().units();
        List<String> parts = new ArrayList<>();
        units.stream()
                .filter(unit -> !unit.results().isEmpty())
                .forEach(unit -> parts.add(TextReport.of(unit, invariants, dossier.monitor())));
        List<String> lines = new ArrayList<>(remarks(dossier));
        if (units.size() > 1) {
            units.forEach(unit -> unit.results().stream()
                    .filter(result -> result.getVerdict() != Verdict.HOLDS)
                    .forEach(result -> lines.add("%-8s  %s: %s%s"
                            .formatted(
                                    result.getVerdict(),
                                    unit.name(),
                                    result.getName(),
                                    result.getWaiver() == null ? "" : ", waived: " + result.getWaiver()))));
            lines.add("In " + units.size() + " units: "
                    + TextReport.summary(dossier.findings().results().toList()));
        }
        if (!lines.isEmpty()) {
            parts.add(lines.stream()
                    .map(line -> TextReport.printable(line) + "\n")
                    .collect(Collectors.joining()));
        }
        return String.join(units.size() > 1 ? "\n" + "-".repeat(80) + "\n" : "", parts);
    }

    /** What the report leaves out. */
    public static List<String> remarks(Dossier dossier) {
        Findings findings = dossier.findings();
        List<String> lines = new ArrayList<>();
        if (!dossier.origin().shard().equals(Shard.WHOLE)) {
            lines.add("This is shard %s, with %d of %d results."
                    .formatted(
                            dossier.origin().shard(),
                            findings.results().count(),
                            findings.units().stream()
                                    .mapToInt(unit -> unit.verification()
                                            .grounds()
                                            .questions()
                                            .size())
                                    .sum()));
        }
        if (!findings.unspecified().isEmpty()) {
            lines.add("Not verified, for lack of requirements: " + Phrases.some(findings.unspecified(), MOST_NAMES)
                    + ".");
        }
        findings.errors().forEach(error -> lines.add("Not verified: " + error));
        return lines;
    }
}

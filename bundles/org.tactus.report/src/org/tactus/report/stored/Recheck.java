package org.tactus.report.stored;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.tactus.model.Diagnostic;
import org.tactus.model.SourceFile;
import org.tactus.model.result.Result;
import org.tactus.model.result.Verdict;
import org.tactus.report.Origin;
import org.tactus.verifier.Evidence;
import org.tactus.verifier.Findings;
import org.tactus.verifier.Monitor;
import org.tactus.verifier.Project;
import org.tactus.verifier.Shard;

/**
 * What a stored report is worth for today's sources. The verifier decides again with the report's evidence in place of the
 * engines, and a result is confirmed if it comes out as the report has it.
 *
 * @param changes of the sources, in words
 * @param errors of the units that no longer load
 */
public record Recheck(List<String> changes, List<Entry> entries, List<Diagnostic> errors) {
    /** How a result has fared. */
    public enum Status {
        CONFIRMED,
        STALE,
        NO_EVIDENCE,
        /** The report lacks it. */
        NEW
    }

    /**
     * @param today what the evidence shows now, which is unknown if it shows nothing
     * @param waiver that of today's sources, unless the report has it hold
     */
    public record Entry(
            String unit,
            String name,
            Verdict reported,
            Verdict today,
            Status status,
            String reason,
            Optional<String> waiver) {
        /** Whether the report and the sources agree that it is waived. */
        public boolean isWaived() {
            return waiver.isPresent() && status != Status.STALE;
        }
    }

    public static Recheck of(StoredReport report, Monitor monitor) {
        if (report.origin.subject() == Origin.Subject.COMPARISON) {
            throw report.refusal("this is the report of a comparison; run tactus compare again");
        }
        return of(report.origin, report.units, monitor);
    }

    static Recheck of(Origin origin, List<StoredReport.Unit> units, Monitor monitor) {
        Map<String, Map<String, Evidence>> evidence = new HashMap<>();
        units.forEach(unit -> evidence.put(unit.name(), unit.evidence()));
        Findings today;
        Origin now;
        if (origin.subject() == Origin.Subject.CIRCUIT) {
            now = origin.hashing(origin.paths().stream().map(Object::toString));
            today = Project.recheckCircuit(
                    origin.paths().get(0), origin.options(), units.get(0).evidence(), monitor);
        } else {
            Project project = origin.open();
            now = origin.hashing(project.files().stream().map(SourceFile::name));
            today = project.recheck(evidence, monitor);
        }
        List<String> changes = origin.changesIn(now);
        Map<String, Findings.Unit> current = new HashMap<>();
        today.units().forEach(unit -> current.put(unit.name(), unit));
        List<Entry> entries = new ArrayList<>();
        for (StoredReport.Unit unit : units) {
            Optional<Findings.Unit> same = Optional.ofNullable(current.get(unit.name()));
            unit.answers().forEach(answer -> entries.add(judge(answer, unit, same, changes.isEmpty(), monitor)));
        }
        entries.addAll(lacking(units, origin.shard(), today));
        return new Recheck(changes, entries, today.errors());
    }

    /** A shard gets no pass for what it leaves out, or any report could hide a result by calling itself one. */
    private static List<Entry> lacking(List<StoredReport.Unit> units, Shard shard, Findings today) {
        Map<String, Set<String>> answered = new HashMap<>();
        units.forEach(unit -> answered.put(
                unit.name(),
                unit.answers().stream().map(StoredReport.Answer::question).collect(Collectors.toSet())));
        String reason = shard.equals(Shard.WHOLE)
                ? "the report does not have it"
                : "the report is only shard " + shard + "; merge the parts with tactus report";
        List<Entry> entries = new ArrayList<>();
        for (Findings.Unit unit : today.units()) {
            List<String> questions = unit.verification().grounds().answered();
            IntStream.range(0, questions.size())
                    .filter(i -> !answered.getOrDefault(unit.name(), Set.of()).contains(questions.get(i)))
                    .forEach(i -> entries.add(new Entry(
                            unit.name(),
                            unit.results().get(i).getName(),
                            Verdict.UNKNOWN,
                            Verdict.UNKNOWN,
                            Status.NEW,
                            reason,
                            Optional.empty())));
        }
        return entries;
    }

    private static Entry judge(
            StoredReport.Answer answer,
            StoredReport.Unit unit,
            Optional<Findings.Unit> today,
            boolean unchanged,
            Monitor monitor) {
        Result then = answer.result();
        int index = today.map(own -> own.verification().grounds().answered().indexOf(answer.question()))
                .orElse(-1);
        if (index < 0) {
            String reason = today.isEmpty() ? "its unit is gone, or has errors" : "the sources no longer have it";
            return new Entry(
                    unit.name(),
                    then.getName(),
                    then.getVerdict(),
                    Verdict.UNKNOWN,
                    Status.STALE,
                    reason,
                    Optional.empty());
        }
        Result now = today.get().results().get(index);
        Optional<String> change = Discrepancy.inClaim(answer, unit, now, today.get())
                .or(() -> unchanged ? Discrepancy.inWording(answer, now, today.get()) : Optional.empty());
        Status status = Status.STALE;
        String reason;
        if (change.isPresent()) {
            reason = change.get();
        } else if (then.getVerdict() != Verdict.HOLDS && then.getVerdict() != Verdict.VIOLATED) {
            status = Status.NO_EVIDENCE;
            reason = "it was not decided";
        } else if (now.getVerdict() == then.getVerdict()) {
            status = Status.CONFIRMED;
            reason = "";
        } else if (answer.evidence().isEmpty()) {
            status = Status.NO_EVIDENCE;
            reason = "no invariant and no single run shows this verdict";
        } else {
            reason = monitor.isCancelled() ? "the check was cancelled" : failure(answer, now, today.get());
        }
        Optional<String> waiver =
                Optional.ofNullable(now.getWaiver()).filter(any -> then.getVerdict() != Verdict.HOLDS);
        return new Entry(unit.name(), now.getName(), then.getVerdict(), now.getVerdict(), status, reason, waiver);
    }

    private static String failure(StoredReport.Answer answer, Result now, Findings.Unit today) {
        if (now.getVerdict() == Verdict.HOLDS || now.getVerdict() == Verdict.VIOLATED) {
            return "its evidence shows the verdict " + now.getVerdict();
        } else if (!today.verification()
                .grounds()
                .evidenceFor(answer.question())
                .isEmpty()) {
            return "its evidence stands, but not the proof that every step ends and has a result";
        }
        return answer.evidence().proofs().isEmpty()
                ? "its run no longer shows it"
                : "its invariant no longer proves it";
    }
}

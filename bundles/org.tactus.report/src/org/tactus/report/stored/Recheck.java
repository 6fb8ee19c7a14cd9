package org.tactus.report.stored;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tactus.model.Diagnostic;
import org.tactus.model.SourceFile;
import org.tactus.model.requirement.Kind;
import org.tactus.model.result.Result;
import org.tactus.model.result.Verdict;
import org.tactus.report.JsonReport;
import org.tactus.report.Origin;
import org.tactus.verifier.Evidence;
import org.tactus.verifier.Findings;
import org.tactus.verifier.Grounds;
import org.tactus.verifier.Monitor;
import org.tactus.verifier.Project;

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

    /** @param today what the evidence shows now, which is unknown if it shows nothing */
    public record Entry(String unit, String name, Verdict reported, Verdict today, Status status, String reason) {}

    public static Recheck of(StoredReport report, Monitor monitor) {
        Origin origin = report.origin;
        Map<String, Map<String, Evidence>> evidence = new HashMap<>();
        report.units.forEach(unit -> evidence.put(unit.name(), unit.evidence()));
        Findings today;
        Origin now;
        if (origin.subject() == Origin.Subject.COMPARISON) {
            throw report.refusal("this is the report of a comparison; run tactus compare again");
        } else if (origin.subject() == Origin.Subject.CIRCUIT) {
            now = origin.hashing(origin.paths().stream().map(Object::toString));
            today = Project.recheckCircuit(
                    origin.paths().get(0), origin.options(), report.units.get(0).evidence(), monitor);
        } else {
            Project project = origin.open();
            now = origin.hashing(project.files().stream().map(SourceFile::name));
            today = project.recheck(evidence, monitor);
        }
        return new Recheck(origin.changesIn(now), compare(report, today, monitor), today.errors());
    }

    private static List<Entry> compare(StoredReport report, Findings today, Monitor monitor) {
        Map<String, Findings.Unit> current = new HashMap<>();
        today.units().forEach(unit -> current.put(unit.name(), unit));
        Map<String, List<String>> posed = new HashMap<>();
        List<Entry> entries = new ArrayList<>();
        for (StoredReport.Unit unit : report.units) {
            Optional<Findings.Unit> same = Optional.ofNullable(current.get(unit.name()));
            unit.answers().forEach(answer -> entries.add(judge(answer, unit, same, monitor)));
            // A whole report must answer all that it lists.
            posed.put(
                    unit.name(),
                    report.origin.shard().count() > 1
                            ? unit.questions()
                            : unit.answers().stream()
                                    .map(StoredReport.Answer::question)
                                    .toList());
        }
        for (Findings.Unit unit : today.units()) {
            List<String> questions = unit.verification().grounds().answered();
            IntStream.range(0, questions.size())
                    .filter(i -> !posed.getOrDefault(unit.name(), List.of()).contains(questions.get(i)))
                    .forEach(i -> entries.add(new Entry(
                            unit.name(),
                            unit.results().get(i).getName(),
                            Verdict.UNKNOWN,
                            Verdict.UNKNOWN,
                            Status.NEW,
                            "the report does not have it")));
        }
        return entries;
    }

    private static Entry judge(
            StoredReport.Answer answer, StoredReport.Unit unit, Optional<Findings.Unit> today, Monitor monitor) {
        Result then = answer.result();
        int index = today.map(own -> own.verification().grounds().answered().indexOf(answer.question()))
                .orElse(-1);
        if (index < 0) {
            String reason = today.isEmpty() ? "its unit is gone, or has errors" : "the sources no longer have it";
            return new Entry(unit.name(), then.getName(), then.getVerdict(), Verdict.UNKNOWN, Status.STALE, reason);
        }
        Result now = today.get().results().get(index);
        Optional<String> change = difference(answer, unit, now, today.get());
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
        return new Entry(unit.name(), now.getName(), then.getVerdict(), now.getVerdict(), status, reason);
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

    /** Evidence can pass for another claim than the one that the report makes. */
    private static Optional<String> difference(
            StoredReport.Answer answer, StoredReport.Unit unit, Result now, Findings.Unit today) {
        Result then = answer.result();
        Grounds grounds = today.verification().grounds();
        if (then.getKind() != Kind.CHECK && !then.getText().equals(now.getText())) {
            return Optional.of("it now reads " + now.getText());
        } else if (!Objects.equals(
                unit.head().getCycleTime(), today.verification().report().getCycleTime())) {
            return Optional.of("the cycle time has changed");
        }
        // A result that was cancelled lists none.
        boolean listed = then.getVerdict() != Verdict.UNKNOWN && now.getEngine() != null;
        Optional<String> assumption = Stream.concat(now.getAssumptions().stream(), then.getAssumptions().stream())
                .filter(name -> listed
                                && now.getAssumptions().contains(name)
                                        != then.getAssumptions().contains(name)
                        || !Objects.equals(
                                unit.assumptions().get(name),
                                grounds.assumptions().get(name)))
                .findFirst();
        if (assumption.isPresent()) {
            return Optional.of("the assumption " + assumption.get() + " is not as it was");
        }
        boolean deviates = then.getTrace() != null
                && now.getTrace() != null
                && !agree(
                        answer.json().getAsJsonObject("trace").get("steps"),
                        JsonParser.parseString(JsonReport.stepsOf(today.verification(), now.getTrace())));
        return Optional.of("its run still violates it, but not with the values that the report shows")
                .filter(any -> deviates);
    }

    /** On the variables that both show. */
    private static boolean agree(JsonElement then, JsonElement now) {
        if (then instanceof JsonObject before && now instanceof JsonObject after) {
            return before.keySet().stream()
                    .filter(after::has)
                    .allMatch(name -> before.get(name).equals(after.get(name)));
        }
        int steps = now.isJsonArray() ? now.getAsJsonArray().size() : -1;
        return Objects.nonNull(then)
                && then.isJsonArray()
                && then.getAsJsonArray().size() == steps
                && IntStream.range(0, steps)
                        .allMatch(step -> agree(
                                then.getAsJsonArray().get(step),
                                now.getAsJsonArray().get(step)));
    }
}

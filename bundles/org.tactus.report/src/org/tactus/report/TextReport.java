package org.tactus.report;

import java.io.File;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.tactus.model.result.Report;
import org.tactus.model.result.Result;
import org.tactus.model.result.Verdict;
import org.tactus.model.result.Warning;
import org.tactus.model.trace.Trace;
import org.tactus.verifier.Findings;
import org.tactus.verifier.Monitor;
import org.tactus.verifier.Position;
import org.tactus.verifier.Reason;
import org.tactus.verifier.Replay;
import org.tactus.verifier.Stop;
import org.tactus.verifier.Verification;

/** A report for people at a terminal: the verdicts first, then the evidence for those that need attention. */
public final class TextReport {
    private static final int MOST_RELATED = 20;
    private static final int WIDEST_NAME = 36;
    private static final String BESIDE_VERDICT = " ".repeat("violated  ".length());

    private final Verification verification;
    private final Report report;
    private final Monitor monitor;
    private final List<String> lines = new ArrayList<>();

    private TextReport(Verification verification, Monitor monitor) {
        this.monitor = monitor;
        this.verification = verification;
        report = verification.report();
    }

    public static String of(Verification verification) {
        return new TextReport(verification, Monitor.SILENT)
                .write(verification.report().getUnit(), false);
    }

    /** Also shows why each requirement holds. */
    public static String withInvariants(Verification verification) {
        return new TextReport(verification, Monitor.SILENT)
                .write(verification.report().getUnit(), true);
    }

    static String of(Findings.Unit unit, boolean invariants, Monitor monitor) {
        TextReport text = new TextReport(unit.verification(), monitor);
        text.write(unit.name(), invariants);
        unit.mutants().map(MutationText::of).ifPresent(text.lines::addAll);
        return Phrases.page(text.lines);
    }

    /** Only the counterexample of a result that has one. */
    static String counterexampleOf(Result result, Verification verification, Monitor monitor) {
        TextReport text = new TextReport(verification, monitor);
        text.counterexample(result);
        return Phrases.page(text.lines).stripLeading();
    }

    private String write(String title, boolean invariants) {
        heading(title);
        verdicts();
        report.getResults().stream().filter(result -> result.getTrace() != null).forEach(this::counterexample);
        report.getResults().stream()
                .filter(result -> result.getWitness() != null)
                .forEach(this::witness);
        report.getResults().stream()
                .filter(result -> result.getFailedInduction() != null)
                .forEach(this::failedInduction);
        if (invariants) {
            report.getResults().stream()
                    .filter(result -> !result.getInvariant().isEmpty())
                    .forEach(this::invariant);
        }
        warnings();
        lines.add("");
        lines.addAll(report.getNotes());
        lines.add(summary(report.getResults()));
        return Phrases.page(lines);
    }

    private void heading(String title) {
        lines.add(title + (report.getCycleTime() == null ? "" : ", cycle time " + report.getCycleTime()));
        lines.add(Phrases.freeInputs(report.getInputs()));
    }

    private void verdicts() {
        lines.add("");
        int width = report.getResults().stream()
                .mapToInt(result -> result.getName().length())
                .filter(length -> length <= WIDEST_NAME)
                .max()
                .orElse(1);
        for (Result result : report.getResults()) {
            lines.add(
                    ("%-8s  %-" + width + "s  %s").formatted(result.getVerdict(), result.getName(), result.getText()));
            if (result.getWaiver() != null) {
                lines.add(BESIDE_VERDICT + "waived: " + result.getWaiver());
            }
            if (result.getReason() != null) {
                lines.add(BESIDE_VERDICT + result.getReason());
            } else if (!result.isChecked()) {
                lines.add(BESIDE_VERDICT
                        + ("refine".equals(result.getEngine())
                                ? "decided on the state graph"
                                : "decided by " + result.getEngine())
                        + ", with no independent check");
            }
            if (!result.getAssumptions().isEmpty()) {
                lines.add(BESIDE_VERDICT + "assuming " + String.join(", ", result.getAssumptions()));
            }
        }
    }

    private void counterexample(Result result) {
        Replay replay = verification.replay(result.getTrace());

        lines.add("");
        lines.add(Narration.violation(result, report.getStepName()));
        if (result.getWaiver() != null) {
            lines.add("It is waived: " + result.getWaiver());
        }
        if (result.getDescription() != null) {
            lines.add("It asks: " + result.getDescription());
        }
        table(result.getTrace());
        Position violation = replay.violation();
        List<Stop> stops = replay.stops(violation.step());
        if (!stops.isEmpty() && result.getTrace().getLoop() == null) {
            lines.add("");
            Excerpt.of(stops.get(violation.stop()), replay).forEach(line -> lines.add("  " + line));
        }
        why(replay);
        List<String> related = result.getRelated().stream()
                .map(span -> "  " + Excerpt.line(span, replay))
                .distinct()
                .toList();
        if (related.size() > 1) {
            lines.addAll(List.of("", "  These lines take part:"));
            related.stream().limit(MOST_RELATED).forEach(lines::add);
            if (related.size() > MOST_RELATED) {
                lines.add("  and " + (related.size() - MOST_RELATED) + " more");
            }
        }
    }

    private void why(Replay replay) {
        List<Explanation.Line> reasons = Explanation.of(replay, monitor);
        if (!reasons.isEmpty()) {
            lines.addAll(List.of("", "  Why:"));
        }
        for (Explanation.Line line : reasons) {
            Reason reason = line.reason();
            String place = reason.source()
                    .filter(span -> reason.kind() != Reason.Kind.INPUT && reason.kind() != Reason.Kind.INITIAL)
                    .map(span -> " (" + new File(span.file()).getName() + ":" + span.line() + ")")
                    .orElse("");
            lines.add("  ".repeat(line.depth() + 2) + reason.text() + place);
        }
    }

    private void witness(Result result) {
        Trace run = result.getWitness();
        lines.add("");
        lines.add(Narration.witness(result, report.getStepName()));
        table(run);
    }

    private void failedInduction(Result result) {
        lines.add("");
        lines.add("The induction for %s fails on these %ss. They may be unreachable, so this is no counterexample."
                .formatted(result.getName(), report.getStepName()));
        table(result.getFailedInduction());
    }

    private void invariant(Result result) {
        lines.add("");
        lines.add("%s is proved with this invariant, which is true at the start and after every %s:"
                .formatted(result.getName(), report.getStepName()));
        result.getInvariant().forEach(conjunct -> lines.add("  " + conjunct));
    }

    /** A warning that several results share is given once. */
    private void warnings() {
        report.getWarnings().forEach(warning -> lines.addAll(List.of("", "Warning: " + warning)));
        Map<String, List<Result>> sharing = new LinkedHashMap<>();
        Map<String, Trace> runs = new HashMap<>();
        for (Result result : report.getResults()) {
            for (Warning warning : result.getWarnings()) {
                sharing.computeIfAbsent(warning.getMessage(), message -> new ArrayList<>())
                        .add(result);
                Optional.ofNullable(warning.getTrace()).ifPresent(run -> runs.put(warning.getMessage(), run));
            }
        }
        sharing.forEach((message, results) -> {
            lines.add("");
            lines.add("Warning for " + results.stream().map(Result::getName).collect(Collectors.joining(", ")) + ": "
                    + message);
            Optional.ofNullable(runs.get(message)).ifPresent(this::table);
        });
    }

    private void table(Trace run) {
        lines.add("");
        Replay replay = verification.replay(run);
        new StepTable(replay, report.getStepName()).lines().forEach(line -> lines.add("  " + line));
        List<String> schedule = ScheduleText.of(replay);
        if (!schedule.isEmpty()) {
            lines.add("");
            schedule.forEach(line -> lines.add("  " + line));
        }
    }

    /** Such as "4 hold, 1 violated, 1 unknown but waived." */
    public static String summary(List<Result> results) {
        List<String> counts = new ArrayList<>();
        for (boolean waived : List.of(false, true)) {
            for (Verdict verdict : List.of(Verdict.HOLDS, Verdict.VIOLATED, Verdict.BOUNDED, Verdict.UNKNOWN)) {
                long count = results.stream()
                        .filter(result -> result.getVerdict() == verdict && waived == (result.getWaiver() != null))
                        .count();
                if (count > 0) {
                    counts.add(count + " " + (verdict == Verdict.HOLDS && count > 1 ? "hold" : verdict)
                            + (waived ? " but waived" : ""));
                }
            }
        }
        return (counts.isEmpty() ? "no results" : String.join(", ", counts)) + ".";
    }

    /** A terminal would obey the control characters in a user's comment. */
    public static String printable(String line) {
        return line.replaceAll("[\\p{Cc}&&[^\\t]]", "?");
    }
}

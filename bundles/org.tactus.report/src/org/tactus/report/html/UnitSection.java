package org.tactus.report.html;

import java.io.File;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.tactus.model.requirement.Kind;
import org.tactus.model.result.Report;
import org.tactus.model.result.Result;
import org.tactus.model.result.Verdict;
import org.tactus.report.Markup;
import org.tactus.report.MutationText;
import org.tactus.verifier.Findings;
import org.tactus.verifier.Grounds;
import org.tactus.verifier.Mutant;

/** One unit: what was taken for granted, the verdicts, and the runs. */
final class UnitSection {
    private final Markup html;
    private final Findings.Unit unit;
    private final String id;
    private final RunSection runs;
    private final Report report;
    private final Grounds grounds;

    UnitSection(Markup html, Findings.Unit unit, String id, RunSection runs) {
        this.html = html;
        this.unit = unit;
        this.id = id;
        this.runs = runs;
        report = unit.verification().report();
        grounds = unit.verification().grounds();
    }

    void write() {
        html.block("h2", unit.name());
        Map<String, String> facts = new LinkedHashMap<>();
        facts.put("Cycle time", Optional.ofNullable(report.getCycleTime()).orElse(""));
        facts.put("Free inputs", report.getInputs().isEmpty() ? "none" : String.join(", ", report.getInputs()));
        List<String> assumed = unit.results().stream()
                .flatMap(result -> result.getAssumptions().stream())
                .distinct()
                .map(name -> grounds.assumptions().containsKey(name)
                        ? name + ": " + grounds.assumptions().get(name)
                        : name)
                .toList();
        facts.put("Assumptions", assumed.isEmpty() ? "none" : String.join("\n", assumed));
        facts.put("Notes", String.join("\n", report.getNotes()));
        terms(html, facts);
        report.getWarnings().forEach(this::warning);
        html.block(
                "table",
                () -> {
                    header(html, "Verdict", "Requirement", "Evidence");
                    for (int i = 0; i < unit.results().size(); i++) {
                        row(i);
                    }
                },
                "class",
                "results");
        for (int i = 0; i < unit.results().size(); i++) {
            Result result = unit.results().get(i);
            if (RunSection.hasRun(result)) {
                html.block(
                        "section", () -> runs.write(result, unit.verification()), "class", "run", "id", id + "r" + i);
            }
        }
        unit.mutants().ifPresent(this::mutants);
    }

    private void mutants(List<Mutant> mutants) {
        html.block("h3", "Planted faults");
        html.block("p", MutationText.summary(mutants));
        for (Mutant.Fate fate : List.of(Mutant.Fate.UNNOTICED, Mutant.Fate.UNDECIDED)) {
            Map<String, List<String>> changes = MutationText.byLine(mutants, fate);
            if (!changes.isEmpty()) {
                html.block("h4", MutationText.heading(fate));
                html.block(
                        "table",
                        () -> changes.forEach((line, own) -> html.block("tr", () -> {
                            html.inline("td", line);
                            html.inline("td", String.join("; ", own));
                        })));
            }
        }
    }

    private void row(int index) {
        Result result = unit.results().get(index);
        html.block("tr", () -> {
            html.inline("td", () -> verdict(result));
            html.inline("td", () -> requirement(result, grounds.questionOf(index, result)));
            html.inline("td", () -> evidence(result, "#" + id + "r" + index), "class", "muted");
        });
    }

    private void verdict(Result result) {
        html.inline("span", result.getVerdict().getLiteral(), "class", "verdict " + result.getVerdict());
        if (result.getWaiver() != null) {
            html.inline("span", "waived", "class", "verdict waived");
        }
    }

    private void requirement(Result result, String question) {
        html.inline("strong", result.getName());
        Stream.ofNullable(result.getSource())
                .filter(source -> result.getKind() != Kind.CHECK)
                .forEach(source -> html.inline(
                        "span", " " + new File(source.file()).getName() + ":" + source.line(), "class", "muted"));
        Stream.ofNullable(result.getDescription()).forEach(text -> html.block("p", text));
        Stream.ofNullable(grounds.words().get(question)).forEach(text -> html.block("p", text, "class", "words"));
        html.block("p", result.getText(), "class", result.getKind() == Kind.CHECK ? "words" : "formula");
        Stream.ofNullable(result.getWaiver())
                .forEach(reason -> html.block("p", "Waived: " + reason, "class", "waiver"));
        if (!result.getAssumptions().isEmpty()) {
            html.block("p", "Assuming " + String.join(", ", result.getAssumptions()) + ".", "class", "muted");
        }
        result.getWarnings().forEach(warning -> warning(warning.getMessage()));
    }

    private void evidence(Result result, String run) {
        if (result.getVerdict() == Verdict.HOLDS || result.getVerdict() == Verdict.VIOLATED) {
            html.block("p", result.getEngine() + (result.isChecked() ? ", checked" : ", with no independent check"));
        }
        Stream.ofNullable(result.getReason()).forEach(reason -> html.block("p", reason));
        if (RunSection.hasRun(result)) {
            html.inline("a", result.getTrace() != null ? "counterexample" : "run", "href", run);
        }
    }

    private void warning(String message) {
        html.block("p", "Warning: " + message, "class", "warning");
    }

    static void header(Markup html, String... titles) {
        html.block(
                "thead", () -> html.inline("tr", () -> Stream.of(titles).forEach(title -> html.inline("th", title))));
    }

    /** Leaves out the empty ones. */
    static void terms(Markup html, Map<String, String> meanings) {
        html.block(
                "dl",
                () -> meanings.forEach((term, meaning) -> {
                    if (!meaning.isEmpty()) {
                        html.inline("dt", term);
                        html.block("dd", meaning);
                    }
                }));
    }
}

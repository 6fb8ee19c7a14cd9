package org.tactus.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.tactus.model.Diagnostic;
import org.tactus.model.Span;
import org.tactus.model.result.Report;
import org.tactus.model.result.Result;
import org.tactus.model.result.Verdict;
import org.tactus.model.result.Warning;
import org.tactus.verifier.Findings;
import org.tactus.verifier.Monitor;

/** A suite for each unit, and a case for each result. What is undecided is an error, since a skipped case looks harmless. Only what is waived is skipped. */
final class JUnitReport {
    private final Markup xml = new Markup("<?xml version=\"1.0\" encoding=\"UTF-8\"?>");

    private final Monitor monitor;

    private JUnitReport(Monitor monitor) {
        this.monitor = monitor;
    }

    static String of(Dossier dossier) {
        JUnitReport report = new JUnitReport(dossier.monitor());
        Findings findings = dossier.findings();
        report.xml.block(
                "testsuites",
                () -> {
                    report.xml.text("\n");
                    findings.units().forEach(report::suite);
                    report.refusals(findings.errors());
                },
                totals("tactus", findings.results().toList(), findings.errors().size()));
        return report.xml.finish();
    }

    private static Object[] totals(String name, List<Result> results, int refusals) {
        long violated = count(results, Verdict.VIOLATED);
        long waived =
                results.stream().filter(result -> result.getWaiver() != null).count();
        long undecided = results.size() - violated - waived - count(results, Verdict.HOLDS);
        return new Object[] {
            "name",
            name,
            "tests",
            results.size() + refusals,
            "failures",
            violated,
            "errors",
            undecided + refusals,
            "skipped",
            waived,
            "time",
            seconds(results.stream().mapToDouble(Result::getSeconds).sum())
        };
    }

    private static long count(List<Result> results, Verdict verdict) {
        return results.stream()
                .filter(result -> result.getVerdict() == verdict && result.getWaiver() == null)
                .count();
    }

    private static String seconds(double time) {
        return String.format(Locale.ROOT, "%.3f", time);
    }

    private void suite(Findings.Unit unit) {
        Report report = unit.verification().report();
        xml.block(
                "testsuite",
                () -> {
                    xml.text("\n");
                    unit.results().forEach(result -> testCase(result, unit));
                    output(Stream.of(
                                    report.getWarnings(),
                                    report.getNotes(),
                                    unit.mutants().map(MutationText::of).orElse(List.of()))
                            .flatMap(List::stream));
                },
                totals(unit.name(), unit.results(), 0));
    }

    private void testCase(Result result, Findings.Unit unit) {
        List<Object> attributes = new ArrayList<>(
                List.of("classname", unit.name(), "name", result.getName(), "time", seconds(result.getSeconds())));
        Span source = result.getSource();
        if (source != null) {
            attributes.addAll(List.of("file", source.file(), "line", source.line()));
        }
        xml.block("testcase", () -> outcome(result, unit), attributes.toArray());
    }

    private void outcome(Result result, Findings.Unit unit) {
        if (result.getWaiver() != null) {
            xml.block(
                    "skipped", result.getText(), "message", result.getVerdict() + " but waived: " + result.getWaiver());
        } else if (result.getVerdict() != Verdict.HOLDS) {
            String run = result.getTrace() == null
                    ? ""
                    : "\n\n" + TextReport.counterexampleOf(result, unit.verification(), monitor);
            xml.block(
                    result.getVerdict() == Verdict.VIOLATED ? "failure" : "error",
                    result.getText() + run,
                    "type",
                    result.getVerdict(),
                    "message",
                    Narration.finding(result, unit.verification().report().getStepName()));
        }
        output(Stream.concat(
                result.getAssumptions().stream().map(name -> "assuming " + name),
                result.getWarnings().stream().map(Warning::getMessage)));
    }

    private void output(Stream<String> lines) {
        String text = String.join("\n", lines.toList());
        if (!text.isEmpty()) {
            xml.block("system-out", text);
        }
    }

    private void refusals(List<Diagnostic> errors) {
        if (!errors.isEmpty()) {
            xml.block(
                    "testsuite",
                    () -> errors.forEach(error -> xml.block(
                            "testcase",
                            () -> xml.block(
                                    "error", error.toString(), "type", error.code(), "message", error.message()),
                            "classname",
                            "not verified",
                            "name",
                            error.source() == null ? error.code() : String.valueOf(error.source()))),
                    totals("not verified", List.of(), errors.size()));
        }
    }
}

package org.tactus.report;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.tactus.verifier.Analysis;
import org.tactus.verifier.Finding;
import org.tactus.verifier.Range;

/** An analysis for people at a terminal: the ranges first, so that the findings are the last to scroll by. */
public final class AnalysisText {
    private static final int WIDEST_NAME = 36;

    private final Analysis analysis;
    private final List<String> lines = new ArrayList<>();

    private AnalysisText(Analysis analysis) {
        this.analysis = analysis;
    }

    public static String of(Analysis analysis) {
        return new AnalysisText(analysis).write(false);
    }

    /** Also shows the ranges at each statement. */
    public static String withStatements(Analysis analysis) {
        return new AnalysisText(analysis).write(true);
    }

    private String write(boolean statements) {
        analysis.units().forEach(this::unit);
        if (statements && !analysis.statements().isEmpty()) {
            lines.add("At each statement:");
            analysis.statements().forEach(this::statement);
            lines.add("");
        }
        Stream.of(
                        analysis.warnings().stream(),
                        analysis.findings().stream().map(Finding::asWarning),
                        analysis.caveats().stream())
                .flatMap(warnings -> warnings)
                .forEach(warning -> lines.add(warning + " [" + warning.code() + "]"));
        if (!lines.get(lines.size() - 1).isEmpty()) {
            lines.add("");
        }
        summary();
        return Phrases.page(lines);
    }

    private void unit(Analysis.Unit unit) {
        lines.add(unit.name()
                + unit.cycleTime().map(time -> ", cycle time " + time).orElse(""));
        lines.addAll(List.of(Phrases.freeInputs(unit.inputs()), ""));
        if (!unit.variables().isEmpty()) {
            lines.add("At the end of each " + unit.stepName() + ":");
            variables(unit.variables());
            lines.add("");
        }
    }

    /** Elements of an array that follow each other and have the same range share a row. */
    private void variables(List<Range> ranges) {
        List<String> names = new ArrayList<>();
        List<String> texts = new ArrayList<>();
        int first = 0;
        for (int i = 0; i < ranges.size(); i++) {
            if (i + 1 == ranges.size() || !areAlike(ranges.get(i), ranges.get(i + 1))) {
                names.add(ranges.get(first).name()
                        + (first == i ? "" : " to " + ranges.get(i).name()));
                texts.add(ranges.get(i).text());
                first = i + 1;
            }
        }
        int width = names.stream()
                .mapToInt(String::length)
                .filter(length -> length <= WIDEST_NAME)
                .max()
                .orElse(1);
        for (int i = 0; i < names.size(); i++) {
            lines.add(("  %-" + width + "s  %s").formatted(names.get(i), texts.get(i)));
        }
    }

    private static boolean areAlike(Range range, Range next) {
        return range.text().equals(next.text())
                && range.name().endsWith("]")
                && next.name().endsWith("]")
                && next.name().startsWith(range.name().substring(0, range.name().lastIndexOf('[') + 1));
    }

    private void statement(Analysis.Statement statement) {
        List<String> ranges = statement.describe(range -> true);
        if (!ranges.isEmpty()) {
            lines.add("  " + statement.source() + ": " + String.join("; ", ranges));
        }
    }

    private void summary() {
        if (analysis.precision() == Analysis.Precision.NONE) {
            lines.add("The program is too large to analyse. Choose a part of it with --unit.");
            return;
        } else if (analysis.precision() == Analysis.Precision.COARSE) {
            lines.add("The analysis reached its limit, so the ranges are wider than usual. They are still right.");
        }
        int count = analysis.findings().size();
        lines.add((count == 0 ? "No findings" : count + (count == 1 ? " finding" : " findings"))
                + ". Code without one may still be dead; verify --checks dead-code decides that.");
    }
}

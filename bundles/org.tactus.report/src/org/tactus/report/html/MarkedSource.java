package org.tactus.report.html;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.tactus.graph.Run;
import org.tactus.model.SourceFile;
import org.tactus.model.Span;
import org.tactus.report.Markup;
import org.tactus.report.Milestones;
import org.tactus.report.Milestones.Milestone;

/** The lines that take part in a counterexample, each with what it last did, and those around them. */
final class MarkedSource {
    private static final int CONTEXT = 2;
    private static final int MOST_EFFECTS = 3;
    private static final int WIDEST = 200;

    private final Markup html;
    private final Run run;
    private final Map<SourceFile, NavigableMap<Integer, List<Milestone>>> marked = new LinkedHashMap<>();

    MarkedSource(Markup html, Run run) {
        this.html = html;
        this.run = run;
    }

    void write() {
        Milestones.of(run.replay())
                .forEach(milestone -> marksAt(milestone.stop().source()).add(milestone));
        run.related().forEach(this::marksAt);
        marked.forEach((file, lines) -> {
            html.block("h4", "In " + file.name());
            html.block("table", () -> excerpt(file, lines), "class", "source");
        });
    }

    private List<Milestone> marksAt(Span span) {
        return run.replay()
                .source(span)
                .map(file -> marked.computeIfAbsent(file, key -> new TreeMap<>())
                        .computeIfAbsent(span.line(), key -> new ArrayList<>()))
                .orElseGet(ArrayList::new);
    }

    private void excerpt(SourceFile file, NavigableMap<Integer, List<Milestone>> lines) {
        long count = file.text().lines().count();
        int[] shown = lines.keySet().stream()
                .flatMapToInt(line -> IntStream.rangeClosed(line - CONTEXT, line + CONTEXT))
                .filter(line -> 1 <= line && line <= count)
                .distinct()
                .toArray();
        for (int i = 0; i < shown.length; i++) {
            int line = shown[i];
            List<Milestone> marks = lines.getOrDefault(line, List.of());
            String kind = marks.stream().anyMatch(Milestone::violation)
                    ? "culprit"
                    : lines.containsKey(line) ? "marked" : "plain";
            String text = file.line(line);
            html.block(
                    "tr",
                    () -> {
                        html.inline("td", Integer.toString(line));
                        html.inline(
                                "td",
                                text.length() > WIDEST ? text.substring(0, WIDEST) + "…" : text,
                                "colspan",
                                marks.isEmpty() ? 2 : 1);
                        if (!marks.isEmpty()) {
                            html.inline("td", effects(marks), "class", "effect");
                        }
                    },
                    "class",
                    kind + (i > 0 && shown[i - 1] < line - 1 ? " gap" : ""));
        }
    }

    private String effects(List<Milestone> marks) {
        int skipped = Math.max(0, marks.size() - MOST_EFFECTS);
        return marks.stream()
                .skip(skipped)
                .map(mark -> run.stepName() + " " + (mark.step() + 1) + ": " + mark.effect()
                        + (mark.violation() ? " ✗" : ""))
                .collect(Collectors.joining("\n", skipped > 0 ? "… " : "", ""));
    }
}

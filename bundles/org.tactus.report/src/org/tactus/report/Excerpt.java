package org.tactus.report;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.tactus.model.Span;
import org.tactus.verifier.Replay;
import org.tactus.verifier.Stop;

/** The source line of an instruction, underlined, with what the instruction did. */
final class Excerpt {
    private static final int WIDEST = 160;

    private Excerpt() {}

    static List<String> of(Stop stop, Replay replay) {
        Span span = stop.source();
        List<String> lines = new ArrayList<>(List.of("at " + span));
        List<Stop.Call> calls = stop.calls();
        for (int i = calls.size() - 1; i >= 0; i--) {
            lines.add(
                    "in " + calls.get(i).name() + ", called at " + calls.get(i).source());
        }
        replay.source(span).ifPresent(file -> {
            int skipped = span.column() > WIDEST / 2 ? span.column() - 1 : 0;
            String line = file.line(span.line());
            line = line.substring(skipped, Math.min(line.length(), skipped + WIDEST));
            int start = span.column() - 1 - skipped;
            String number = Integer.toString(span.line());
            String indent = line.substring(0, start).replaceAll("[^\t]", " ");
            String marks = "^".repeat(Math.min(span.length(), line.length() - start));
            lines.add(number + " | " + line);
            lines.add(" ".repeat(number.length()) + " | " + indent + marks + " " + effect(stop));
        });
        return lines;
    }

    /** Where a span's line is, and what stands in it. */
    static String line(Span span, Replay replay) {
        String text =
                replay.source(span).map(file -> file.line(span.line()).strip()).orElse("");
        return span.file() + ":" + span.line() + ": " + text.substring(0, Math.min(text.length(), WIDEST));
    }

    static String effect(Stop stop) {
        boolean wrote = !stop.writes().isEmpty();
        return (wrote ? stop.writes() : stop.reads())
                .stream()
                        .limit(4)
                        .map(access -> access.name() + (wrote ? " := " : " = ") + access.value())
                        .collect(Collectors.joining(", "));
    }
}

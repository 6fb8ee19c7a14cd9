package org.tactus.report.stored;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tactus.report.JsonReport;
import org.tactus.report.TextReport;

/** The outcome of a recheck, as text or as JSON. */
public final class RecheckReport {
    private RecheckReport() {}

    public static String text(Recheck recheck) {
        List<String> lines = new ArrayList<>();
        recheck.changes().forEach(change -> lines.add(change + "."));
        if (lines.isEmpty()) {
            lines.add("The sources are as they were.");
        }
        lines.add("");
        boolean several =
                recheck.entries().stream().map(Recheck.Entry::unit).distinct().count() > 1;
        for (Recheck.Entry entry : recheck.entries()) {
            String name = (several ? entry.unit() + ": " : "") + entry.name();
            // A verdict that does not stand must not be read as one.
            lines.add("%-11s  %s: %s%s"
                    .formatted(
                            words(entry.status()),
                            name,
                            entry.status() == Recheck.Status.CONFIRMED ? entry.reported() : entry.reason(),
                            entry.isWaived() ? ", but waived: " + entry.waiver().orElseThrow() : ""));
        }
        lines.add("");
        lines.add(Stream.of(Recheck.Status.values())
                .filter(status -> count(recheck, status) > 0)
                .map(status -> count(recheck, status)
                        + (status == Recheck.Status.NO_EVIDENCE ? " with " : " ")
                        + words(status))
                .collect(Collectors.joining(", ", "", "."))
                .replaceFirst("^\\.$", "No results."));
        return lines.stream().map(line -> TextReport.printable(line) + "\n").collect(Collectors.joining());
    }

    public static String json(Recheck recheck) {
        JsonObject whole = new JsonObject();
        whole.addProperty("formatVersion", JsonReport.FORMAT_VERSION);
        JsonArray changes = new JsonArray();
        recheck.changes().forEach(changes::add);
        whole.add("changes", changes);
        JsonArray results = new JsonArray();
        for (Recheck.Entry entry : recheck.entries()) {
            JsonObject result = new JsonObject();
            result.addProperty("unit", entry.unit());
            result.addProperty("name", entry.name());
            result.addProperty("status", words(entry.status()));
            result.addProperty("reported", entry.reported().getLiteral());
            result.addProperty("verdict", entry.today().getLiteral());
            result.addProperty("reason", entry.reason());
            entry.waiver().filter(any -> entry.isWaived()).ifPresent(waiver -> result.addProperty("waiver", waiver));
            results.add(result);
        }
        whole.add("results", results);
        return new GsonBuilder()
                        .setPrettyPrinting()
                        .disableHtmlEscaping()
                        .create()
                        .toJson(whole) + "\n";
    }

    private static long count(Recheck recheck, Recheck.Status status) {
        return recheck.entries().stream()
                .filter(entry -> entry.status() == status)
                .count();
    }

    private static String words(Recheck.Status status) {
        return status.name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}

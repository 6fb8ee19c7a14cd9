package org.tactus.report.html;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.tactus.model.result.Result;
import org.tactus.report.Dossier;
import org.tactus.report.Markup;
import org.tactus.report.Origin;
import org.tactus.report.ProjectText;
import org.tactus.report.TextReport;
import org.tactus.verifier.Findings;
import org.tactus.verifier.Options;
import org.tactus.verifier.Shard;

/** A report to sign off: the outcome first, then each unit, and last what was verified and how. It has no script and loads nothing. */
public final class HtmlReport {
    /** What some results amount to, the best first. */
    private enum Standing {
        HOLDS("All requirements hold."),
        WAIVED("Some checks are waived, and all else holds."),
        UNKNOWN("Not all requirements are decided."),
        VIOLATED("Not all requirements hold.");

        final String words;

        Standing(String words) {
            this.words = words;
        }

        static Standing of(List<Result> results) {
            return results.stream()
                    .map(Standing::of)
                    .max(Comparator.naturalOrder())
                    .orElse(HOLDS);
        }

        private static Standing of(Result result) {
            if (result.getWaiver() != null) {
                return WAIVED;
            }
            return switch (result.getVerdict()) {
                case HOLDS -> HOLDS;
                case VIOLATED -> VIOLATED;
                case BOUNDED, UNKNOWN -> UNKNOWN;
            };
        }

        String style() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    private final Origin origin;
    private final Findings findings;
    private final Dossier dossier;
    private final Markup html = new Markup("<!DOCTYPE html>");

    private HtmlReport(Dossier dossier) {
        this.dossier = dossier;
        origin = dossier.origin();
        findings = dossier.findings();
    }

    public static String of(Dossier dossier) {
        HtmlReport report = new HtmlReport(dossier);
        report.html.block(
                "html",
                () -> {
                    report.html.block("head", report::head);
                    report.html.block("body", report::body);
                },
                "lang",
                "en");
        return report.html.finish();
    }

    private String title() {
        return "Verification of "
                + (findings.units().size() == 1
                        ? findings.units().get(0).name()
                        : origin.paths().stream().map(Object::toString).collect(Collectors.joining(", ")));
    }

    private void head() {
        html.empty("meta", "charset", "utf-8");
        html.empty("meta", "name", "viewport", "content", "width=device-width, initial-scale=1");
        html.empty(
                "meta",
                "http-equiv",
                "Content-Security-Policy",
                "content",
                "default-src 'none'; style-src 'unsafe-inline'");
        html.block("title", title());
        try (InputStream styles = Objects.requireNonNull(HtmlReport.class.getResourceAsStream("report.css"))) {
            String text = new String(styles.readAllBytes(), StandardCharsets.UTF_8);
            html.block("style", () -> html.verbatim(text));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void body() {
        html.block("h1", title());
        html.block(
                "p",
                "Tactus " + origin.version() + ", "
                        + origin.started()
                                .truncatedTo(ChronoUnit.MINUTES)
                                .toString()
                                .replace("T", " ")
                                .replace(":00Z", " UTC"),
                "class",
                "muted");
        outcome();
        if (findings.units().size() > 1) {
            html.block("table", this::overview);
        }
        RunSection runs = new RunSection(html, dossier.monitor());
        for (int i = 0; i < findings.units().size(); i++) {
            html.block("section", new UnitSection(html, findings.units().get(i), "u" + i, runs)::write, "id", "u" + i);
        }
        html.block("section", this::method);
        html.block("section", this::sources);
    }

    /** Only a whole verification in which everything holds looks like a pass. */
    private void outcome() {
        List<Result> results = findings.results().toList();
        boolean partial = !findings.errors().isEmpty() || !origin.shard().equals(Shard.WHOLE);
        Standing worst = Standing.of(results);
        Standing shown = partial && worst != Standing.VIOLATED ? Standing.UNKNOWN : worst;
        long warnings = results.stream()
                .filter(result -> !result.getWarnings().isEmpty())
                .count();
        html.block(
                "div",
                () -> {
                    html.inline("strong", shown.words);
                    html.text(" " + TextReport.summary(results)
                            + (warnings == 0
                                    ? ""
                                    : " " + warnings + (warnings == 1 ? " has" : " have") + " a warning."));
                    ProjectText.remarks(dossier).forEach(remark -> html.block("p", remark));
                },
                "class",
                "outcome " + shown.style());
    }

    private void overview() {
        UnitSection.header(html, "Unit", "Results");
        for (int i = 0; i < findings.units().size(); i++) {
            Findings.Unit unit = findings.units().get(i);
            String target = "#u" + i;
            html.block("tr", () -> {
                html.inline("td", () -> html.inline("a", unit.name(), "href", target));
                html.inline(
                        "td",
                        TextReport.summary(unit.results()),
                        "class",
                        "summary " + Standing.of(unit.results()).style());
            });
        }
    }

    private void method() {
        Options options = origin.options();
        Map<String, String> rows = new LinkedHashMap<>();
        if (origin.subject() != Origin.Subject.CIRCUIT) {
            rows.put(
                    "Integers in PLC code",
                    options.wideAccumulator()
                            ? "Intermediate results keep 32 bits, or 64 for the L types, until they are stored."
                            : "Intermediate results wrap at the type of their operands.");
            rows.put(
                    "Restarts",
                    options.restarts()
                            ? "A warm restart may happen between any two cycles."
                            : "None after the cold start.");
            rows.put(
                    "Built-in checks",
                    options.specs().isEmpty() && origin.subject() != Origin.Subject.COMPARISON
                            ? options.checkList().replace(",", ", ") + ", wherever they apply"
                            : "none");
            rows.put("Freed variables", String.join(", ", options.inputs()));
            rows.put("Blocks not verified", String.join(", ", options.unknown()));
        }
        rows.put("Engine", options.engine());
        options.bound()
                .ifPresent(
                        bound -> rows.put("Bound", (options.exactBound() ? "Exactly " : "") + bound + " transitions"));
        if (!options.loopback().equals(Options.DEFAULT.loopback())) {
            rows.put("Loopback", options.loopback());
        }
        if (options.engine().equals("interleave")) {
            rows.put("Pre-emptions", "At most " + options.preemptions() + " in a run");
        }
        rows.put(
                "Time for each result",
                "At most "
                        + BigDecimal.valueOf(options.timeout().toMillis(), 3)
                                .stripTrailingZeros()
                                .toPlainString() + " s");
        html.block("h2", "Semantics and method");
        UnitSection.terms(html, rows);
        Map<String, String> verdicts = new LinkedHashMap<>();
        verdicts.put("holds", "Proved for all runs of any length that keep the assumptions.");
        verdicts.put("violated", "False on some run, or the run that it asks for does not exist.");
        verdicts.put("bounded", "No counterexample within the bound, and no proof.");
        verdicts.put("unknown", "Not decided, for the reason given.");
        if (findings.results().anyMatch(result -> result.getWaiver() != null)) {
            verdicts.put("waived", "Not proved. A requirement file accepts that, for the reason given.");
        }
        verdicts.put(
                "checked",
                "A second solver has checked the proof, or the interpreter has replayed the run. The compiler of the sources is trusted.");
        html.block("h3", "What the verdicts mean");
        UnitSection.terms(html, verdicts);
    }

    private void sources() {
        html.block("h2", "Sources");
        html.block("table", () -> {
            UnitSection.header(html, "File", "SHA-256");
            origin.hashes()
                    .forEach((file, hash) -> html.block("tr", () -> {
                        html.inline("td", file);
                        html.inline("td", hash.isEmpty() ? "not a file on disk" : hash, "class", "hash");
                    }));
        });
    }
}

package org.tactus.report;

import com.google.gson.GsonBuilder;
import java.io.File;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tactus.model.Diagnostic;
import org.tactus.model.Span;
import org.tactus.model.result.Result;
import org.tactus.model.result.Verdict;
import org.tactus.verifier.Findings;
import org.tactus.verifier.Mutant;
import org.tactus.verifier.Replay;
import org.tactus.verifier.Signal;
import org.tactus.verifier.Value;

/**
 * SARIF 2.1.0. Each requirement and check is a rule, which carries its verdict. Viewers show every result as a problem, so one
 * that holds has none.
 */
final class SarifReport {
    private static final String SCHEMA =
            "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";
    private static final int MOST_INPUTS = 12;

    private final Dossier dossier;
    private final List<Object> rules = new ArrayList<>();
    private final List<Map<String, Object>> results = new ArrayList<>();
    private final List<Object> notifications = new ArrayList<>();

    private SarifReport(Dossier dossier) {
        this.dossier = dossier;
    }

    static String of(Dossier dossier) {
        Map<String, Object> log =
                object("$schema", SCHEMA, "version", "2.1.0", "runs", List.of(new SarifReport(dossier).run()));
        return new GsonBuilder()
                        .setPrettyPrinting()
                        .disableHtmlEscaping()
                        .create()
                        .toJson(log) + "\n";
    }

    private Map<String, Object> run() {
        Findings findings = dossier.findings();
        findings.units().forEach(this::unit);
        findings.units()
                .forEach(unit -> unit.mutants().ifPresent(mutants -> gaps(unit.name() + "/@mutation", mutants)));
        for (Diagnostic error : findings.errors()) {
            Span source = error.source();
            notifications.add(object(
                    "level",
                    "error",
                    "message",
                    message(error.message()),
                    "locations",
                    locations(source == null ? Stream.empty() : Stream.of(source))));
        }
        List<Map<String, Object>> artifacts = dossier.origin().hashes().entrySet().stream()
                .filter(file -> !file.getValue().isEmpty())
                .map(file -> object("location", artifact(file.getKey()), "hashes", object("sha-256", file.getValue())))
                .toList();
        Map<String, Object> run = object(
                "tool",
                object(
                        "driver",
                        object("name", "Tactus", "version", dossier.origin().version(), "rules", rules)),
                "invocations",
                List.of(object(
                        "executionSuccessful",
                        findings.errors().isEmpty(),
                        "toolExecutionNotifications",
                        notifications)),
                "columnKind",
                "utf16CodeUnits",
                "artifacts",
                artifacts);
        if (results.stream().anyMatch(result -> result.containsKey("suppressions"))) {
            // The standard wants a list of them in every result, or in none.
            results.forEach(result -> result.putIfAbsent("suppressions", List.of()));
        }
        // No list would mean that the tool has failed.
        run.put("results", results);
        return run;
    }

    private void unit(Findings.Unit unit) {
        unit.verification()
                .report()
                .getWarnings()
                .forEach(warning -> notifications.add(object("level", "warning", "message", message(warning))));
        for (int i = 0; i < unit.results().size(); i++) {
            Result result = unit.results().get(i);
            String id = unit.name() + "/" + unit.verification().grounds().questionOf(i, result);
            rules.add(object(
                    "id", id,
                    "shortDescription", message(result.getText()),
                    "fullDescription",
                            message(Optional.ofNullable(result.getDescription()).orElse(result.getText())),
                    "properties", object("verdict", result.getVerdict().getLiteral(), "checked", result.isChecked())));
            if (result.getVerdict() != Verdict.HOLDS) {
                finding(id, result, unit);
            }
            result.getWarnings()
                    .forEach(warning -> results.add(result(
                            id,
                            "warning",
                            result.getName() + ": " + warning.getMessage(),
                            Stream.ofNullable(result.getSource()))));
        }
    }

    private void gaps(String id, List<Mutant> mutants) {
        rules.add(object("id", id, "shortDescription", message("Some requirement notices each planted fault")));
        mutants.stream()
                .filter(mutant -> mutant.fate() == Mutant.Fate.UNNOTICED)
                .forEach(mutant -> results.add(result(
                        id, "note", "No requirement notices if " + mutant.change() + ".", Stream.of(mutant.source()))));
    }

    /** It stands at the instruction that goes wrong, or else at the requirement. */
    private void finding(String id, Result result, Findings.Unit unit) {
        String stepName = unit.verification().report().getStepName();
        Optional<Replay> run = Optional.ofNullable(result.getTrace()).map(unit.verification()::replay);
        List<Milestones.Milestone> path = run.map(Milestones::of).orElse(List.of());
        Stream<Span> culprit = path.stream()
                .filter(Milestones.Milestone::violation)
                .map(wrong -> wrong.stop().source());
        Map<String, Object> finding = result(
                id,
                result.getVerdict() == Verdict.VIOLATED ? "error" : "warning",
                Narration.finding(result, stepName) + " It asks: "
                        + Optional.ofNullable(result.getDescription()).orElse(result.getText()),
                Stream.concat(culprit, Stream.ofNullable(result.getSource())));
        List<Map<String, Object>> related =
                locations(Stream.concat(Stream.ofNullable(result.getSource()), result.getRelated().stream()));
        finding.putAll(object("relatedLocations", related));
        if (!path.isEmpty()) {
            List<Map<String, Object>> flow = IntStream.range(0, path.size())
                    .mapToObj(i -> flowStep(path, i, run.orElseThrow(), stepName))
                    .toList();
            finding.put("codeFlows", List.of(object("threadFlows", List.of(object("locations", flow)))));
        }
        if (result.getWaiver() != null) {
            finding.put(
                    "suppressions",
                    List.of(object("kind", "external", "status", "accepted", "justification", result.getWaiver())));
        }
        results.add(finding);
    }

    private Map<String, Object> result(String id, String level, String text, Stream<Span> places) {
        List<Map<String, Object>> locations = locations(places);
        if (locations.isEmpty()) {
            locations = dossier.origin().hashes().keySet().stream()
                    .map(file -> object("physicalLocation", object("artifactLocation", artifact(file))))
                    .toList();
        }
        return object(
                "ruleId",
                id,
                "level",
                level,
                "message",
                message(text),
                "locations",
                locations.stream().limit(1).toList());
    }

    /** The first instruction of each step also tells the inputs. */
    private Map<String, Object> flowStep(List<Milestones.Milestone> path, int index, Replay run, String stepName) {
        Milestones.Milestone milestone = path.get(index);
        boolean first = index == 0 || path.get(index - 1).step() != milestone.step();
        String inputs = first ? inputs(run, milestone.step()) : "";
        Map<String, Object> location = locations(Stream.of(milestone.stop().source())).stream()
                .findFirst()
                .orElseGet(() -> object());
        location.put(
                "message",
                message(stepName + " " + (milestone.step() + 1) + (inputs.isEmpty() ? "" : " (" + inputs + ")") + ": "
                        + milestone.effect()));
        return object(
                "location",
                location,
                "executionOrder",
                index,
                "nestingLevel",
                milestone.stop().calls().size(),
                "importance",
                milestone.violation() ? "essential" : "important");
    }

    private static String inputs(Replay run, int step) {
        List<Signal> signals = run.signals();
        List<Value> values = run.values(step);
        return IntStream.range(0, signals.size())
                .filter(i -> signals.get(i).relevant() && signals.get(i).direction() == Signal.Direction.INPUT)
                .limit(MOST_INPUTS)
                .mapToObj(i -> signals.get(i).name() + " = " + values.get(i))
                .collect(Collectors.joining(", "));
    }

    /** A formula on the command line is in no file. */
    private List<Map<String, Object>> locations(Stream<Span> spans) {
        return spans.filter(span -> dossier.origin().hashes().containsKey(span.file()))
                .map(span -> object(
                        "physicalLocation",
                        object(
                                "artifactLocation",
                                artifact(span.file()),
                                "region",
                                object("startLine", span.line(), "startColumn", span.column()))))
                .distinct()
                .toList();
    }

    private static Map<String, Object> artifact(String file) {
        Path path = Path.of(file).normalize();
        if (path.isAbsolute()) {
            return object("uri", path.toUri().toASCIIString());
        }
        try {
            // Behind a slash, a colon cannot be taken for the end of a scheme.
            String rooted =
                    new URI(null, null, "/" + path.toString().replace(File.separatorChar, '/'), null).toASCIIString();
            return object("uri", rooted.substring(1).replace(":", "%3A"));
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }

    /** In a message, [text](target) would be a link. */
    private static Map<String, Object> message(String text) {
        return object("text", text.contains("](") ? text.replace("[", "\\[").replace("]", "\\]") : text);
    }

    /** Takes names and values in turn, and leaves out the empty lists. */
    private static Map<String, Object> object(Object... pairs) {
        Map<String, Object> members = new LinkedHashMap<>();
        for (int i = 0; i < pairs.length; i += 2) {
            if (!(pairs[i + 1] instanceof List<?> list && list.isEmpty())) {
                members.put(pairs[i].toString(), pairs[i + 1]);
            }
        }
        return members;
    }
}

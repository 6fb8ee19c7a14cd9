package org.tactus.report.stored;

import static org.tactus.report.stored.EvidenceJson.objects;
import static org.tactus.report.stored.EvidenceJson.strings;
import static org.tactus.report.stored.OriginJson.optional;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.apache.commons.io.input.XmlStreamReader;
import org.eclipse.jdt.annotation.Nullable;
import org.tactus.model.Diagnostic;
import org.tactus.model.InputException;
import org.tactus.model.Span;
import org.tactus.model.requirement.Kind;
import org.tactus.model.result.Counter;
import org.tactus.model.result.Report;
import org.tactus.model.result.Result;
import org.tactus.model.result.ResultFactory;
import org.tactus.model.result.Verdict;
import org.tactus.model.result.Warning;
import org.tactus.model.trace.Trace;
import org.tactus.report.JsonReport;
import org.tactus.report.Origin;
import org.tactus.report.WholeFile;
import org.tactus.verifier.Evidence;
import org.tactus.verifier.Mutant;

/** A JSON report, read back. Its files are looked for from the current folder, or else from the report's or one above it. */
public final class StoredReport {
    /**
     * @param head a report without results
     * @param shared the evidence that all its verdicts need
     */
    record Unit(
            String name,
            Report head,
            List<String> questions,
            Map<String, String> assumptions,
            Map<String, Evidence> shared,
            List<Answer> answers,
            Optional<List<Mutant>> mutants) {
        Map<String, Evidence> evidence() {
            Map<String, Evidence> all = new LinkedHashMap<>(shared);
            answers.forEach(answer -> all.put(answer.question, answer.evidence));
            return all;
        }
    }

    /** @param json all that the report says of it */
    record Answer(String question, Result result, Optional<String> words, Evidence evidence, JsonObject json) {}

    final Path file;
    final JsonObject json;
    final Origin origin;
    final List<Unit> units;
    final List<Diagnostic> errors;
    final List<String> unspecified;

    private final Path base;

    private StoredReport(Path file, JsonObject json) {
        this.file = file;
        this.json = json;
        List<String> named = strings(json, "paths");
        base = baseOf(
                file,
                objects(json, "sources")
                        .map(source -> source.get("file").getAsString())
                        .toList());
        origin = OriginJson.read(json, base);
        Map<String, List<Answer>> answers = objects(json, "results")
                .collect(Collectors.groupingBy(
                        result -> result.get("unit").getAsString(),
                        Collectors.mapping(this::answer, Collectors.toList())));
        units = objects(json, "units").map(unit -> unit(unit, answers)).toList();
        if (units.isEmpty()
                || named.isEmpty()
                || !units.stream().map(Unit::name).toList().containsAll(answers.keySet())) {
            throw new JsonParseException("a result is of no unit");
        }
        errors = objects(json, "errors")
                .map(error -> Diagnostic.error(
                        span(error.get("source")),
                        error.get("code").getAsString(),
                        error.get("message").getAsString()))
                .toList();
        unspecified = strings(json, "unspecified");
    }

    /** The first folder that has the most of the sources. The paths would not tell, since "." is in every folder. */
    private static Path baseOf(Path report, List<String> sources) {

        Path best = Path.of("");
        long most = countIn(best, sources);
        for (Path folder = report.toAbsolutePath().normalize().getParent();
                folder != null && most < sources.size();
                folder = folder.getParent()) {
            long count = countIn(folder, sources);
            if (count > most) {
                most = count;
                best = report.isAbsolute()
                        ? folder
                        : Path.of("").toAbsolutePath().relativize(folder);
            }
        }
        return best;
    }

    private static long countIn(Path folder, List<String> files) {
        return files.stream().map(folder::resolve).filter(Files::exists).count();
    }

    /** A byte order mark is obeyed, since PowerShell saves a program's output as UTF-16. */
    public static StoredReport read(Path file) {
        Span start = new Span(file.toString(), 0, 0, 1, 1);
        if (Files.isDirectory(file)) {
            throw new InputException(start, "unreadable", "this is a folder; name a JSON report");
        }
        try (Reader text = XmlStreamReader.builder()
                .setInputStream(Files.newInputStream(file))
                .setCharset(StandardCharsets.UTF_8)
                .get()) {
            JsonObject json = JsonParser.parseReader(text).getAsJsonObject();
            if (json.get("formatVersion").getAsInt() > JsonReport.FORMAT_VERSION) {
                throw new InputException(start, "report", "this report is from a later release of Tactus");
            }
            return new StoredReport(file, json);
        } catch (IOException e) {
            throw new InputException(start, "unreadable", "it cannot be read: " + WholeFile.cause(e));
        } catch (InputException e) {
            throw new InputException(start, "report", e.diagnostics().get(0).message());
        } catch (RuntimeException e) {
            throw new InputException(
                    start, "report", "this is damaged, or is no report from tactus verify --format json");
        }
    }

    private Unit unit(JsonObject json, Map<String, List<Answer>> answers) {
        Report head = ResultFactory.eINSTANCE.createReport();
        head.setUnit(json.get("unit").getAsString());
        head.setStepName(json.get("stepName").getAsString());
        optional(json, "cycleTime").ifPresent(head::setCycleTime);
        head.getInputs().addAll(strings(json, "inputs"));
        head.getWarnings().addAll(strings(json, "warnings"));
        head.getNotes().addAll(strings(json, "notes"));
        Map<String, String> assumptions = new LinkedHashMap<>();
        json.getAsJsonObject("assumptions").asMap().forEach((name, text) -> assumptions.put(name, text.getAsString()));
        String name = json.get("name").getAsString();
        return new Unit(
                name,
                head,
                strings(json, "questions"),
                assumptions,
                EvidenceJson.byQuestion(json.getAsJsonObject("evidence")),
                answers.getOrDefault(name, List.of()),
                json.has("mutants")
                        ? Optional.of(objects(json, "mutants").map(this::mutant).toList())
                        : Optional.empty());
    }

    private Mutant mutant(JsonObject json) {
        return new Mutant(
                Objects.requireNonNull(span(json.get("source"))),
                json.get("change").getAsString(),
                Mutant.Fate.valueOf(json.get("fate").getAsString().toUpperCase(Locale.ROOT)),
                optional(json, "noticedBy"));
    }

    private Answer answer(JsonObject json) {
        Result result = ResultFactory.eINSTANCE.createResult();
        result.setName(json.get("name").getAsString());
        result.setKind(Objects.requireNonNull(Kind.get(json.get("kind").getAsString())));
        result.setText(json.get("text").getAsString());
        optional(json, "description").ifPresent(result::setDescription);
        result.setSource(span(json.get("source")));
        result.setVerdict(Objects.requireNonNull(Verdict.get(json.get("verdict").getAsString())));
        optional(json, "reason").ifPresent(result::setReason);
        optional(json, "engine").ifPresent(result::setEngine);
        if (json.has("waiver")) {
            optional(json, "waiver").ifPresent(result::setWaiver);
        }
        result.setChecked(json.get("checked").getAsBoolean());
        result.getAssumptions().addAll(strings(json, "assumptions"));
        objects(json, "warnings").forEach(each -> {
            Warning warning = ResultFactory.eINSTANCE.createWarning();
            warning.setMessage(each.get("message").getAsString());
            warning.setTrace(trace(each.get("trace")));
            result.getWarnings().add(warning);
        });
        objects(json, "related").forEach(each -> result.getRelated().add(span(each)));
        result.setTrace(trace(json.get("trace")));
        result.setWitness(trace(json.get("witness")));
        result.setFailedInduction(trace(json.get("failedInduction")));
        result.getInvariant().addAll(strings(json, "invariant"));
        json.getAsJsonObject("statistics").asMap().forEach((name, value) -> count(name, value, result));
        return new Answer(
                json.get("question").getAsString(),
                result,
                optional(json, "words"),
                EvidenceJson.evidence(json.getAsJsonObject("evidence")),
                json);
    }

    private static void count(String name, JsonElement value, Result result) {
        if (name.equals("seconds")) {
            result.setSeconds(value.getAsDouble());
        } else {
            Counter counter = ResultFactory.eINSTANCE.createCounter();
            counter.setName(name);
            counter.setValue(value.getAsLong());
            result.getCounters().add(counter);
        }
    }

    private static @Nullable Trace trace(JsonElement element) {
        if (element.isJsonNull()) {
            return null;
        }
        JsonObject json = element.getAsJsonObject();
        Trace trace = EvidenceJson.trace(json.getAsJsonObject("run"));
        trace.setShortest(json.has("shortest") && json.get("shortest").getAsBoolean());
        return trace;
    }

    private @Nullable Span span(JsonElement element) {
        if (element.isJsonNull()) {
            return null;
        }
        JsonObject json = element.getAsJsonObject();
        return new Span(
                base.resolve(json.get("file").getAsString()).toString(),
                json.get("offset").getAsInt(),
                json.get("length").getAsInt(),
                json.get("line").getAsInt(),
                json.get("column").getAsInt());
    }

    InputException refusal(String message) {
        return new InputException(new Span(file.toString(), 0, 0, 1, 1), "report", message);
    }
}

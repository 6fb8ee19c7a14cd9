package org.tactus.report;

import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.eclipse.jdt.annotation.Nullable;
import org.tactus.model.Diagnostic;
import org.tactus.model.Span;
import org.tactus.model.result.Counter;
import org.tactus.model.result.Report;
import org.tactus.model.result.Result;
import org.tactus.model.result.Warning;
import org.tactus.model.trace.Trace;
import org.tactus.report.stored.EvidenceJson;
import org.tactus.report.stored.OriginJson;
import org.tactus.verifier.Evidence;
import org.tactus.verifier.Findings;
import org.tactus.verifier.Grounds;
import org.tactus.verifier.Monitor;
import org.tactus.verifier.Mutant;
import org.tactus.verifier.Position;
import org.tactus.verifier.Replay;
import org.tactus.verifier.Signal;
import org.tactus.verifier.Stop;
import org.tactus.verifier.Subformula;
import org.tactus.verifier.Truth;
import org.tactus.verifier.Turn;
import org.tactus.verifier.Value;
import org.tactus.verifier.Verification;

/** A report for programs. Fields may be added, but none is removed or changes its meaning within a format version. */
public final class JsonReport {
    public static final int FORMAT_VERSION = 1;

    private static final long MOST_INTERNAL_VALUES = 200_000;

    private final Verification verification;
    private final JsonWriter json;
    private final Monitor monitor;

    private interface Writing {
        void into(JsonWriter json) throws IOException;
    }

    private JsonReport(Verification verification, JsonWriter json, Monitor monitor) {
        this.monitor = monitor;
        this.verification = verification;
        this.json = json;
    }

    public static String of(Verification verification) {
        return of(new Dossier(Origin.UNKNOWN, Findings.of(verification)));
    }

    static String of(Dossier dossier) {
        return text(json -> whole(dossier, json));
    }

    /** Only the array that a report has as the steps of this run. */
    public static String stepsOf(Verification verification, Trace trace) {
        return text(json -> new JsonReport(verification, json, Monitor.SILENT).steps(verification.replay(trace)));
    }

    private static String text(Writing writing) {
        StringWriter text = new StringWriter();
        JsonWriter json = new JsonWriter(text);
        json.setIndent("  ");
        try {
            writing.into(json);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text + "\n";
    }

    private static void whole(Dossier dossier, JsonWriter json) throws IOException {
        Findings findings = dossier.findings();
        List<Report> reports = findings.units().stream()
                .map(unit -> unit.verification().report())
                .toList();
        json.beginObject();
        json.name("formatVersion").value(FORMAT_VERSION);
        json.name("unit").value(reports.size() == 1 ? reports.get(0).getUnit() : null);
        json.name("cycleTime").value(reports.size() == 1 ? reports.get(0).getCycleTime() : null);
        strings(
                json,
                "warnings",
                reports.stream()
                        .flatMap(each -> each.getWarnings().stream())
                        .distinct()
                        .toList());
        strings(
                json,
                "notes",
                reports.stream()
                        .flatMap(each -> each.getNotes().stream())
                        .distinct()
                        .toList());
        json.name("results").beginArray();
        for (Findings.Unit unit : findings.units()) {
            for (int i = 0; i < unit.results().size(); i++) {
                new JsonReport(unit.verification(), json, dossier.monitor()).result(unit, i);
            }
        }
        json.endArray().name("units").beginArray();
        for (Findings.Unit unit : findings.units()) {
            new JsonReport(unit.verification(), json, dossier.monitor()).unit(unit);
        }
        json.endArray().name("errors").beginArray();
        for (Diagnostic error : findings.errors()) {
            json.beginObject().name("code").value(error.code()).name("message").value(error.message());
            position(json.name("source"), error.source());
            json.endObject();
        }
        strings(json.endArray(), "unspecified", findings.unspecified());
        OriginJson.write(dossier.origin(), json);
        json.endObject();
    }

    private void unit(Findings.Unit unit) throws IOException {
        Report report = verification.report();
        Grounds grounds = verification.grounds();
        json.beginObject().name("name").value(unit.name());
        json.name("unit").value(report.getUnit());
        json.name("stepName").value(report.getStepName());
        json.name("cycleTime").value(report.getCycleTime());
        strings("inputs", report.getInputs());
        strings("warnings", report.getWarnings());
        strings("notes", report.getNotes());
        json.name("assumptions").beginObject();
        for (Map.Entry<String, String> assumption : grounds.assumptions().entrySet()) {
            json.name(assumption.getKey()).value(assumption.getValue());
        }
        json.endObject();
        strings("questions", grounds.questions());
        Map<String, Evidence> shared = new LinkedHashMap<>(grounds.evidence());
        grounds.questions().forEach(shared::remove);
        shared.keySet().removeIf(key -> key.startsWith(Grounds.TRIGGER));
        EvidenceJson.write(shared, json.name("evidence"));
        if (unit.mutants().isPresent()) {
            mutants(unit.mutants().get());
        }
        json.endObject();
    }

    private void mutants(List<Mutant> mutants) throws IOException {
        json.name("mutants").beginArray();
        for (Mutant mutant : mutants) {
            json.beginObject();
            position("source", mutant.source());
            json.name("change").value(mutant.change());
            json.name("fate").value(mutant.fate().name().toLowerCase(Locale.ROOT));
            json.name("noticedBy")
                    .value(mutant.noticedBy().isPresent() ? mutant.noticedBy().get() : null)
                    .endObject();
        }
        json.endArray();
    }

    private void result(Findings.Unit unit, int index) throws IOException {
        Report report = verification.report();
        Result result = unit.results().get(index);
        Grounds grounds = verification.grounds();
        String question = grounds.questionOf(index, result);
        json.beginObject();
        json.name("name").value(result.getName());
        json.name("kind").value(result.getKind().getLiteral());
        json.name("text").value(result.getText());
        json.name("description").value(result.getDescription());
        json.name("words").value(grounds.words().get(question));
        json.name("unit").value(unit.name());
        json.name("question").value(question);
        position("source", result.getSource());
        json.name("verdict").value(result.getVerdict().getLiteral());
        json.name("reason").value(result.getReason());
        json.name("waiver").value(result.getWaiver());
        json.name("engine").value(result.getEngine());
        json.name("checked").value(result.isChecked());
        strings("inputs", report.getInputs());
        strings("assumptions", result.getAssumptions());
        json.name("warnings").beginArray();
        for (Warning warning : result.getWarnings()) {
            json.beginObject().name("message").value(warning.getMessage());
            trace("trace", warning.getTrace());
            json.endObject();
        }
        json.endArray();
        json.name("related").beginArray();
        for (Span span : result.getRelated()) {
            position(json, span);
        }
        json.endArray();
        trace("trace", result.getTrace());
        trace("witness", result.getWitness());
        failedInduction(result.getFailedInduction());
        strings("invariant", result.getInvariant());
        EvidenceJson.write(grounds.evidenceFor(question), json.name("evidence"));
        json.name("statistics").beginObject();
        json.name("seconds").value(Math.round(result.getSeconds() * 1000) / 1000.0);
        for (Counter counter : result.getCounters()) {
            json.name(counter.getName()).value(counter.getValue());
        }
        json.endObject().endObject();
    }

    private void trace(String name, @Nullable Trace trace) throws IOException {
        json.name(name);
        if (trace == null) {
            json.nullValue();
            return;
        }
        Replay replay = verification.replay(trace);
        json.beginObject().name("steps");
        steps(replay);
        EvidenceJson.write(trace, json.name("run"));
        schedule(replay);
        json.name("loop").value(trace.getLoop());
        json.name("shortest").value(trace.isShortest());
        subformulas(replay);
        json.name("why").beginArray();
        for (Explanation.Line line : Explanation.of(replay, monitor)) {
            json.beginObject()
                    .name("depth")
                    .value(line.depth())
                    .name("text")
                    .value(line.reason().text());
            Optional<Span> source = line.reason().source();
            position("source", source.isPresent() ? source.get() : null);
            json.endObject();
        }
        json.endArray();
        Position end = replay.violation();
        List<Stop> stops = replay.stops(end.step());
        position("source", stops.isEmpty() ? null : stops.get(end.stop()).source());
        json.endObject();
    }

    private void schedule(Replay replay) throws IOException {
        if (replay.tasks().isEmpty()) {
            return;
        }
        json.name("schedule").beginArray();
        for (int step = 0; step < replay.steps(); step++) {
            json.beginArray();
            for (Turn turn : replay.turns(step)) {
                turn(turn);
            }
            json.endArray();
        }
        json.endArray();
    }

    private void turn(Turn turn) throws IOException {
        json.beginObject().name("task").value(turn.task());
        json.name("milliseconds").value(turn.time()).name("starts").value(turn.starts());
        json.name("preemptedBefore");
        if (turn.preemption().isEmpty()) {
            json.nullValue();
        } else {
            Turn.Preemption point = turn.preemption().get();
            json.beginObject().name("access").value(point.write() ? "write" : "read");
            json.name("variable").value(point.variable());
            position("source", point.source());
            json.endObject();
        }
        json.endObject();
    }

    private void failedInduction(@Nullable Trace path) throws IOException {
        json.name("failedInduction");
        if (path == null) {
            json.nullValue();
        } else {
            json.beginObject().name("possiblyUnreachable").value(true).name("steps");
            steps(verification.replay(path));
            EvidenceJson.write(path, json.name("run"));
            json.endObject();
        }
    }

    /** A character for each step keeps a long run small. */
    private void subformulas(Replay replay) throws IOException {
        json.name("subformulas").beginArray();
        for (Subformula part : replay.subformulas()) {
            json.beginObject().name("depth").value(part.depth()).name("text").value(part.text());
            json.name("truth")
                    .value(part.rounds().get(0).stream().map(JsonReport::letter).collect(Collectors.joining()));
            json.endObject();
        }
        json.endArray();
    }

    private static String letter(Truth truth) {
        return switch (truth) {
            case FALSE -> "0";
            case OPEN -> "?";
            case TRUE -> "1";
        };
    }

    /** The first step and the inputs determine the rest, so a very large run can do without its later internals. */
    private void steps(Replay replay) throws IOException {
        List<Signal> signals = replay.signals();
        boolean small = signals.stream().filter(Signal::relevant).count() * replay.steps() <= MOST_INTERNAL_VALUES;
        json.beginArray();
        for (int step = 0; step < replay.steps(); step++) {
            List<Value> values = replay.values(step);
            json.beginObject();
            for (int i = 0; i < signals.size(); i++) {
                Signal signal = signals.get(i);
                if (signal.direction() != Signal.Direction.INTERNAL || signal.relevant() && (small || step == 0)) {
                    json.name(signal.name());
                    value(values.get(i));
                }
            }
            json.endObject();
        }
        json.endArray();
    }

    private void value(Value value) throws IOException {
        switch (value.notation()) {
            case BOOLEAN -> json.value(value.number().signum() != 0);
            case INTEGER, BITS -> json.value(value.number());
            case REAL, LONG_REAL -> real(value);
            default -> json.value(value.text());
        }
    }

    /** JSON has no number for NaN and the infinities. */
    private void real(Value value) throws IOException {
        if (Double.isFinite(value.magnitude())) {
            json.jsonValue(value.text());
        } else {
            json.value(value.text());
        }
    }

    private void position(String name, @Nullable Span span) throws IOException {
        position(json.name(name), span);
    }

    private static void position(JsonWriter json, @Nullable Span span) throws IOException {
        if (span == null) {
            json.nullValue();
        } else {
            json.beginObject().name("file").value(span.file());
            json.name("line").value(span.line()).name("column").value(span.column());
            json.name("offset").value(span.offset()).name("length").value(span.length());
            json.endObject();
        }
    }

    private void strings(String name, List<String> values) throws IOException {
        strings(json, name, values);
    }

    private static void strings(JsonWriter json, String name, List<String> values) throws IOException {
        json.name(name).beginArray();
        for (String value : values) {
            json.value(value);
        }
        json.endArray();
    }
}

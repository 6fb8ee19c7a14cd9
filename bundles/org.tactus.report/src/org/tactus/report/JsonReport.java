package org.tactus.report;

import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.eclipse.jdt.annotation.Nullable;
import org.tactus.model.Span;
import org.tactus.model.result.Counter;
import org.tactus.model.result.Report;
import org.tactus.model.result.Result;
import org.tactus.model.result.Warning;
import org.tactus.model.trace.Trace;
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
    private static final int FORMAT_VERSION = 1;
    private static final long MOST_INTERNAL_VALUES = 200_000;

    private final Verification verification;
    private final JsonWriter json;

    private JsonReport(Verification verification, Writer out) {
        this.verification = verification;
        json = new JsonWriter(out);
        json.setIndent("  ");
    }

    public static String of(Verification verification) {
        StringWriter text = new StringWriter();
        try {
            new JsonReport(verification, text).report(verification.report());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text + "\n";
    }

    private void report(Report report) throws IOException {
        json.beginObject();
        json.name("formatVersion").value(FORMAT_VERSION);
        json.name("unit").value(report.getUnit());
        json.name("cycleTime").value(report.getCycleTime());
        strings("warnings", report.getWarnings());
        strings("notes", report.getNotes());
        json.name("results").beginArray();
        for (Result result : report.getResults()) {
            result(result, report);
        }
        json.endArray().endObject();
    }

    private void result(Result result, Report report) throws IOException {
        json.beginObject();
        json.name("name").value(result.getName());
        json.name("kind").value(result.getKind().getLiteral());
        json.name("text").value(result.getText());
        json.name("description").value(result.getDescription());
        position("source", result.getSource());
        json.name("verdict").value(result.getVerdict().getLiteral());
        json.name("reason").value(result.getReason());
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
            position(span);
        }
        json.endArray();
        trace("trace", result.getTrace());
        trace("witness", result.getWitness());
        failedInduction(result.getFailedInduction());
        strings("invariant", result.getInvariant());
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
        json.beginObject();
        steps(replay);
        schedule(replay);
        json.name("loop").value(trace.getLoop());
        json.name("shortest").value(trace.isShortest());
        subformulas(replay);
        json.name("why").beginArray();
        for (Explanation.Line line : Explanation.of(replay)) {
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
            json.beginObject().name("possiblyUnreachable").value(true);
            steps(verification.replay(path));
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
        json.name("steps").beginArray();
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
        json.name(name);
        position(span);
    }

    private void position(@Nullable Span span) throws IOException {
        if (span == null) {
            json.nullValue();
        } else {
            json.beginObject().name("file").value(span.file());
            json.name("line").value(span.line()).name("column").value(span.column());
            json.endObject();
        }
    }

    private void strings(String name, List<String> values) throws IOException {
        json.name(name).beginArray();
        for (String value : values) {
            json.value(value);
        }
        json.endArray();
    }
}

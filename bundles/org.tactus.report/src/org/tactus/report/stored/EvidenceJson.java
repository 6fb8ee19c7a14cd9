package org.tactus.report.stored;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.math.BigInteger;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tactus.model.trace.Step;
import org.tactus.model.trace.Trace;
import org.tactus.model.trace.TraceFactory;
import org.tactus.verifier.Evidence;

/** Evidence as JSON, and back. A row of numbers is one string, since there are many. Reading throws on any other shape. */
public final class EvidenceJson {
    private EvidenceJson() {}

    public static void write(Map<String, Evidence> byQuestion, JsonWriter json) throws IOException {
        json.beginObject();
        for (Map.Entry<String, Evidence> entry : byQuestion.entrySet()) {
            write(entry.getValue(), json.name(entry.getKey()));
        }
        json.endObject();
    }

    public static void write(Evidence evidence, JsonWriter json) throws IOException {
        json.beginObject().name("proofs").beginArray();
        for (Evidence.Proof proof : evidence.proofs()) {
            json.beginObject().name("engine").value(proof.engine());
            strings(proof.bits(), json.name("bits"));
            json.name("gates").value(row(IntStream.of(proof.gates()).boxed()));
            json.name("invariant").value(proof.invariant());
            json.name("depth").value(proof.depth());
            json.name("simplePaths").value(proof.simplePaths()).endObject();
        }
        json.endArray().name("runs").beginArray();
        for (Evidence.Run run : evidence.runs()) {
            json.beginObject().name("engine").value(run.engine());
            write(run.trace(), json.name("run"));
            json.endObject();
        }
        json.endArray().endObject();
    }

    /** Only what the interpreter needs to repeat it. */
    public static void write(Trace trace, JsonWriter json) throws IOException {
        json.beginObject();
        strings(trace.getInputs(), json.name("inputs"));
        strings(rows(trace, Step::getInputs), json.name("values"));
        strings(rows(trace, Step::getChoices), json.name("choices"));
        json.name("loop").value(trace.getLoop());
        strings(trace.getRelevant(), json.name("relevant"));
        json.endObject();
    }

    private static List<String> rows(Trace trace, Function<Step, List<BigInteger>> part) {
        return trace.getSteps().stream()
                .map(step -> row(part.apply(step).stream()))
                .toList();
    }

    private static String row(Stream<? extends Number> numbers) {
        return numbers.map(Object::toString).collect(Collectors.joining(" "));
    }

    /** On one line. */
    private static void strings(List<String> texts, JsonWriter json) throws IOException {
        JsonArray array = new JsonArray();
        texts.forEach(array::add);
        json.jsonValue(array.toString());
    }

    static Map<String, Evidence> byQuestion(JsonObject json) {
        Map<String, Evidence> all = new LinkedHashMap<>();
        json.entrySet()
                .forEach(entry ->
                        all.put(entry.getKey(), evidence(entry.getValue().getAsJsonObject())));
        return all;
    }

    static Evidence evidence(JsonObject json) {
        return new Evidence(
                objects(json, "proofs").map(EvidenceJson::proof).toList(),
                objects(json, "runs")
                        .map(run ->
                                new Evidence.Run(run.get("engine").getAsString(), trace(run.getAsJsonObject("run"))))
                        .toList());
    }

    private static Evidence.Proof proof(JsonObject json) {
        return new Evidence.Proof(
                json.get("engine").getAsString(),
                strings(json, "bits"),
                words(json.get("gates").getAsString())
                        .mapToInt(Integer::parseInt)
                        .toArray(),
                json.get("invariant").getAsInt(),
                json.get("depth").getAsInt(),
                json.get("simplePaths").getAsBoolean());
    }

    static Trace trace(JsonObject json) {
        Trace trace = TraceFactory.eINSTANCE.createTrace();
        trace.getInputs().addAll(strings(json, "inputs"));
        trace.getRelevant().addAll(strings(json, "relevant"));
        List<String> values = strings(json, "values");
        List<String> choices = strings(json, "choices");
        for (int i = 0; i < values.size(); i++) {
            Step step = TraceFactory.eINSTANCE.createStep();
            words(values.get(i)).map(BigInteger::new).forEach(step.getInputs()::add);
            words(choices.get(i)).map(BigInteger::new).forEach(step.getChoices()::add);
            if (step.getInputs().size() != trace.getInputs().size()) {
                throw new JsonParseException("a step has not one value for each input");
            }
            trace.getSteps().add(step);
        }
        int loop = json.get("loop").isJsonNull() ? 0 : json.get("loop").getAsInt();
        if (loop < 0 || loop >= values.size()) {
            throw new JsonParseException("a run is empty, or its loop lies outside it");
        }
        trace.setLoop(json.get("loop").isJsonNull() ? null : loop);
        return trace;
    }

    private static Stream<String> words(String row) {
        return row.isEmpty() ? Stream.empty() : Stream.of(row.split(" "));
    }

    static Stream<JsonObject> objects(JsonObject json, String name) {
        return json.getAsJsonArray(name).asList().stream().map(JsonElement::getAsJsonObject);
    }

    static List<String> strings(JsonObject json, String name) {
        return json.getAsJsonArray(name).asList().stream()
                .map(JsonElement::getAsString)
                .toList();
    }
}

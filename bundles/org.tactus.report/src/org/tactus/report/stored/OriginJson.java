package org.tactus.report.stored;

import static org.tactus.report.stored.EvidenceJson.objects;
import static org.tactus.report.stored.EvidenceJson.strings;

import com.google.gson.JsonObject;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.tactus.report.Origin;
import org.tactus.verifier.Options;
import org.tactus.verifier.Shard;

/** The head of a JSON report, and back. */
public final class OriginJson {
    private OriginJson() {}

    public static void write(Origin origin, JsonWriter json) throws IOException {
        json.name("version").value(origin.version());
        json.name("started")
                .value(origin.started().truncatedTo(ChronoUnit.SECONDS).toString());
        json.name("subject").value(origin.subject().name().toLowerCase(Locale.ROOT));
        write(origin.paths(), json.name("paths"));
        json.name("shard").value(origin.shard().toString());
        json.name("sources").beginArray();
        for (Map.Entry<String, String> file : origin.hashes().entrySet()) {
            json.beginObject().name("file").value(file.getKey());
            json.name("sha256").value(file.getValue()).endObject();
        }
        Options options = origin.options();
        json.endArray().name("options").beginObject();
        json.name("encoding").value(origin.encoding().name());
        write(options.unit(), json.name("unit"));
        write(options.cycleTime(), json.name("cycleTime"));
        write(options.specs(), json.name("specs"));
        write(options.inputs(), json.name("inputs"));
        write(options.unknown(), json.name("unknown"));
        json.name("accumulator").value(options.wideAccumulator() ? "wide" : "typed");
        json.name("restarts").value(options.restarts());
        json.name("checks").value(options.checkList());
        json.name("engine").value(options.engine());
        json.name("bound")
                .value(
                        options.bound().isPresent()
                                ? Integer.valueOf(options.bound().getAsInt())
                                : null);
        json.name("exactBound").value(options.exactBound());
        json.name("loopback").value(options.loopback());
        json.name("preemptions").value(options.preemptions());
        json.name("timeoutMilliseconds").value(options.timeout().toMillis());
        json.endObject();
    }

    private static void write(Optional<?> item, JsonWriter json) throws IOException {
        json.value(item.isPresent() ? item.get().toString() : null);
    }

    private static void write(List<?> items, JsonWriter json) throws IOException {
        json.beginArray();
        for (Object item : items) {
            json.value(item.toString());
        }
        json.endArray();
    }

    /** @param base the folder that the names of the files start from */
    static Origin read(JsonObject json, Path base) {
        Map<String, String> hashes = new LinkedHashMap<>();
        objects(json, "sources")
                .forEach(file -> hashes.put(
                        base.resolve(file.get("file").getAsString()).toString(),
                        file.get("sha256").getAsString()));
        JsonObject options = json.getAsJsonObject("options");
        return new Origin(
                json.get("version").getAsString(),
                Instant.parse(json.get("started").getAsString()),
                Origin.Subject.valueOf(json.get("subject").getAsString().toUpperCase(Locale.ROOT)),
                strings(json, "paths").stream().map(base::resolve).toList(),
                Charset.forName(options.get("encoding").getAsString()),
                options(options),
                Shard.parse(json.get("shard").getAsString()),
                hashes);
    }

    private static Options options(JsonObject json) {
        Options options = Options.DEFAULT
                .withSpecs(strings(json, "specs"))
                .withInputs(strings(json, "inputs"))
                .withUnknown(strings(json, "unknown"))
                .withAccumulator(json.get("accumulator").getAsString())
                .withRestarts(json.get("restarts").getAsBoolean())
                .withChecks(json.get("checks").getAsString())
                .withEngine(json.get("engine").getAsString())
                .withExactBound(json.get("exactBound").getAsBoolean())
                .withLoopback(json.get("loopback").getAsString())
                .withPreemptions(json.get("preemptions").getAsInt())
                .withTimeout(Duration.ofMillis(json.get("timeoutMilliseconds").getAsLong()));
        options = optional(json, "unit").map(options::withUnit).orElse(options);
        options = optional(json, "cycleTime").map(options::withCycleTime).orElse(options);
        return optional(json, "bound")
                .map(Integer::parseInt)
                .map(options::withBound)
                .orElse(options);
    }

    static Optional<String> optional(JsonObject json, String name) {
        return json.get(name).isJsonNull()
                ? Optional.empty()
                : Optional.of(json.get(name).getAsString());
    }
}

package org.tactus.report;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;
import org.tactus.model.Diagnostic;
import org.tactus.model.Span;
import org.tactus.verifier.Analysis;
import org.tactus.verifier.Finding;
import org.tactus.verifier.Range;
import org.tactus.verifier.Value;

/** An analysis of one unit for programs. Within a format version, fields are only added. */
public final class AnalysisJson {
    private static final int FORMAT_VERSION = 1;

    private AnalysisJson() {}

    public static String of(Analysis analysis) {
        Analysis.Unit unit = analysis.units().get(0);
        JsonObject json = new JsonObject();
        json.addProperty("formatVersion", FORMAT_VERSION);
        json.addProperty("unit", unit.name());
        json.add(
                "cycleTime",
                unit.cycleTime()
                        .<JsonElement>map(time -> new JsonPrimitive(time.toString()))
                        .orElse(JsonNull.INSTANCE));
        json.add("inputs", array(unit.inputs(), JsonPrimitive::new));
        json.addProperty("precision", analysis.precision().name().toLowerCase(Locale.ROOT));
        List<Diagnostic> warnings = Stream.concat(analysis.warnings().stream(), analysis.caveats().stream())
                .toList();
        json.add("warnings", array(warnings, warning -> new JsonPrimitive(warning.toString())));
        json.add("findings", array(analysis.findings(), AnalysisJson::finding));
        json.add("variables", array(unit.variables(), AnalysisJson::range));
        json.add("statements", array(analysis.statements(), AnalysisJson::statement));
        return new GsonBuilder()
                        .setPrettyPrinting()
                        .serializeNulls()
                        .disableHtmlEscaping()
                        .create()
                        .toJson(json)
                + "\n";
    }

    private static JsonElement finding(Finding finding) {
        JsonObject json = new JsonObject();
        json.addProperty("kind", finding.kind().code());
        json.add("source", position(finding.source()));
        json.addProperty("message", finding.message());
        return json;
    }

    private static JsonElement statement(Analysis.Statement statement) {
        JsonObject json = new JsonObject();
        json.add("source", position(statement.source()));
        json.add("reads", array(statement.reads(), AnalysisJson::range));
        json.add("writes", array(statement.writes(), AnalysisJson::range));
        return json;
    }

    private static JsonElement range(Range range) {
        JsonObject json = new JsonObject();
        json.addProperty("name", range.name());
        json.add("lower", value(range.lower()));
        json.add("upper", value(range.upper()));
        json.addProperty("text", range.text());
        return json;
    }

    private static JsonElement value(Value value) {
        return switch (value.notation()) {
            case BOOLEAN -> new JsonPrimitive(value.number().signum() != 0);
            case INTEGER, BITS -> new JsonPrimitive(value.number());
            case REAL, LONG_REAL ->
                Double.isFinite(value.magnitude())
                        ? new JsonPrimitive(new BigDecimal(value.text()))
                        : new JsonPrimitive(value.text());
            default -> new JsonPrimitive(value.text());
        };
    }

    private static JsonElement position(Span span) {
        JsonObject json = new JsonObject();
        json.addProperty("file", span.file());
        json.addProperty("line", span.line());
        json.addProperty("column", span.column());
        json.addProperty("length", span.length());
        return json;
    }

    private static <T> JsonArray array(List<T> items, Function<T, JsonElement> writer) {
        JsonArray json = new JsonArray();
        items.forEach(item -> json.add(writer.apply(item)));
        return json;
    }
}

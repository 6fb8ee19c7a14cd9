package org.tactus.iec.exchange;

import java.math.BigDecimal;
import java.time.Duration;
import java.time.LocalTime;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.tactus.iec.syntax.Pragmas;
import org.tactus.iec.tree.Code;

/**
 * PLCopen's TC6 XML, versions 2.0 and 2.01. It is read leniently, since editors stray from the schema, and CODESYS keeps
 * units, types and globals inside its own {@code addData}.
 */
final class PlcOpen {
    private static final Map<String, String> KINDS =
            Map.of("program", "PROGRAM", "functionblock", "FUNCTION_BLOCK", "function", "FUNCTION");

    /** Each changes what a unit means, or gives it code besides its body. */
    private static final String[] EXTRAS = {"action", "Method", "Property", "Extends"};

    private final List<Transcript> transcripts = new ArrayList<>();

    private PlcOpen() {}

    static List<Transcript> transcribe(Tag project) {
        PlcOpen reader = new PlcOpen();
        project.descendants("dataType").forEach(type -> new PlcOpenDeclarations(reader.begin(type)).dataType(type));
        project.descendants("globalVars", "pou")
                .filter(PlcOpen::isGlobalList)
                .flatMap(PlcOpen::sectionsOf)
                .forEach(reader::globalList);
        project.descendants("pou").forEach(reader::unit);
        project.descendants("configuration").forEach(reader::configuration);
        return reader.transcripts;
    }

    private Transcript begin(Tag named) {
        Transcript transcript = new Transcript(named.identifier("name").text());
        transcripts.add(transcript);
        return transcript;
    }

    /** CODESYS names its lists, and they need no VAR_EXTERNAL. */
    private static boolean isGlobalList(Tag tag) {
        return tag.name().equals("globalVars") && tag.attribute("name").isPresent();
    }

    private void globalList(Tag list) {
        Transcript out = begin(list);
        out.write(list, Pragmas.globalList(list.identifier("name").text()) + "\n");
        new PlcOpenDeclarations(out).section(list);
    }

    /** CODESYS gives all variables of a list the qualifiers of its first section, and keeps the true sections inside. */
    private static Stream<Tag> sectionsOf(Tag list) {
        return list.descendants("MixedAttrsVarList")
                .findFirst()
                .map(mixed -> mixed.children("globalVars").stream())
                .orElseGet(() -> Stream.of(list));
    }

    private void unit(Tag pou) {
        String type = pou.required("pouType").text();
        String kind = Optional.ofNullable(KINDS.get(type.toLowerCase(Locale.ROOT)))
                .orElseThrow(() -> Code.XML.at(pou.source(), "'%s' is no program, functionBlock or function", type));
        Transcript out = begin(pou);
        PlcOpenDeclarations declarations = new PlcOpenDeclarations(out);
        out.write(pou, kind + " %s", pou.identifier("name"));
        pou.child("interface").flatMap(face -> face.child("returnType")).ifPresent(result -> {
            out.write(result, " : ");
            declarations.type(result.content());
        });
        out.write(pou, "\n");
        pou.child("interface").ifPresent(declarations::sections);
        out.write(pou, "\n");
        body(pou, out);
        out.write(pou, "END_" + kind + "\n");
    }

    private static void body(Tag pou, Transcript out) {
        List<Tag> sheets = pou.children("body").stream().map(PlcOpen::sheet).toList();
        Optional<Tag> drawn =
                sheets.stream().filter(sheet -> !sheet.name().matches("ST|IL")).findFirst();
        Optional<Tag> extra = pou.descendants(EXTRAS).findFirst();
        if (drawn.isPresent()) {
            out.leaveOut(pou, drawn.get(), "a body in " + drawn.get().name());
        } else if (extra.isPresent()) {
            out.leaveOut(pou, extra.get(), Exchange.describe(extra.get(), "name"));
        } else if (sheets.stream().map(Tag::name).distinct().count() != 1) {
            out.leaveOut(pou, pou, sheets.isEmpty() ? "a body that is not in the file" : "a body in both IL and ST");
        } else {
            sheets.forEach(sheet -> out.write(sheet, "%s\n", sheet.allText()));
            sheets.stream().filter(sheet -> sheet.name().equals("IL")).forEach(sheet -> out.markAsInstructionList());
        }
    }

    /** CODESYS writes a language that the schema lacks, such as CFC, as an empty ST body with the real one beside it. */
    private static Tag sheet(Tag body) {
        Optional<Tag> standard =
                body.children().stream().filter(child -> !child.isRemark()).findFirst();
        return standard.filter(sheet -> !sheet.name().matches("ST|IL")
                        || !sheet.allText().text().isBlank())
                .or(() -> body.descendants("data")
                        .flatMap(data -> data.children().stream())
                        .findFirst())
                .orElseGet(body::content);
    }

    private void configuration(Tag configuration) {
        boolean declaresNothing = configuration
                .descendants("pouInstance", "globalVars", "pou")
                .allMatch(tag -> tag.name().equals("pou") || isGlobalList(tag));
        if (declaresNothing) {
            return;
        }
        Transcript out = begin(configuration);
        out.write(configuration, "CONFIGURATION %s\n", configuration.identifier("name"));
        globals(configuration, out);
        for (Tag resource : configuration.children("resource")) {
            out.write(resource, "RESOURCE %s ON PLC\n", resource.identifier("name"));
            globals(resource, out);
            resource.children("task").forEach(task -> task(task, out));
            resource.children("pouInstance").forEach(program -> instance(program, Optional.empty(), out));
            out.write(resource, "END_RESOURCE\n");
        }
        // They give instances addresses and initial values.
        configuration.children("configVars").stream()
                .flatMap(section -> section.children("configVariable").stream())
                .findFirst()
                .ifPresent(variable ->
                        out.write(variable, "VAR_CONFIG %s\nEND_VAR\n", variable.required("instancePathAndName")));
        out.write(configuration, "END_CONFIGURATION\n");
    }

    private static void globals(Tag owner, Transcript out) {
        owner.children("globalVars").stream()
                .filter(section -> !isGlobalList(section))
                .forEach(new PlcOpenDeclarations(out)::section);
    }

    private static void task(Tag task, Transcript out) {
        out.write(task, "    TASK %s(", task.identifier("name"));
        // CODESYS says beside the interval whether it counts.
        String kind = task.descendants("TaskSettings")
                .flatMap(settings -> settings.attribute("KindOfTask").stream())
                .map(Quote::text)
                .findFirst()
                .orElse("Cyclic");
        task.attribute("single")
                .or(() -> Optional.of(Quote.of("TRUE", task.source()))
                        .filter(event -> !kind.matches("Cyclic|Freewheeling")))
                .ifPresent(event -> out.write(task, "SINGLE := %s, ", event));
        task.attribute("interval")
                .filter(time -> kind.equals("Cyclic"))
                .ifPresent(time -> out.write(task, "INTERVAL := %s, ", interval(time, task)));
        out.write(task, "PRIORITY := %s);\n", task.required("priority"));
        task.children("pouInstance").forEach(program -> instance(program, Optional.of(task), out));
    }

    /** Editors write T#20ms, PT0.02S or 00:00:00.02. */
    private static Quote interval(Quote written, Tag task) {
        String text = written.text().strip();
        try {
            if (text.matches("PT?\\d.*[DHMS]") || text.matches("\\d\\d:\\d\\d:.*")) {
                Duration time = text.startsWith("P")
                        ? Duration.parse(text)
                        : Duration.ofNanos(LocalTime.parse(text).toNanoOfDay());
                BigDecimal milliseconds = BigDecimal.valueOf(time.toNanos(), 6).stripTrailingZeros();
                return Quote.of("T#" + milliseconds.toPlainString() + "ms", task.source());
            }
            return written;
        } catch (DateTimeParseException | ArithmeticException e) {
            throw Code.XML.at(task.source(), "the interval '%s' is no time", text);
        }
    }

    /** CODESYS leaves the type out, since a program has only one instance, of its own name. */
    private static void instance(Tag program, Optional<Tag> task, Transcript out) {
        String type = Stream.of("typeName", "type")
                .filter(key -> program.attribute(key).isPresent())
                .findFirst()
                .orElse("name");
        out.write(program, "    PROGRAM %s", program.identifier("name"));
        task.ifPresent(found -> out.write(program, " WITH %s", found.identifier("name")));
        out.write(program, " : %s;\n", program.identifier(type));
    }
}

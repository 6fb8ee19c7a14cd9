package org.tactus.iec.exchange;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** Writes the variables, types and values of PLCopen XML as IEC declarations. */
record PlcOpenDeclarations(Transcript out) {
    private static final Map<String, String> SECTIONS = Map.of(
            "localVars", "VAR",
            "tempVars", "VAR_TEMP",
            "inputVars", "VAR_INPUT",
            "outputVars", "VAR_OUTPUT",
            "inOutVars", "VAR_IN_OUT",
            "externalVars", "VAR_EXTERNAL",
            "globalVars", "VAR_GLOBAL",
            "accessVars", "VAR_ACCESS");

    /** Those among the children, in their order. */
    void sections(Tag owner) {
        owner.children().stream()
                .filter(child -> SECTIONS.containsKey(child.name()))
                .forEach(this::section);
    }

    void section(Tag section) {
        out.write(section, SECTIONS.getOrDefault(section.name(), ""));
        for (String qualifier : List.of("constant", "retain", "nonretain", "persistent")) {
            if (section.isSet(qualifier)) {
                out.write(section, " " + qualifier.toUpperCase(Locale.ROOT).replace("NON", "NON_"));
            }
        }
        out.write(section, "\n");
        section.children("variable").forEach(this::variable);
        out.write(section, "END_VAR\n");
    }

    private void variable(Tag variable) {
        out.write(variable, "    %s", variable.identifier("name"));
        variable.attribute("address").ifPresent(address -> out.write(variable, " AT %s", address));
        out.write(variable, " : ");
        type(variable.part("type").content());
        initialValue(variable);
        out.write(variable, ";");
        variable.child("documentation")
                .map(words -> words.allText().text().strip().replaceAll("\\s+", " "))
                .filter(words -> !words.isEmpty())
                .ifPresent(words -> out.write(variable, " // %s", Quote.of(words, variable.source())));
        out.write(variable, "\n");
    }

    void dataType(Tag declared) {
        out.write(declared, "TYPE %s", declared.identifier("name"));
        declared.descendants("Extends").forEach(base -> out.write(base, " EXTENDS %s", base.allText()));
        out.write(declared, " : ");
        Tag type = declared.part("baseType").content();
        type(type);
        initialValue(declared);
        out.write(declared, ";\nEND_TYPE\n");
    }

    void type(Tag type) {
        switch (type.name()) {
            case "derived" -> out.write(type, "%s", type.identifier("name"));
            case "string", "wstring" -> {
                out.write(type, type.name().toUpperCase(Locale.ROOT));
                type.attribute("length").ifPresent(length -> out.write(type, "[%s]", length));
            }
            case "array" -> {
                list(type, "ARRAY[", type.children("dimension"), this::bounds, "] OF ");
                type(type.part("baseType").content());
            }
            case "subrangeSigned", "subrangeUnsigned" -> {
                type(type.part("baseType").content());
                list(type, "(", List.of(type.part("range")), this::bounds, ")");
            }
            case "enum" -> {
                list(type, "(", type.part("values").children("value"), this::enumerator, ") ");
                type.child("baseType").ifPresent(base -> type(base.content()));
            }
            case "struct" -> {
                out.write(type, "STRUCT\n");
                type.children("variable").forEach(this::variable);
                out.write(type, "END_STRUCT");
            }
            case "pointer" -> {
                out.write(type, "POINTER TO ");
                type(type.part("baseType").content());
            }
            default -> out.write(type, type.name());
        }
    }

    private void bounds(Tag range) {
        out.write(range, "%s..%s", range.required("lower"), range.required("upper"));
    }

    private void enumerator(Tag value) {
        out.write(value, "%s", value.identifier("name"));
        value.attribute("value").ifPresent(number -> out.write(value, " := %s", number));
    }

    private void initialValue(Tag owner) {
        // An editor writes an empty value where the user has deleted one.
        owner.child("initialValue")
                .map(Tag::content)
                .filter(value -> !value.name().equals("simpleValue")
                        || value.attribute("value").isPresent())
                .ifPresent(value -> {
                    out.write(value, " := ");
                    value(value);
                });
    }

    private void value(Tag value) {
        switch (value.name()) {
            case "arrayValue" -> list(value, "[", value.children("value"), this::element, "]");
            case "structValue" -> list(value, "(", value.children("value"), this::member, ")");
            default -> out.write(value, "%s", value.required("value"));
        }
    }

    private void element(Tag element) {
        Optional<Quote> count = element.attribute("repetitionValue")
                .filter(times -> !times.text().equals("1"));
        count.ifPresent(times -> out.write(element, "%s(", times));
        value(element.content());
        count.ifPresent(times -> out.write(element, ")"));
    }

    private void member(Tag member) {
        out.write(member, "%s := ", member.identifier("member"));
        value(member.content());
    }

    private void list(Tag owner, String opening, List<Tag> items, Consumer<Tag> writer, String closing) {
        out.write(owner, opening);
        for (int index = 0; index < items.size(); index++) {
            out.write(items.get(index), index == 0 ? "" : ", ");
            writer.accept(items.get(index));
        }
        out.write(owner, closing);
    }
}

package org.tactus.iec.checking;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.tactus.iec.grammar.ast.Name;
import org.tactus.iec.grammar.ast.NamedSpec;
import org.tactus.iec.tree.DataType;
import org.tactus.iec.tree.Members;
import org.tactus.language.xtext.Spans;
import org.tactus.model.SourceFile;
import org.tactus.model.Span;

/** The interface of a missing block or function, as far as its uses show it. */
final class Sketch {
    /** A type as it would be declared. One that a literal only suggests gives way to that of a variable. */
    record Guess(String text, Optional<DataType> certain) {
        static final Guess NONE = new Guess("BOOL", Optional.empty());

        static Guess of(DataType type) {
            return Conversions.isDefinite(type)
                    ? new Guess(type.name(), Optional.of(type))
                    : new Guess(type.isReal() ? "REAL" : "DINT", Optional.empty());
        }

        /** An input must take all that it is given, and an output must fit all that takes it. */
        Guess with(Guess other, boolean input) {
            if (certain.isEmpty() || other.certain.isEmpty()) {
                return equals(NONE) || other.certain.isPresent() ? other : this;
            }
            return Conversions.accepts(certain.get(), other.certain.get()) == input ? this : other;
        }
    }

    private final Name firstUse;
    private final Map<String, String> spellings = new HashMap<>();
    private final Map<String, Guess> inputs = new LinkedHashMap<>();
    private final Map<String, Guess> outputs = new LinkedHashMap<>();
    private Optional<Guess> result = Optional.empty();

    Sketch(Name firstUse) {
        this.firstUse = firstUse;
    }

    void add(String parameter, boolean input, Guess type) {
        String key = Members.key(parameter);
        spellings.putIfAbsent(key, parameter);
        (input ? inputs : outputs).merge(key, type, (old, now) -> old.with(now, input));
    }

    void addResult(Guess type) {
        result = Optional.of(result.map(old -> old.with(type, false)).orElse(type));
    }

    /** All its positions are that of the first use. */
    SourceFile declaration() {
        String keyword = firstUse.eContainer() instanceof NamedSpec ? "FUNCTION_BLOCK" : "FUNCTION";
        outputs.keySet().removeAll(inputs.keySet());
        String text = keyword + " " + firstUse.getText()
                + result.map(type -> " : " + type.text()).orElse("") + section("VAR_INPUT", inputs)
                + section("VAR_OUTPUT", outputs) + " END_" + keyword;
        Span place = Spans.of(firstUse);
        return Spans.file(firstUse).transcript(text, (offset, length) -> place);
    }

    private String section(String keyword, Map<String, Guess> parameters) {
        return parameters.isEmpty()
                ? ""
                : parameters.entrySet().stream()
                        .map(parameter -> spellings.get(parameter.getKey()) + " : "
                                + parameter.getValue().text() + "; ")
                        .collect(Collectors.joining("", " " + keyword + " ", "END_VAR"));
    }
}

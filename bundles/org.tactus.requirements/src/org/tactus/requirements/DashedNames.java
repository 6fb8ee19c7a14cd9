package org.tactus.requirements;

import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tactus.model.SourceFile;
import org.tactus.model.program.BitVectorType;
import org.tactus.model.program.Enumerator;
import org.tactus.model.program.Program;
import org.tactus.model.program.Variable;

/** SMV lets a name have a minus in it. In a formula, such a word is one name if the model has it, and otherwise a difference. */
record DashedNames(Set<String> words) {
    static final DashedNames NONE = new DashedNames(Set.of());

    private static final Pattern WORD = Pattern.compile("(?<!\\w)[A-Za-z_](?:[\\w$#]++|-(?![->]))*+");

    /** Those in the SMV models among the files. */
    static DashedNames in(List<SourceFile> files) {
        return of(files.stream()
                .filter(file -> file.hasExtension("smv"))
                .map(file -> file.text().replaceAll("(?s)/--.*?--/|--[^\\r\\n]*", " ")));
    }

    static DashedNames in(Program program) {
        Stream<String> symbols = program.getTypes().stream()
                .flatMap(type -> type instanceof BitVectorType bits ? bits.getEnumerators().stream() : Stream.empty())
                .map(Enumerator::getName);
        return program.isInitialIsStep()
                ? of(Stream.concat(program.getVariables().stream().map(Variable::getName), symbols))
                : NONE;
    }

    private static DashedNames of(Stream<String> texts) {
        return new DashedNames(texts.flatMap(text -> WORD.matcher(text).results())
                .map(match -> match.group())
                .filter(word -> !word.matches("\\w+"))
                .collect(Collectors.toSet()));
    }

    /** The text with each of these names spelt as a plain one of the same length. */
    String disguise(String text) {
        return words.isEmpty()
                ? text
                : WORD.matcher(text)
                        .replaceAll(word -> words.contains(word.group())
                                ? "_".repeat(word.group().length())
                                : "$0");
    }
}

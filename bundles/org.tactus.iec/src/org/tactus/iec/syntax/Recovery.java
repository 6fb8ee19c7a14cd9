package org.tactus.iec.syntax;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tactus.iec.grammar.ast.Source;
import org.tactus.iec.tree.Code;
import org.tactus.iec.tree.Origin;
import org.tactus.language.xtext.Lexeme;
import org.tactus.language.xtext.Parsed;
import org.tactus.model.Diagnostic;
import org.tactus.model.SourceFile;

/**
 * Reads a file that has syntax errors. Each unit, and each declaration of a type or a global, is judged on its own. The
 * faulty ones are hidden from the parser, which moves nothing. Unlike an editor's repair, this guesses no code.
 */
final class Recovery {
    /** What starts with one of these is no part of the unit before it. */
    private static final Set<String> FOREIGN = Set.of("CLASS", "INTERFACE", "NAMESPACE", "END_NAMESPACE", "USING");

    private final SourceFile file;
    private final List<Lexeme> lexemes;
    private final Part whole;
    private final Function<List<Lexeme>, Optional<Diagnostic>> judge;
    private final List<Wreck> wrecks = new ArrayList<>();
    /** The kinds that the parser is to see in place of some lexemes' own. */
    private final Map<Lexeme, String> disguises = new HashMap<>();

    Recovery(SourceFile file) {
        this.file = file;
        lexemes = IecSyntax.PARSER.scan(file.text());
        whole = new Part(
                file,
                lexemes.stream()
                        .filter(lexeme -> !Kinds.isHidden(lexeme.kind()))
                        .toList());
        judge = IecSyntax.PARSER.judge(file);
    }

    /** Takes the parser's error. If that is a limit, or the rest does not parse either, nothing of the file can be used. */
    Salvage salvage(Diagnostic first) {
        List<Part> parts = new ArrayList<>();
        for (int start = 0;
                start < whole.size();
                start += parts.get(parts.size() - 1).size()) {
            parts.add(whole.slice(start, whole.endOfPart(start)));
        }
        Diagnostic fatal = first;
        if (!Code.LIMIT.describes(first)) {
            hideFaulty(parts);
            Parsed<Source> rest = IecSyntax.PARSER.parse(
                    file, text -> lexemes.stream().map(this::disguised).toList());
            if (rest.error().isEmpty() && !wrecks.isEmpty()) {
                return new Salvage(rest.tree(), wrecks);
            }
            fatal = rest.error().orElse(first);
        }
        for (Part part : parts) {
            lose(part, fatal, part.unit(), false);
        }
        return Salvage.nothing(
                file,
                wrecks.isEmpty() ? List.of(new Wreck(fatal, "", Optional.empty(), false, Set.of(), Set.of())) : wrecks);
    }

    private Lexeme disguised(Lexeme lexeme) {
        return new Lexeme(disguises.getOrDefault(lexeme, lexeme.kind()), lexeme.offset(), lexeme.length());
    }

    private void hideFaulty(List<Part> parts) {
        Optional<Origin> nearest =
                parts.stream().flatMap(part -> part.unit().stream()).findFirst();
        for (int index = 0; index < parts.size(); index++) {
            Part part = parts.get(index);
            nearest = part.unit().isPresent() ? part.unit() : nearest;
            Optional<Diagnostic> alone = judge.apply(part.words());
            if (alone.isPresent()) {
                // Where the end is missing, the message should name what stands there instead.
                List<Lexeme> next =
                        index + 1 < parts.size() ? parts.get(index + 1).words().subList(0, 1) : List.of();
                hide(part, judge.apply(joined(part.words(), next)).orElse(alone.get()), nearest);
            }
        }
    }

    private void hide(Part part, Diagnostic error, Optional<Origin> nearest) {
        String first = part.word(0);
        if (part.isClosedList()) {
            hideDeclarations(part);
        } else if (part.unit().isPresent()) {
            if (!hideBody(part, error)) {
                lose(part, error, part.unit(), false);
            }
        } else if (FOREIGN.contains(first) || first.startsWith("VAR_") || first.equals("TYPE")) {
            lose(part, error, Optional.empty(), false);
        } else {
            // Such as an ACTION, or code after an end that came too early.
            lose(part, error, nearest, true);
        }
    }

    /** Says whether the rest of the unit is sound. */
    private boolean hideBody(Part unit, Diagnostic error) {
        int start = unit.startOfBody().orElse(0);
        int end = unit.size() - 1;
        if (start == 0
                || unit.word(0).equals("CONFIGURATION")
                || judge.apply(joined(
                                unit.slice(0, start).words(),
                                List.of(unit.words().get(end))))
                        .isPresent()) {
            return false;
        }
        lose(unit.slice(start, end), error, unit.unit(), true);
        disguises.put(unit.words().get(start), Kinds.LEFT_OUT);
        return true;
    }

    private void hideDeclarations(Part list) {
        int start = 1;
        while (Set.of("CONSTANT", "RETAIN", "NON_RETAIN", "PERSISTENT").contains(list.word(start))) {
            start++;
        }
        boolean types = list.word(0).equals("TYPE");
        while (start < list.size() - 1) {
            Part declaration = list.slice(start, list.endOfDeclaration(start));
            List<Lexeme> opened = joined(list.words().subList(0, 1), declaration.words());
            judge.apply(joined(opened, List.of(list.words().get(list.size() - 1))))
                    .ifPresent(error -> {
                        Set<String> names = declaration.declared();
                        drop(
                                declaration,
                                new Wreck(
                                        error,
                                        declaration.text(),
                                        Optional.empty(),
                                        false,
                                        types ? names : Set.of(),
                                        types ? Set.of() : names));
                    });
            start += declaration.size();
        }
    }

    private void lose(Part part, Diagnostic error, Optional<Origin> unit, boolean keepsInterface) {
        Set<String> types = new HashSet<>(part.swallowed());
        Set<String> globals = new HashSet<>(part.globals());
        switch (part.word(0)) {
            case "TYPE" -> types.addAll(part.declared());
            case "CLASS", "INTERFACE" -> types.add(part.word(1));
            case "VAR_CONFIG", "VAR_ACCESS" ->
                IntStream.range(1, part.size()).forEach(index -> {
                    // A path starts with a program, or with a dot and a global.
                    boolean startsPath = index == 1 || Set.of(";", ":").contains(part.word(index - 1));
                    if (startsPath && part.word(index).equals(".")) {
                        globals.add(part.word(index + 1));
                    } else if (startsPath && part.word(index + 1).equals(".")) {
                        types.add(part.word(index));
                    }
                });
            default -> {}
        }
        drop(part, new Wreck(error, part.text(), unit, keepsInterface, types, globals));
    }

    private void drop(Part part, Wreck wreck) {
        part.words().forEach(word -> disguises.put(word, Kinds.COMMENT));
        wrecks.add(wreck);
    }

    private static List<Lexeme> joined(List<Lexeme> first, List<Lexeme> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}

package org.tactus.iec.syntax;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import org.tactus.language.xtext.Lexeme;

/** Turns into comments what vendors save beside the code, and what their compilers pass over. */
final class Clutter {
    /** The objects of a CoDeSys 2.3 export that are no code, each with the word that ends it. */
    private static final Map<String, String> EXPORTED = Map.of(
            "LIBRARY", "END_LIBRARY",
            "PLC_CONFIGURATION", "PLC_END",
            "RESOURCE", "END_RESOURCE",
            "VISUALISATION", "END_VISUALISATION",
            "_ALARMCONFIG", "_END_ALARMCONFIG",
            "_WORKSPACE", "_END_WORKSPACE");

    private static final Set<String> OPENERS =
            Set.of("PROGRAM", "FUNCTION", "FUNCTION_BLOCK", "CONFIGURATION", "TYPE", "VAR_GLOBAL");
    private static final Set<String> NEED_NO_SEMICOLON = Set.of(
            ";", "END_VAR", "END_PROGRAM", "END_FUNCTION", "END_FUNCTION_BLOCK", "END_RESOURCE", "END_CONFIGURATION");

    private final String text;
    private final List<Lexeme> lexemes;
    private final List<Lexeme> kept = new ArrayList<>();
    /** The ends that have been looked for in vain, so that no text is searched twice. */
    private final Set<String> absent = new HashSet<>();
    /** What ends the declaration that is open at the top level, if any. */
    private String closer = "";

    private String previous = "";

    private Clutter(String text, List<Lexeme> lexemes) {
        this.text = text;
        this.lexemes = lexemes;
    }

    static List<Lexeme> hide(String text, List<Lexeme> lexemes) {
        Clutter clutter = new Clutter(text, lexemes);
        for (int index = 0; index < lexemes.size(); index++) {
            index = clutter.take(index);
        }
        return clutter.kept;
    }

    /** Returns the index of the last lexeme that it has taken. */
    private int take(int index) {
        Lexeme lexeme = lexemes.get(index);
        if (Kinds.isHidden(lexeme.kind())) {
            kept.add(lexeme);
            return index;
        }
        String word = word(index);
        OptionalInt last = endOfClutter(index, word);
        if (last.isPresent()) {
            kept.add(new Lexeme(
                    Kinds.COMMENT, lexeme.offset(), lexemes.get(last.getAsInt()).end() - lexeme.offset()));
            return last.getAsInt();
        } else if (closer.isEmpty() && OPENERS.contains(word)) {
            closer = word.equals("VAR_GLOBAL") ? "END_VAR" : "END_" + word;
        } else if (word.equals(closer)) {
            closer = "";
        }
        previous = word;
        kept.add(lexeme);
        return index;
    }

    private OptionalInt endOfClutter(int index, String word) {
        if (word.equals(";") && NEED_NO_SEMICOLON.contains(previous)) {
            return OptionalInt.of(index);
        } else if (word.equals("VAR_CONFIG") || word.equals("VAR_ACCESS")) {
            return endOfHarmless(index, word);
        }
        String end = closer.isEmpty() ? EXPORTED.get(word) : null;
        if (end == null || absent.contains(end) || isStandardResource(index, word)) {
            return OptionalInt.empty();
        }
        OptionalInt last =
                wordsAfter(index).filter(next -> word(next).equals(end)).findFirst();
        if (last.isEmpty()) {
            absent.add(end);
        }
        return last;
    }

    /** VAR_CONFIG only links variables to the hardware, unless it gives initial values. VAR_ACCESS must be empty. */
    private OptionalInt endOfHarmless(int index, String section) {
        OptionalInt stop = wordsAfter(index)
                .filter(next -> section.equals("VAR_ACCESS")
                        || Set.of("END_VAR", ":=", section).contains(word(next)))
                .findFirst();
        return stop.isPresent() && word(stop.getAsInt()).equals("END_VAR") ? stop : OptionalInt.empty();
    }

    /** That one has a processor, and is out of place without a configuration. */
    private boolean isStandardResource(int index, String word) {
        return word.equals("RESOURCE")
                && wordsAfter(index).limit(2).anyMatch(next -> word(next).equals("ON"));
    }

    private IntStream wordsAfter(int index) {
        return IntStream.range(index + 1, lexemes.size())
                .filter(next -> !Kinds.isHidden(lexemes.get(next).kind()));
    }

    private String word(int index) {
        Lexeme lexeme = lexemes.get(index);
        return lexeme.kind().equals(Kinds.ID) ? lexeme.in(text).toUpperCase(Locale.ROOT) : lexeme.kind();
    }
}

package org.tactus.requirements;

import java.util.List;
import java.util.stream.Stream;
import org.tactus.language.editing.Snippet;
import org.tactus.language.xtext.Lexeme;
import org.tactus.language.xtext.Scanner;

/** The templates of the usual entries, and of each form of sentence. */
final class RequirementSnippets {
    private static final Snippet HEADING =
            new Snippet("verify", "the unit and its cycle time", "verify ${unit} cycle ${time}ms;");

    private static final List<Snippet> ENTRIES = Stream.concat(
                    Stream.of(SentenceForm.values())
                            .map(form -> new Snippet("require", shown(form), "require ${name}: " + gaps(form) + ";")),
                    Stream.of(
                            new Snippet("require", "a formula", "require ${name}: G (${condition});"),
                            new Snippet("assume", "always true of the inputs", "assume ${name}: always ${condition};"),
                            new Snippet(
                                    "parameter",
                                    "an input that is constant in a run",
                                    "parameter ${name} in ${lowest}..${highest};"),
                            new Snippet(
                                    "waive",
                                    "a built-in check that may fail",
                                    "waive ${check} at ${variable} \"${reason}\";")))
            .toList();

    /** Each goes by its first word. */
    private static final List<Snippet> SENTENCES = Stream.of(SentenceForm.values())
            .map(form -> new Snippet(form.sentence().replaceFirst("^A ", "").split(" ")[0], shown(form), gaps(form)))
            .toList();

    private RequirementSnippets() {}

    private static String shown(SentenceForm form) {
        return form.sentence().replaceAll("\\b[ABCN]\\b", "…");
    }

    private static String gaps(SentenceForm form) {
        return form.sentence()
                .replaceAll("\\bA\\b", "\\${condition}")
                .replaceAll("\\bB\\b", "\\${other}")
                .replaceAll("\\bC\\b", "\\${third}")
                .replaceAll("\\bN\\b", "\\${time}ms");
    }

    static List<Snippet> at(String text, int offset) {
        Scanner scanner = RequirementScanner::scan;
        List<Lexeme> words = scanner.wordsToCaret(text, offset);
        if (words.isEmpty()) {
            return List.of();
        } else if (words.size() == 1) {
            return Stream.concat(Stream.of(HEADING), ENTRIES.stream()).toList();
        } else if (words.size() >= 4
                && words.get(words.size() - 4).kind().matches("require|assume")
                && words.get(words.size() - 2).kind().equals(":")) {
            return SENTENCES;
        }
        return words.get(words.size() - 2).kind().equals(";") ? ENTRIES : List.of();
    }
}

package org.tactus.smv.editing;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.tactus.language.editing.Highlight;
import org.tactus.language.editing.Lines;
import org.tactus.language.editing.Nesting;
import org.tactus.language.editing.Snippet;
import org.tactus.language.xtext.Lexeme;
import org.tactus.language.xtext.Nestings;
import org.tactus.smv.syntax.SmvScanner;

/** What the lexemes alone say of a text: its colours, its folds, and which templates fit. */
final class Sections {
    private static final Snippet MODULE = new Snippet(
            "MODULE",
            "with a variable and its assignments",
            "MODULE ${name}\nVAR\n    ${x} : boolean;\nASSIGN\n    init(${x}) := FALSE;\n    next(${x}) := !${x};${cursor}");
    private static final List<Snippet> ANYWHERE = List.of(
            MODULE,
            new Snippet("INVARSPEC", "something bad never happens", "INVARSPEC NAME ${name} := ${condition}"),
            new Snippet(
                    "LTLSPEC",
                    "each request gets a response",
                    "LTLSPEC NAME ${name} := G (${request} -> F ${response})"),
            new Snippet("CTLSPEC", "a state can always be reached", "CTLSPEC NAME ${name} := AG EF ${condition}"));
    private static final Snippet CASE = new Snippet(
            "case",
            "the first branch that matches",
            "case\n    ${condition} : ${value};\n    TRUE : ${otherwise};\nesac");
    private static final Snippet RULE = new Snippet(
            "next",
            "the first value of a variable and its changes",
            "init(${x}) := ${first};\nnext(${x}) := case\n    ${condition} : ${value};\n    TRUE : ${x};\nesac;");

    private Sections() {}

    static Optional<Highlight.Style> style(Lexeme lexeme) {
        String kind = lexeme.kind();
        if (Set.of(SmvScanner.NUMBER, SmvScanner.WORD_CONSTANT, "TRUE", "FALSE").contains(kind)) {
            return Optional.of(Highlight.Style.LITERAL);
        } else if (SmvScanner.TYPES.contains(kind)) {
            return Optional.of(Highlight.Style.TYPE);
        } else if (SmvScanner.OPERATORS.contains(kind)) {
            return Optional.of(Highlight.Style.OPERATOR);
        }
        return SmvScanner.RESERVED.contains(kind) ? Optional.of(Highlight.Style.KEYWORD) : Optional.empty();
    }

    /** Modules, sections and cases fold. */
    static Nesting nesting(String text) {
        Nestings nestings = new Nestings(text, new SmvScanner().scan(text));
        List<Lexeme> words = nestings.words();
        Deque<Integer> closers = new ArrayDeque<>();
        int endOfModule = words.size() - 1;
        int endOfSection = endOfModule;
        for (int word = words.size() - 1; word >= 0; word--) {
            String kind = words.get(word).kind();
            if (kind.equals("esac")) {
                closers.push(word);
            } else if (kind.equals("case") && !closers.isEmpty()) {
                nestings.fold(word, closers.pop());
            } else if (SmvScanner.SECTIONS.contains(kind)) {
                nestings.fold(word, kind.equals("MODULE") ? endOfModule : endOfSection);
                endOfSection = word - 1;
                endOfModule = kind.equals("MODULE") ? word - 1 : endOfModule;
                closers.clear();
            }
        }
        return nestings.nesting();
    }

    static List<Snippet> snippets(String text, int offset) {
        List<Lexeme> words = new SmvScanner().wordsToCaret(text, offset);
        if (words.isEmpty()) {
            return List.of();
        } else if (words.size() == 1) {
            return List.of(MODULE);
        }
        List<String> kinds =
                words.subList(0, words.size() - 1).stream().map(Lexeme::kind).toList();
        String before = kinds.get(kinds.size() - 1);
        String section = kinds.stream().filter(SmvScanner.SECTIONS::contains).reduce("", (first, last) -> last);
        if (before.matches(":=|TRANS|INIT|INVAR")
                || Collections.frequency(kinds, "case") > Collections.frequency(kinds, "esac")) {
            return before.matches(";|case") ? List.of() : List.of(CASE);
        }
        Stream<Snippet> rules =
                section.equals("ASSIGN") && before.matches(";|ASSIGN") ? Stream.of(RULE) : Stream.empty();
        boolean complete = before.matches("[;)\\]}]|ID|NUMBER|WORD_CONSTANT|TRUE|FALSE|esac")
                && Lines.before(text, offset).isBlank();
        return Stream.concat(rules, complete ? ANYWHERE.stream() : Stream.empty())
                .toList();
    }
}

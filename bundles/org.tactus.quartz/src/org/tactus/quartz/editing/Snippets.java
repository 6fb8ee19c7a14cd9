package org.tactus.quartz.editing;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import org.tactus.language.editing.Snippet;
import org.tactus.language.xtext.Lexeme;
import org.tactus.quartz.syntax.QuartzScanner;

/** The templates that span lines. Completion offers the single statements itself. */
final class Snippets {
    private static final List<Snippet> OUTSIDE = List.of(
            new Snippet(
                    "module",
                    "with an input and an output",
                    "module ${Name}(event ?${input}, !${output}) {\n    loop {\n        await(${input});\n        emit(${output});${cursor}\n    }\n}"),
            new Snippet("macro", "a named expression", "macro ${NAME} = ${value};"),
            new Snippet(
                    "satisfies",
                    "the requirements of the module above",
                    "satisfies {\n    ${name}: assert A G (${condition});${cursor}\n}"),
            new Snippet("drivenby", "a test bench for the module above", "drivenby ${name} {\n    ${cursor}pause;\n}"));

    private static final List<Snippet> CLAIMS = List.of(
            new Snippet("assert", "an invariant", "${name}: assert A G (${condition});"),
            new Snippet("assume", "an assumption that claims can cite", "${name}: assume A G (${condition});"));

    private static final List<Snippet> STATEMENTS = List.of(
            new Snippet("loop", "one pass in each step", "loop {\n    ${cursor}\n    ${label}: pause;\n}"),
            new Snippet("parallel", "two threads", "{\n    ${cursor}\n} || {\n    \n}"),
            new Snippet("abort", "run until a condition holds", "abort {\n    ${cursor}\n} when(${condition});"),
            new Snippet("for", "a copy for each index", "for (${i} = 0 .. ${last}) {\n    ${cursor}\n}"));

    private Snippets() {}

    static List<Snippet> at(String text, int offset) {
        List<Lexeme> words = new QuartzScanner().wordsToCaret(text, offset);
        if (words.isEmpty()) {
            return List.of();
        }
        Deque<String> openedBy = new ArrayDeque<>();
        String before = ";";
        for (Lexeme word : words.subList(0, words.size() - 1)) {
            if (word.kind().equals("{")) {
                openedBy.push(before);
            } else if (word.kind().equals("}")) {
                openedBy.poll();
            }
            before = word.kind();
        }
        if (!Set.of(";", "{", "}").contains(before)) {
            return List.of();
        } else if (openedBy.isEmpty()) {
            return OUTSIDE;
        }
        return openedBy.element().equals("satisfies") ? CLAIMS : STATEMENTS;
    }
}

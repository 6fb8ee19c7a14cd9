package org.tactus.language.xtext;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.xtext.AbstractRule;
import org.eclipse.xtext.Grammar;
import org.eclipse.xtext.parser.IParseResult;
import org.tactus.model.Diagnostic;
import org.tactus.model.SourceFile;
import org.tactus.model.Span;

/** Finds the first place where a file leaves the grammar, and says what was found there and what was expected. */
final class SyntaxErrors {
    private static final char UNDECODABLE = '\uFFFD';
    private static final int LONGEST_QUOTATION = 40;
    private static final Map<String, String> OPENINGS =
            Map.of("(*", "comment", "/*", "comment", "/--", "comment", "{", "pragma", "'", "string", "\"", "string");

    /** These can follow almost any name, so listing them would only hide what is missing. */
    private static final Set<String> UNLIKELY = Set.of(Recognizer.END, "'.'", "'['", "'('");

    /** As unlikely, where it follows an operand. */
    private static final String SLICE = "'{'";

    private final Grammar grammar;
    private final Vocabulary vocabulary;
    private final Set<String> hidden;

    SyntaxErrors(Grammar grammar, Vocabulary vocabulary) {
        this.grammar = grammar;
        this.vocabulary = vocabulary;
        hidden = grammar.getHiddenTokens().stream().map(AbstractRule::getName).collect(Collectors.toSet());
    }

    Recognizer recognizer() {
        return new Recognizer(grammar, vocabulary.rules());
    }

    Optional<Diagnostic> first(SourceFile file, List<Lexeme> lexemes, IParseResult result) {
        if (!result.hasSyntaxErrors() && file.text().indexOf(UNDECODABLE) < 0) {
            return Optional.empty();
        }
        Optional<Diagnostic> error = first(file, lexemes, recognizer());
        if (error.isEmpty() && result.hasSyntaxErrors()) {
            // A predicate in the grammar kept the parser from a way that the recognizer took.
            int offset = result.getSyntaxErrors().iterator().next().getOffset();
            return Optional.of(Diagnostic.error(file.span(offset, 0), "syntax", "this is not allowed here"));
        }
        return error;
    }

    Optional<Diagnostic> first(SourceFile file, List<Lexeme> lexemes, Recognizer recognizer) {
        Deque<Lexeme> open = new ArrayDeque<>();
        int end = 0;
        for (Lexeme lexeme : lexemes) {
            if (hidden.contains(lexeme.kind())) {
                continue;
            }
            boolean accepted = recognizer.accept(lexeme.kind());
            Optional<Diagnostic> error = lexical(file, lexeme);
            if (error.isPresent()) {
                return error;
            }
            if (!accepted) {
                return unbalanced(file, lexeme, open, recognizer.expected())
                        .or(() -> Optional.of(unexpected(file, lexeme, recognizer.expected())));
            } else if (lexeme.in(file.text()).equals("(")) {
                open.push(lexeme);
            } else if (lexeme.in(file.text()).equals(")")) {
                open.poll();
            }
            end = lexeme.end();
        }
        if (!recognizer.accept(Recognizer.END)) {
            return Optional.of(expected(file.span(end, 0), recognizer.expected(), Recognizer.END));
        }
        return Optional.empty();
    }

    private static Optional<Diagnostic> lexical(SourceFile file, Lexeme lexeme) {
        String text = lexeme.in(file.text());
        if (lexeme.kind().equals(Lexeme.INVALID)) {
            for (Map.Entry<String, String> opening : OPENINGS.entrySet()) {
                if (text.startsWith(opening.getKey())) {
                    Span span = file.span(lexeme.offset(), opening.getKey().length());
                    return Optional.of(
                            Diagnostic.error(span, "syntax", "this " + opening.getValue() + " is never closed"));
                }
            }
        }
        int undecodable = lexeme.isComment() ? -1 : text.indexOf(UNDECODABLE);
        if (undecodable < 0) {
            return Optional.empty();
        }
        return Optional.of(Diagnostic.error(
                file.span(lexeme.offset() + undecodable, 1),
                "encoding",
                "this byte is not valid in the encoding that the file was read with; name the right one with"
                        + " --encoding"));
    }

    /** Points at the bracket that is to blame, which may be far from where the grammar is left. */
    private static Optional<Diagnostic> unbalanced(
            SourceFile file, Lexeme found, Deque<Lexeme> open, List<String> expected) {
        String text = found.in(file.text());
        if (text.equals(")") && open.isEmpty()) {
            return Optional.of(Diagnostic.error(file.span(found.offset(), 1), "syntax", "this bracket closes nothing"));
        }
        boolean ends = text.equals(";") || found.kind().startsWith("END_");
        return ends && expected.contains("')'") && !open.isEmpty()
                ? Optional.of(Diagnostic.error(
                        file.span(open.element().offset(), 1),
                        "syntax",
                        "this bracket is not closed before " + quote(text) + " in line "
                                + file.span(found.offset(), 0).line()))
                : Optional.empty();
    }

    private Diagnostic unexpected(SourceFile file, Lexeme lexeme, List<String> expected) {
        Span span = file.span(lexeme.offset(), lexeme.length());
        String refusal = vocabulary.refusals().get(lexeme.kind());
        return refusal == null
                ? expected(span, expected, quote(lexeme.in(file.text())))
                : Diagnostic.error(span, "unsupported", refusal);
    }

    private static Diagnostic expected(Span span, List<String> expected, String found) {
        List<String> likely = expected.stream()
                .filter(each -> !UNLIKELY.contains(each))
                .filter(each -> !each.equals(SLICE) || !expected.contains("an operator"))
                .toList();
        List<String> choices = likely.isEmpty() ? expected : likely;
        int last = choices.size() - 1;
        String list = last == 0 ? "" : String.join(", ", choices.subList(0, last)) + " or ";
        return Diagnostic.error(span, "syntax", "expected " + list + choices.get(last) + ", but found " + found);
    }

    private static String quote(String text) {
        int first = text.codePointAt(0);
        if (Character.isISOControl(first) || Character.isSpaceChar(first) || Character.isIdentifierIgnorable(first)) {
            return "the invisible character U+%04X".formatted(first);
        }
        String line = text.lines().findFirst().orElseThrow();
        return "'" + (line.length() > LONGEST_QUOTATION ? line.substring(0, LONGEST_QUOTATION) + "..." : line) + "'";
    }
}

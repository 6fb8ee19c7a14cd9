package org.tactus.iec.editing;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.tactus.iec.exchange.Exchange;
import org.tactus.iec.grammar.ast.Source;
import org.tactus.iec.syntax.IecSyntax;
import org.tactus.iec.syntax.Keywords;
import org.tactus.iec.syntax.Kinds;
import org.tactus.iec.syntax.Salvage;
import org.tactus.iec.tree.Code;
import org.tactus.language.xtext.Lexeme;
import org.tactus.language.xtext.Parsed;
import org.tactus.model.InputException;
import org.tactus.model.SourceFile;

/**
 * Reads text that is being edited. A parser that recovers leaves holes in its tree, so the text is mended instead:
 * faulty lines are blanked and open constructs are closed, which moves nothing, until it parses.
 */
public final class Repair {
    private static final int MOST_ATTEMPTS = 12;

    private Repair() {}

    /** A tree without syntax errors. It lacks the parts that are past mending. */
    public static Source read(SourceFile file) {
        if (Exchange.isXml(file)) {
            return readXml(file);
        }
        String text = file.text();
        for (int attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
            Parsed<Source> parsed = IecSyntax.PARSER.parse(attempt == 0 ? file : new SourceFile(file.name(), text));
            if (parsed.error().isEmpty()) {
                return parsed.tree();
            } else if (parsed.error().filter(Code.LIMIT::describes).isPresent()) {
                return nothing(file);
            }
            text = mend(
                    text, Objects.requireNonNull(parsed.error().get().source()).offset());
        }
        return Salvage.of(file).tree();
    }

    /** Nobody types in it, so it is not mended. */
    private static Source readXml(SourceFile file) {
        try {
            return Salvage.of(Exchange.asText(file)).tree();
        } catch (InputException e) {
            return nothing(file);
        }
    }

    private static Source nothing(SourceFile file) {
        return Salvage.nothing(file, List.of()).tree();
    }

    private static String mend(String text, int error) {
        List<Lexeme> words = IecSyntax.PARSER.scan(text).stream()
                .filter(lexeme -> !Kinds.isHidden(lexeme.kind()))
                .toList();
        int index = 0;
        while (index < words.size() && words.get(index).end() <= error) {
            index++;
        }
        Blocks open = new Blocks();
        words.subList(0, index).forEach(word -> open.read(word.kind(), 0));
        if (index == words.size() && !open.innermost().isEmpty()) {
            return text
                    + open.closers()
                            .map(closer -> "\n" + closer.replace("END_REPEAT", "UNTIL TRUE END_REPEAT"))
                            .collect(Collectors.joining());
        }
        // The end of a construct is seldom at fault, but rather what stands unfinished before it.
        int culprit = Math.min(index, words.size() - 1);
        boolean stray = index < words.size()
                && Blocks.isOfStatement(words.get(index).kind())
                && open.closers().noneMatch(words.get(index).kind()::equals);
        while (!stray && culprit > 0 && words.get(culprit).kind().startsWith("END_")) {
            culprit--;
        }
        return words.isEmpty()
                ? ""
                : blankAround(text, words, unclosedBracket(words, culprit).orElse(culprit));
    }

    /** A bracket before this word that is still open where the section or the body ends. */
    private static Optional<Integer> unclosedBracket(List<Lexeme> words, int before) {
        Deque<Integer> open = new ArrayDeque<>();
        for (int index = 0; index < words.size() && (index <= before || !isFrame(words, index)); index++) {
            switch (words.get(index).kind()) {
                case "(", "[" -> open.push(index);
                case ")", "]" -> open.poll();
                default -> {}
            }
        }
        return open.stream().filter(index -> index <= before).findFirst();
    }

    /** Blanks the words of one line, apart from those that open and close sections and units. */
    private static String blankAround(String text, List<Lexeme> words, int culprit) {
        int first = culprit;
        while (first > 0 && !isFrame(words, first - 1) && isOneLine(text, words.get(first - 1), words.get(first))) {
            first--;
        }
        int last = culprit;
        while (last + 1 < words.size()
                && !isFrame(words, last + 1)
                && isOneLine(text, words.get(last), words.get(last + 1))) {
            last++;
        }
        int start = words.get(first).offset();
        int end = words.get(last).end();
        return text.substring(0, start) + text.substring(start, end).replaceAll("[^\r\n]", " ") + text.substring(end);
    }

    private static boolean isFrame(List<Lexeme> words, int index) {
        String kind = words.get(index).kind();
        boolean namesUnit =
                index > 0 && Keywords.POUS.contains(words.get(index - 1).kind());
        return namesUnit || !Blocks.isOfStatement(kind) && (kind.startsWith("END_") || Blocks.opens(kind));
    }

    private static boolean isOneLine(String text, Lexeme first, Lexeme second) {
        return text.substring(first.end(), second.offset()).chars().noneMatch(each -> each == '\n' || each == '\r');
    }
}

package org.tactus.iec.syntax;

import java.util.List;
import org.tactus.language.xtext.Lexeme;
import org.tactus.language.xtext.Scanner;

/** Settles what each word is by where it stands: finds the bodies, and tells those in IL from those in ST. */
public final class IecScanner implements Scanner {
    @Override
    public List<Lexeme> scan(String text) {
        Words words = new Words(text);
        markKeywords(words);
        boolean inConfiguration = false;
        int index = 0;
        while (index < words.size()) {
            if (words.is(index, "CONFIGURATION", "END_CONFIGURATION")) {
                inConfiguration = words.is(index++, "CONFIGURATION");
            } else if (Keywords.SECTIONS.contains(words.kind(index))) {
                index = section(words, index);
            } else if (inConfiguration && Keywords.IN_CONFIGURATION.contains(words.text(index))) {
                words.set(index, words.text(index++));
            } else if (!inConfiguration && words.is(index, "PROGRAM", "FUNCTION_BLOCK", "FUNCTION")) {
                index = pou(words, index);
            } else {
                markRefusedDeclaration(words, index++);
            }
        }
        return words.lexemes();
    }

    private static void markKeywords(Words words) {
        for (int index = 0; index < words.size(); index++) {
            if (words.is(index, Kinds.ID)) {
                String word = words.text(index);
                if (Keywords.RESERVED.contains(word)) {
                    words.set(index, word);
                } else if (word.equals("TRUE") || word.equals("FALSE")) {
                    words.set(index, Kinds.VALUE);
                }
            }
        }
    }

    private static void markRefusedDeclaration(Words words, int index) {
        if (words.is(index, Kinds.ID)
                && words.is(index + 1, Kinds.ID, "ARRAY")
                && Keywords.REFUSED_DECLARATIONS.contains(words.text(index))) {
            words.set(index, words.text(index));
        }
    }

    /** Like the methods below, takes the index of the first word and returns the one after the last. */
    private static int section(Words words, int start) {
        int end = nextStructure(words, start + 1);
        for (int index = start + 1; index < end; index++) {
            markRefusedDeclaration(words, index);
            if (words.is(index, ".") && words.is(index - 1, Kinds.ID) && words.is(index - 2, ":", "OF")) {
                words.set(index, Kinds.LIBRARY_DOT);
            } else if (words.is(index, "*") && words.is(index - 1, "[", ",")) {
                words.set(index, Kinds.OPEN_BOUNDS);
            }
        }
        return words.is(end, "END_VAR") ? end + 1 : end;
    }

    private static int pou(Words words, int start) {
        int index = start + 1;
        while (words.is(index + 1, Kinds.ID) && !words.startsLine(index + 1) && isModifier(words.text(index))) {
            words.set(index, words.text(index++));
        }
        index += words.is(index, Kinds.ID) ? 1 : 0;
        if (words.is(start, "FUNCTION") && words.is(index, ":")) {
            index = resultType(words, index + 1);
        }
        while (Keywords.SECTIONS.contains(words.kind(index))) {
            index = section(words, index);
        }
        int end = nextStructure(words, index);
        if (index < end) {
            body(words, index, end);
        }
        return end;
    }

    private static boolean isModifier(String word) {
        return Keywords.MODIFIERS.contains(word) || word.equals("ABSTRACT");
    }

    private static void body(Words words, int start, int end) {
        if (!words.is(start + 1, ":=", ":", "(", ".", "[") && Pragmas.isGraphical(words.text(start))) {
            words.join(start, end, Kinds.LEFT_OUT);
            return;
        }
        markRefusedDeclaration(words, start);
        int first = words.afterAssertions(start, end);
        StatementWords statements = new StatementWords(words, first, end);
        if (first == end || statements.areStructuredText()) {
            statements.mark();
        } else if (!Keywords.REFUSED_DECLARATIONS.contains(words.kind(start))) {
            new InstructionLines(words, end).mark(start);
        }
    }

    private static int resultType(Words words, int start) {
        int limit = nextStructure(words, start);
        int index = start;
        while (words.is(index, "ARRAY")) {
            index = words.afterBrackets(index + 1, limit) + 1;
        }
        markRefusedDeclaration(words, index++);
        return words.is(index, "(", "[") ? words.afterBrackets(index, limit) : Math.min(index, limit);
    }

    private static int nextStructure(Words words, int start) {
        int index = start;
        while (index < words.size() && !Keywords.STRUCTURE.contains(words.kind(index))) {
            index++;
        }
        return index;
    }
}

package org.tactus.language.xtext;

import java.util.List;

/** Splits any text into lexemes that cover it without gaps. Any thread may call. */
@FunctionalInterface
public interface Scanner {
    List<Lexeme> scan(String text);

    /** The words up to a caret, and last of all the kind of word that would start there. There are none inside a word or a comment. */
    default List<Lexeme> wordsToCaret(String text, int offset) {
        List<Lexeme> words = scan(text.substring(0, offset) + "x").stream()
                .filter(lexeme -> !lexeme.isBlank())
                .toList();
        return words.isEmpty() || words.get(words.size() - 1).offset() != offset ? List.of() : words;
    }
}

package org.tactus.verifier.editing;

import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.tactus.language.editing.Lines;
import org.tactus.model.SourceFile;
import org.tactus.model.Span;

/** Where a word stands in a file. This goes by the spelling alone, so it also works in half-typed text. */
public final class Occurrences {
    private static final Pattern WORD = Pattern.compile("\\b[\\p{L}_]\\w*", Pattern.UNICODE_CHARACTER_CLASS);

    private Occurrences() {}

    /** The word that the caret touches. */
    public static Optional<Span> wordAt(SourceFile file, int caret) {
        String text = file.text();
        if (caret < 0 || caret > text.length()) {
            return Optional.empty();
        }
        return WORD.matcher(text)
                .region(caret - Lines.before(text, caret).length(), text.length())
                .results()
                .filter(word -> caret <= word.end())
                .findFirst()
                .filter(word -> word.start() <= caret)
                .map(word -> span(word, file));
    }

    /** Those of the word that the caret touches, itself included, or none if it stands only there. */
    public static List<Span> at(SourceFile file, int caret) {
        return wordAt(file, caret)
                .map(word -> of(file.text(word), file))
                .filter(found -> found.size() > 1)
                .orElse(List.of());
    }

    private static List<Span> of(String word, SourceFile file) {
        boolean ignoresCase = Editors.forFile(file.name()).ignoresCase();
        return WORD.matcher(file.text())
                .results()
                .filter(other -> ignoresCase ? word.equalsIgnoreCase(other.group()) : word.equals(other.group()))
                .map(other -> span(other, file))
                .toList();
    }

    private static Span span(MatchResult word, SourceFile file) {
        return file.span(word.start(), word.end() - word.start());
    }
}

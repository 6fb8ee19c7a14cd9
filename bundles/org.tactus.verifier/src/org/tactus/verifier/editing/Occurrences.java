package org.tactus.verifier.editing;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.tactus.model.SourceFile;
import org.tactus.model.Span;

/** Where else a word stands in a file. This goes by the spelling alone, so it also works in half-typed text. */
public final class Occurrences {
    private static final Pattern WORD = Pattern.compile("\\w+", Pattern.UNICODE_CHARACTER_CLASS);

    private Occurrences() {}

    /** Those of the word that the caret touches, itself included, or none if it stands only there. */
    public static List<Span> at(SourceFile file, int caret) {
        List<Span> found = WORD.matcher(file.text())
                .results()
                .filter(word -> word.start() <= caret && caret <= word.end())
                .findFirst()
                .map(MatchResult::group)
                .map(word -> of(word, file))
                .orElse(List.of());
        return found.size() > 1 ? found : List.of();
    }

    private static List<Span> of(String word, SourceFile file) {
        boolean ignoresCase = Editors.forFile(file.name()).ignoresCase();
        return WORD.matcher(file.text())
                .results()
                .filter(other -> ignoresCase ? word.equalsIgnoreCase(other.group()) : word.equals(other.group()))
                .map(other -> file.span(other.start(), other.end() - other.start()))
                .toList();
    }
}

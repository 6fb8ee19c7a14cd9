package org.tactus.iec.editing;

import java.util.List;
import java.util.Optional;
import org.tactus.iec.library.StandardBlocks;
import org.tactus.iec.syntax.IecSyntax;
import org.tactus.iec.syntax.Keywords;
import org.tactus.iec.syntax.Kinds;
import org.tactus.iec.tree.Elementary;
import org.tactus.iec.tree.Members;
import org.tactus.language.editing.Highlight;
import org.tactus.language.xtext.Highlights;
import org.tactus.language.xtext.Lexeme;

/** The style of each kind of word. */
final class Highlighting {
    private Highlighting() {}

    static List<Highlight> of(String text) {
        return Highlights.of(IecSyntax.PARSER.scan(text), lexeme -> style(lexeme, text));
    }

    private static Optional<Highlight.Style> style(Lexeme lexeme, String text) {
        return switch (lexeme.kind()) {
            case Kinds.OPERATOR, Kinds.DEFERRED_OPERATOR -> Optional.of(Highlight.Style.OPERATOR);
            case Kinds.LABEL -> Optional.of(Highlight.Style.LABEL);
            case Kinds.DIGITS, Kinds.VALUE, Kinds.DIRECT_ADDRESS -> Optional.of(Highlight.Style.LITERAL);
            case Kinds.ASSERT, Kinds.ASSERT_LINE, "}" -> Optional.of(Highlight.Style.KEYWORD);
            case Kinds.PRAGMA -> Optional.of(Highlight.Style.COMMENT);
            case Kinds.ID ->
                Optional.of(Highlight.Style.TYPE).filter(style -> isStandardType(Members.key(lexeme.in(text))));
            default -> Optional.of(Highlight.Style.KEYWORD).filter(style -> Keywords.isKeywordKind(lexeme.kind()));
        };
    }

    private static boolean isStandardType(String key) {
        return Elementary.named(key).isPresent() || StandardBlocks.NAMES.contains(key);
    }
}

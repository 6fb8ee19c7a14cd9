package org.tactus.iec.editing;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;
import org.tactus.iec.syntax.IecSyntax;
import org.tactus.iec.syntax.Kinds;
import org.tactus.language.editing.Nesting;
import org.tactus.language.xtext.Lexeme;
import org.tactus.language.xtext.Nestings;

/** Follows the keywords that open and close blocks, word by word. It needs no tree, so broken text does it no harm. */
final class Blocks {
    private static final Set<String> DECLARATIONS =
            Set.of("PROGRAM", "FUNCTION", "FUNCTION_BLOCK", "CONFIGURATION", "RESOURCE", "TYPE", "STRUCT");
    private static final Set<String> STATEMENTS = Set.of("IF", "CASE", "FOR", "WHILE", "REPEAT");

    /** A block, by the keyword that will close it and the index of its first word. */
    private record Open(String closer, int start) {}

    private final Deque<Open> open = new ArrayDeque<>();

    static Nesting nesting(String text) {
        Nestings nestings = new Nestings(text, IecSyntax.PARSER.scan(text));
        List<Lexeme> words = nestings.words();
        Blocks blocks = new Blocks();
        int label = -1;
        for (int index = 0; index < words.size(); index++) {
            String kind = words.get(index).kind();
            int last = index;
            blocks.read(kind, index).ifPresent(first -> nestings.fold(first, last));
            if (kind.equals(Kinds.LABEL) || kind.startsWith("END_")) {
                if (label >= 0) {
                    nestings.fold(label, index - 1);
                }
                label = kind.equals(Kinds.LABEL) ? index : -1;
            }
        }
        return nestings.nesting();
    }

    static boolean opens(String kind) {
        return kind.startsWith("VAR") || DECLARATIONS.contains(kind) || STATEMENTS.contains(kind);
    }

    /** Whether the word opens or closes a statement. */
    static boolean isOfStatement(String kind) {
        return STATEMENTS.contains(kind.startsWith("END_") ? kind.substring("END_".length()) : kind);
    }

    /** If the word closes a block, gives the index of the word that opened it. */
    OptionalInt read(String kind, int index) {
        if (kind.startsWith("VAR")) {
            open.push(new Open("END_VAR", index));
        } else if (opens(kind) && !(kind.equals("PROGRAM") && awaits("END_CONFIGURATION"))) {
            open.push(new Open("END_" + kind, index));
        } else if (kind.startsWith("END_") && awaits(kind)) {
            while (!innermost().equals(kind)) {
                open.pop();
            }
            return OptionalInt.of(open.pop().start());
        }
        return OptionalInt.empty();
    }

    /** The keyword that closes the innermost open block, or nothing at the top level. */
    String innermost() {
        return open.isEmpty() ? "" : open.element().closer();
    }

    /** Those of all open blocks, the innermost first. */
    Stream<String> closers() {
        return open.stream().map(Open::closer);
    }

    private boolean awaits(String closer) {
        return closers().anyMatch(closer::equals);
    }
}

package org.tactus.iec.syntax;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.tactus.language.xtext.Lexeme;

/** The lexemes that the parser sees, by index, while their kinds are being settled. Past the end they are empty. */
final class Words {
    private final String text;
    private final List<Lexeme> lexemes;
    private final int[] visible;

    Words(String text) {
        this.text = text;
        lexemes = Clutter.hide(text, Splitter.split(text));
        visible = IntStream.range(0, lexemes.size())
                .filter(index -> !Kinds.isHidden(lexemes.get(index).kind()))
                .toArray();
    }

    int size() {
        return visible.length;
    }

    String kind(int index) {
        return index >= 0 && index < size() ? get(index).kind() : "";
    }

    boolean is(int index, String... kinds) {
        String own = kind(index);
        for (String kind : kinds) {
            if (kind.equals(own)) {
                return true;
            }
        }
        return false;
    }

    /** In upper case. */
    String text(int index) {
        return index < size() ? get(index).in(text).toUpperCase(Locale.ROOT) : "";
    }

    /** Whether it is a name or a keyword. */
    boolean isWord(int index) {
        return is(index, Kinds.ID) || Keywords.RESERVED.contains(kind(index));
    }

    boolean startsLine(int index) {
        for (int at = get(index - 1).end(); at < get(index).offset(); at++) {
            if (Splitter.isLineBreak(text.charAt(at))) {
                return true;
            }
        }
        return false;
    }

    /** The index after the bracket that closes the one at this index, or the limit if none does before it. */
    int afterBrackets(int opening, int limit) {
        int depth = 0;
        for (int index = opening; index < limit; index++) {
            depth += is(index, "(", "[") ? 1 : is(index, ")", "]") ? -1 : 0;
            if (depth == 0) {
                return index + 1;
            }
        }
        return limit;
    }

    /** The index after the assertions that start here, if any do. */
    int afterAssertions(int start, int limit) {
        int index = start;
        while (index < limit && is(index, Kinds.ASSERT)) {
            index = afterAssertion(index, limit);
        }
        return index;
    }

    int afterAssertion(int opening, int limit) {
        return IntStream.range(opening, limit)
                        .filter(index -> is(index, "}"))
                        .findFirst()
                        .orElse(limit - 1)
                + 1;
    }

    void set(int index, String kind) {
        Lexeme old = get(index);
        lexemes.set(visible[index], new Lexeme(kind, old.offset(), old.length()));
    }

    boolean touchesNext(int index) {
        return index + 1 < size() && get(index + 1).offset() == get(index).end();
    }

    /** Joins an N that follows at once to this lexeme. */
    boolean joinNegation(int index) {
        boolean negated = text(index + 1).equals("N") && touchesNext(index);
        if (negated) {
            join(index, index + 2, kind(index));
        }
        return negated;
    }

    /** Makes one lexeme of those from the start up to the end, and leaves blanks of no length in place of the others. */
    void join(int start, int end, String kind) {
        int offset = get(start).offset();
        int last = get(end - 1).end();
        Collections.fill(lexemes.subList(visible[start], visible[end - 1] + 1), new Lexeme(Kinds.WS, last, 0));
        lexemes.set(visible[start], new Lexeme(kind, offset, last - offset));
    }

    List<Lexeme> lexemes() {
        lexemes.removeIf(lexeme -> lexeme.length() == 0);
        return lexemes;
    }

    private Lexeme get(int index) {
        return lexemes.get(visible[index]);
    }
}

package org.tactus.requirements;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tactus.language.xtext.Lexeme;

/** Finds the words of {@code waive lost-update at n "why";}. Anywhere else they are a difference, a name and a string. */
final class WaiverWords {
    static final String AT = "at";
    static final String REASON = "REASON";

    private static final Pattern CHECK = Pattern.compile("[A-Za-z_]\\w*+(?:-[A-Za-z_]\\w*+)?");

    private WaiverWords() {}

    static List<Lexeme> mark(List<Lexeme> lexemes, String text) {
        List<Lexeme> result = new ArrayList<>();
        int end = 0;
        int place = 0;
        boolean inWaiver = false;
        for (Lexeme lexeme : lexemes) {
            if (lexeme.offset() >= end) {
                Lexeme marked = inWaiver && !lexeme.isBlank() ? marked(lexeme, place, text) : lexeme;
                result.add(marked);
                end = marked.end();
                if (!lexeme.isBlank()) {
                    inWaiver = place == 0 ? lexeme.kind().equals("waive") : inWaiver && !isEnd(lexeme);
                    place = isEnd(lexeme) ? 0 : place + 1;
                }
            }
        }
        return result;
    }

    private static boolean isEnd(Lexeme lexeme) {
        return lexeme.kind().equals(";");
    }

    /** @param place among the words of its entry */
    private static Lexeme marked(Lexeme lexeme, int place, String text) {
        Matcher check = CHECK.matcher(text).region(lexeme.offset(), text.length());
        if (place == 1 && !lexeme.kind().equals("TYPED") && check.lookingAt()) {
            return new Lexeme("ID", lexeme.offset(), check.end() - lexeme.offset());
        } else if (place == 2 && lexeme.in(text).equals(AT)) {
            return new Lexeme(AT, lexeme.offset(), lexeme.length());
        }
        boolean quoted = lexeme.kind().equals("TYPED") && "\"'".indexOf(text.charAt(lexeme.offset())) >= 0;
        return quoted ? new Lexeme(REASON, lexeme.offset(), lexeme.length()) : lexeme;
    }
}

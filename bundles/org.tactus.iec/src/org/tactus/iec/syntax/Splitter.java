package org.tactus.iec.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tactus.language.xtext.Lexeme;

/** Splits text into lexemes without regard to where they stand: every word is an ID. */
final class Splitter {
    private static final List<String> SIGNS = List.of(
            ":=", "=>", "<=", ">=", "<>", "..", "**", ":", ";", ",", ".", "(", ")", "[", "]", "+", "-", "*", "/", "=",
            "<", ">", "&", "^", "}");
    /** Besides the usual ones, a no-break space, a byte order mark and the end-of-file mark of DOS. */
    private static final String BLANKS = " \t\r\n\f\u00A0\uFEFF\u001A";

    private static final Pattern CALENDAR_PREFIX = Pattern.compile("L?(D|DATE|TOD|TIME_OF_DAY|DT|DATE_AND_TIME)");
    private static final Pattern CONDITIONAL =
            Pattern.compile("\\{\\s*+(IF|ELSIF|ELSE|END_IF)\\b", Pattern.CASE_INSENSITIVE);
    private static final Pattern CODE = Pattern.compile("\\{\\s*+[{#]|\\{[^'\";]*+;");

    private static final Pattern ASSERTION = Pattern.compile("\\{\\s*+assert\\b", Pattern.CASE_INSENSITIVE);

    private final String text;
    private int position;
    private boolean commentsNest = true;

    private Splitter(String text) {
        this.text = text;
    }

    static List<Lexeme> split(String text) {
        Splitter splitter = new Splitter(text);
        List<Lexeme> lexemes = new ArrayList<>();
        while (splitter.position < text.length()) {
            int start = splitter.position;
            String kind = splitter.next();
            lexemes.add(new Lexeme(kind, start, splitter.position - start));
        }
        return lexemes;
    }

    private String next() {
        int first = peek(0);
        if (BLANKS.indexOf(first) >= 0) {
            skipWhile(each -> BLANKS.indexOf(each) >= 0);
            return Kinds.WS;
        } else if (isDigit(first)) {
            return number();
        } else if (isWordPart(first)) {
            return word();
        } else if (skip("(*")) {
            return blockComment("(*", "*)");
        } else if (skip("/*")) {
            return blockComment("/*", "*/");
        } else if (skip("//")) {
            skipWhile(each -> !isLineBreak(each));
            return Kinds.COMMENT;
        }
        return switch (first) {
            case '{' -> pragma();
            case '\'', '"' -> string();
            case '%' -> address();
            default -> sign();
        };
    }

    private String sign() {
        for (String sign : SIGNS) {
            if (skip(sign)) {
                return sign;
            }
        }
        position = text.offsetByCodePoints(position, 1);
        return Lexeme.INVALID;
    }

    /** Comments nest, as in the standard's third edition, unless an export of CoDeSys 2.3 says that they do not. */
    private String blockComment(String opening, String closing) {
        if (skip(" @NESTEDCOMMENTS := ")) {
            commentsNest = !skip("'No'");
        }
        int depth = 1;
        while (depth > 0 && position < text.length()) {
            if (skip(closing)) {
                depth--;
            } else if (commentsNest && skip(opening)) {
                depth++;
            } else {
                position++;
            }
        }
        return depth == 0 ? Kinds.COMMENT : Lexeme.INVALID;
    }

    private String pragma() {
        Matcher assertion = ASSERTION.matcher(text).region(position, text.length());
        if (assertion.lookingAt()) {
            position = assertion.end();
            return Kinds.ASSERT;
        }
        int start = position;
        skipWhile(each -> each != '}');
        if (!skip("}")) {
            return Lexeme.INVALID;
        } else if (CONDITIONAL.matcher(text).region(start, position).lookingAt()) {
            return Kinds.CONDITIONAL_PRAGMA;
        }
        return Pragmas.kindAt(text, start)
                .orElse(CODE.matcher(text).region(start, position).lookingAt() ? Kinds.EMBEDDED_CODE : Kinds.PRAGMA);
    }

    private String string() {
        int quote = text.charAt(position++);
        while (position < text.length() && !isLineBreak(peek(0))) {
            int each = text.charAt(position++);
            if (each == quote) {
                return Kinds.VALUE;
            } else if (each == '$' && position < text.length()) {
                position++;
            }
        }
        return Lexeme.INVALID;
    }

    private String address() {
        position++;
        skipParts(".");
        skip("*");
        return Kinds.DIRECT_ADDRESS;
    }

    private String number() {
        skipWhile(each -> isDigit(each) || each == '_');
        int digitsEnd = position;
        skipParts(".");
        if (skip("#")) {
            skipWhile(Splitter::isWordPart);
        } else if (Character.toUpperCase(peek(-1)) == 'E') {
            skipParts("+-");
        }
        return position == digitsEnd ? Kinds.DIGITS : Kinds.VALUE;
    }

    /** A name, or a literal that starts with its type, such as T#1.5s or INT#16#FF. */
    private String word() {
        int start = position;
        skipWhile(Splitter::isWordPart);
        if (!skip("#")) {
            return Kinds.ID;
        } else if (peek(0) == '\'' || peek(0) == '"') {
            string();
            return Kinds.VALUE;
        }
        String prefix = text.substring(start, position - 1).toUpperCase(Locale.ROOT);
        if (peek(0) == '-' || peek(0) == '+') {
            position++;
        }
        do {
            skipParts(CALENDAR_PREFIX.matcher(prefix).matches() ? ".-:" : ".");
        } while (skip("#"));
        if (prefix.endsWith("REAL") && Character.toUpperCase(peek(-1)) == 'E') {
            skipParts("+-");
        }
        return Kinds.VALUE;
    }

    /** Skips letters and digits, and also each of the separators that a digit follows. */
    private void skipParts(String separators) {
        while (isWordPart(peek(0)) || separators.indexOf(peek(0)) >= 0 && isDigit(peek(1))) {
            position++;
        }
    }

    private boolean skip(String expected) {
        boolean found = text.startsWith(expected, position);
        position += found ? expected.length() : 0;
        return found;
    }

    private void skipWhile(IntPredicate condition) {
        while (position < text.length() && condition.test(text.charAt(position))) {
            position++;
        }
    }

    private int peek(int ahead) {
        return position + ahead < text.length() ? text.charAt(position + ahead) : -1;
    }

    static boolean isLineBreak(int character) {
        return character == '\n' || character == '\r';
    }

    private static boolean isDigit(int character) {
        return character >= '0' && character <= '9';
    }

    private static boolean isWordPart(int character) {
        return character == '_' || character < 128 && Character.isLetterOrDigit(character);
    }
}

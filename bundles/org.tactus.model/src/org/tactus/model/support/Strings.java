package org.tactus.model.support;

import java.math.BigInteger;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tactus.model.program.Notation;

/**
 * A string as a number: its first character is in the lowest bits, and zeros follow its last. So to give it more room or
 * to cut it short is an ordinary conversion, and equal strings are equal numbers.
 */
public enum Strings {
    /** ISO 8859-1. */
    NARROW(Byte.SIZE, '\''),
    /** UTF-16. */
    WIDE(Character.SIZE, '"');

    private static final String ESCAPES = "$'\"LNPRT";
    private static final String ESCAPED = "$'\"\n\n\f\r\t";
    private static final int HEXADECIMAL = 16;

    private final int width;
    private final char quote;
    private final Pattern character;

    Strings(int width, char quote) {
        this.width = width;
        this.quote = quote;
        character = Pattern.compile("(?i)\\$(\\p{XDigit}{%d})|\\$([$'\"LNPRT])|[^$]".formatted(width / 4));
    }

    public static boolean include(Notation notation) {
        return notation == Notation.STRING || notation == Notation.WIDE_STRING;
    }

    public static Strings of(Notation notation) {
        return switch (notation) {
            case STRING -> NARROW;
            case WIDE_STRING -> WIDE;
            default -> throw new IllegalArgumentException(notation + " is no string");
        };
    }

    public Notation notation() {
        return this == NARROW ? Notation.STRING : Notation.WIDE_STRING;
    }

    /** Of one character. */
    public int width() {
        return width;
    }

    public int length(BigInteger number) {
        return (number.bitLength() + width - 1) / width;
    }

    /** A character that does not fit becomes a question mark. */
    public BigInteger pack(String text) {
        int size = width / Byte.SIZE;
        byte[] bytes = new byte[text.length() * size];
        for (int i = 0; i < bytes.length; i++) {
            char each = text.charAt(i / size);
            bytes[bytes.length - 1 - i] = (byte) (fits(each) ? each >> i % size * Byte.SIZE : '?');
        }
        return new BigInteger(1, bytes);
    }

    public String unpack(BigInteger number) {
        int size = width / Byte.SIZE;
        byte[] bytes = number.toByteArray();
        char[] text = new char[length(number)];
        for (int i = 0; i < Math.min(bytes.length, text.length * size); i++) {
            text[i / size] |= (char) (Byte.toUnsignedInt(bytes[bytes.length - 1 - i]) << i % size * Byte.SIZE);
        }
        return new String(text);
    }

    public boolean fits(int code) {
        return code >> width == 0;
    }

    public static boolean isQuoted(String text) {
        return text.length() >= 2 && "'\"".indexOf(text.charAt(0)) >= 0 && text.endsWith(text.substring(0, 1));
    }

    /** Reads {@code 'It$'s$0D$L'} in either kind of quotes. Empty if an escape is wrong or a character does not fit. */
    public Optional<BigInteger> read(String literal) {
        if (!isQuoted(literal)) {
            return Optional.empty();
        }
        StringBuilder text = new StringBuilder();
        Matcher next = character.matcher(literal);
        for (int at = 1; at < literal.length() - 1; at = next.end()) {
            if (!next.region(at, literal.length() - 1).lookingAt()) {
                return Optional.empty();
            } else if (next.group(1) != null) {
                text.append((char) Integer.parseInt(next.group(1), HEXADECIMAL));
            } else if (next.group(2) != null) {
                text.append(ESCAPED.charAt(ESCAPES.indexOf(next.group(2).toUpperCase(Locale.ROOT))));
            } else {
                text.append(next.group());
            }
        }
        return text.chars().allMatch(this::fits) ? Optional.of(pack(text.toString())) : Optional.empty();
    }

    public String write(BigInteger number) {
        StringBuilder literal = new StringBuilder().append(quote);
        for (char each : unpack(number).toCharArray()) {
            if (each == '$' || each == quote) {
                literal.append('$').append(each);
            } else if (each >= ' ' && each <= '~' || Character.isLetter(each)) {
                literal.append(each);
            } else {
                literal.append(("$%0" + width / 4 + "X").formatted((int) each));
            }
        }
        return literal.append(quote).toString();
    }
}

package org.tactus.language;

import java.math.BigInteger;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tactus.model.support.Times;

/** IEC's spellings of integers and durations, which programs, formulas, input files and options share. */
public final class Literals {
    private static final int LONGEST = 4200;
    private static final Pattern INTEGER = Pattern.compile("([+-]?)(?:(2|8|16)#)?([0-9a-f][0-9a-f_]*)");

    private Literals() {}

    /** Reads {@code -12}, {@code 1_000} or {@code 16#FF}. */
    public static Optional<BigInteger> integer(String text) {
        Matcher parts = INTEGER.matcher(text.toLowerCase(Locale.ROOT));
        if (text.length() > LONGEST || !parts.matches()) {
            return Optional.empty();
        }
        int radix = parts.group(2) == null ? 10 : Integer.parseInt(parts.group(2));
        String digits = parts.group(3).replace("_", "");
        return digits.chars().allMatch(digit -> Character.digit(digit, radix) >= 0)
                ? Optional.of(new BigInteger(parts.group(1) + digits, radix))
                : Optional.empty();
    }

    /** Reads {@code T#1m30s}, {@code TIME#1.5s} or {@code 10ms}, if it is a whole number of milliseconds. */
    public static Optional<BigInteger> duration(String text) {
        return Times.DURATION.read(text);
    }
}

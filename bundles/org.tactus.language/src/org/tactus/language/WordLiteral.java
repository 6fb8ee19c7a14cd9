package org.tactus.language;

import java.math.BigInteger;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tactus.model.InputException;
import org.tactus.model.SourceFile;
import org.tactus.model.Span;

/** A word as SMV spells it, such as 0ud8_12, 0sb4_1100 or 0h_0c. Models and formulas share the spelling. */
public record WordLiteral(int width, boolean signed, BigInteger bits) {
    private static final int MOST_BITS = 4096;
    private static final Pattern WORD = Pattern.compile("0([us]?)([bodhBODH])(\\d{0,9})_([0-9a-fA-F_]{1,8192}+)");
    private static final Map<String, Integer> RADIXES = Map.of("b", 2, "o", 8, "d", 10, "h", 16);

    /**
     * There is no result if the text does not have the form of a word.
     *
     * @throws InputException if its digits or its width are wrong
     */
    public static Optional<WordLiteral> read(String text, Supplier<Span> source) {
        Matcher parts = WORD.matcher(text);
        String digits = parts.matches() ? parts.group(4).replace("_", "") : "";
        if (digits.isEmpty()) {
            return Optional.empty();
        }
        Function<String, InputException> wrong =
                predicate -> new InputException(source.get(), "literal", "this word " + predicate);
        int radix = Objects.requireNonNull(RADIXES.get(parts.group(2).toLowerCase(Locale.ROOT)));
        if (digits.chars().anyMatch(digit -> Character.digit(digit, radix) < 0)) {
            throw wrong.apply("has a digit that base " + radix + " does not have");
        } else if (parts.group(3).isEmpty() && radix == 10) {
            throw wrong.apply("needs a width, as in 0ud8_12");
        }
        int width = parts.group(3).isEmpty()
                ? digits.length() * Integer.numberOfTrailingZeros(radix)
                : Integer.parseInt(parts.group(3));
        if (width < 1 || width > MOST_BITS) {
            throw wrong.apply("must have 1 to 4,096 bits");
        }
        boolean signed = parts.group(1).equals("s");
        BigInteger bits = new BigInteger(digits, radix);
        // The digits of the least signed number are allowed, since its minus is an operator.
        if (signed && radix == 10 ? bits.negate().bitLength() >= width : bits.bitLength() > width) {
            throw wrong.apply("does not fit in " + width + " bits");
        }
        return Optional.of(new WordLiteral(width, signed, bits));
    }

    /** The value of a word as NuSMV prints it, which may be -0sd8_3. There is none if the text is no valid word. */
    public static Optional<BigInteger> numberOf(String text) {
        boolean negative = text.startsWith("-0sd");
        try {
            return read(text.substring(negative ? 1 : 0), () -> new SourceFile("", text).span(0, text.length()))
                    .map(word -> negative ? word.bits().negate() : word.number());
        } catch (InputException invalid) {
            return Optional.empty();
        }
    }

    /** The number that it stands for. */
    public BigInteger number() {
        return signed && bits.testBit(width - 1) ? bits.subtract(BigInteger.ONE.shiftLeft(width)) : bits;
    }
}

package org.tactus.model.support;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.tactus.model.program.Notation;

/**
 * The two binary formats of IEEE 754. A program holds a real as its <em>rank</em>: the bits, with the magnitude inverted
 * if the sign is set. Ranks are signed integers in the order of the values, so a range of reals is a range of integers to
 * every engine. 0.0 is 0, -0.0 is -1, and the only NaN follows infinity.
 */
public enum Reals {
    SINGLE(8, 24),
    DOUBLE(11, 53);

    private static final Pattern DECIMAL = Pattern.compile("[+-]?(\\d++\\.?\\d*+|\\.\\d++)(e[+-]?\\d++)?");
    private static final int MOST_PLAIN_DIGITS = 15;
    private static final int MOST_LEADING_ZEROS = 4;

    private final int exponentWidth;
    private final int precision;

    Reals(int exponentWidth, int precision) {
        this.exponentWidth = exponentWidth;
        this.precision = precision;
    }

    public static boolean include(Notation notation) {
        return notation == Notation.REAL || notation == Notation.LONG_REAL;
    }

    public static Reals of(Notation notation) {
        return switch (notation) {
            case REAL -> SINGLE;
            case LONG_REAL -> DOUBLE;
            default -> throw new IllegalArgumentException(notation + " is no real");
        };
    }

    public int exponentWidth() {
        return exponentWidth;
    }

    /** The bits of the significand, the hidden one among them. */
    public int precision() {
        return precision;
    }

    public int width() {
        return exponentWidth + precision;
    }

    public Format format() {
        return new Format(this == SINGLE ? Notation.REAL : Notation.LONG_REAL, width(), true);
    }

    public BigInteger infinity() {
        return BigInteger.valueOf((1L << exponentWidth) - 1 << precision - 1);
    }

    /** The greatest finite value. The rank of a negated value is the inverted rank. */
    public BigInteger greatest() {
        return infinity().subtract(BigInteger.ONE);
    }

    public BigInteger nan() {
        return infinity().add(BigInteger.ONE);
    }

    public boolean isFinite(BigInteger rank) {
        return Double.isFinite(value(rank));
    }

    /** Of the nearest value. */
    public BigInteger rank(double value) {
        if (Double.isNaN(value)) {
            return nan();
        }
        long bits = this == SINGLE ? Float.floatToIntBits((float) value) : Double.doubleToLongBits(value);
        return BigInteger.valueOf(invertIfNegative(bits));
    }

    /** Of the value that is nearest to a whole number. */
    public BigInteger round(BigInteger number) {
        return rank(this == SINGLE ? number.floatValue() : number.doubleValue());
    }

    /** Of the value that is nearest to the decimal which a double was read from. To round that again could miss it. */
    public BigInteger reread(double literal) {
        return read(DOUBLE.write(DOUBLE.rank(literal))).orElseGet(() -> rank(literal));
    }

    public double value(BigInteger rank) {
        long bits = invertIfNegative(rank.longValue());
        return this == SINGLE ? Float.intBitsToFloat((int) bits) : Double.longBitsToDouble(bits);
    }

    private long invertIfNegative(long bits) {
        return bits < 0 ? bits ^ Long.MAX_VALUE >> Long.SIZE - width() : bits;
    }

    /** Reads {@code -1.5}, {@code 1_000}, {@code 2E-3}, {@code Inf} or {@code NaN}. Empty also if it is too large. */
    public Optional<BigInteger> read(String text) {
        String plain = text.toLowerCase(Locale.ROOT).replace("_", "");
        if (plain.equals("nan")) {
            return Optional.of(nan());
        } else if (plain.matches("[+-]?inf(inity)?")) {
            return Optional.of(plain.startsWith("-") ? infinity().not() : infinity());
        }
        return Optional.of(plain)
                .filter(DECIMAL.asMatchPredicate())
                .map(this::nearest)
                .filter(this::isFinite);
    }

    private BigInteger nearest(String decimal) {
        return rank(this == SINGLE ? Float.parseFloat(decimal) : Double.parseDouble(decimal));
    }

    /** With the fewest digits that read as the same value. What Java prints differs between its versions. */
    public String write(BigInteger rank) {
        double value = value(rank);
        String sign = rank.signum() < 0 ? "-" : "";
        if (!Double.isFinite(value)) {
            return Double.isNaN(value) ? "NaN" : sign + "Inf";
        }
        BigDecimal exact = new BigDecimal(Math.abs(value));
        BigDecimal shortest;
        int digits = 0;
        do {
            shortest = exact.round(new MathContext(++digits, RoundingMode.HALF_EVEN));
        } while (!nearest(sign + shortest).equals(rank));
        return sign + withPoint(shortest.stripTrailingZeros());
    }

    private static String withPoint(BigDecimal number) {
        int exponent = number.precision() - number.scale() - 1;
        if (exponent >= MOST_PLAIN_DIGITS || -exponent > MOST_LEADING_ZEROS) {
            return withPoint(number.scaleByPowerOfTen(-exponent)) + "E" + exponent;
        }
        return number.setScale(Math.max(1, number.scale())).toPlainString();
    }
}

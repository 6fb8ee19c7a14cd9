package org.tactus.verifier.filter;

import java.math.BigDecimal;
import java.math.RoundingMode;
import org.tactus.model.InputException;

/** A word in two's complement whose unit is 2^-fraction, and what happens to results that it cannot hold. */
public record FixedPoint(int word, int fraction, Rounding rounding, Overflow overflow) {
    private static final int LONGEST_WORD = 32;

    /** Of each product. */
    public enum Rounding {
        /** Halves go away from zero. */
        NEAREST,
        /** Towards zero. */
        TRUNCATE,
        /** Downwards, as a shift does. */
        FLOOR
    }

    /** Of each sum that is stored. */
    public enum Overflow {
        WRAP,
        SATURATE
    }

    public FixedPoint {
        if (word < 2 || word > LONGEST_WORD) {
            throw refusal("a word has from 2 to " + LONGEST_WORD + " bits, not " + word);
        } else if (fraction < 0 || fraction >= word) {
            throw refusal(
                    "a word of " + word + " bits has from 0 to " + (word - 1) + " fraction bits, not " + fraction);
        }
    }

    /** The number of units in 1. */
    long one() {
        return 1L << fraction;
    }

    long least() {
        return -(1L << word - 1);
    }

    long greatest() {
        return (1L << word - 1) - 1;
    }

    /** The units in a quotient, which must fit the word. */
    long units(BigDecimal dividend, BigDecimal divisor, RoundingMode mode, String what) {
        BigDecimal units = dividend.multiply(BigDecimal.valueOf(one())).divide(divisor, 0, mode);
        if (units.compareTo(BigDecimal.valueOf(least())) < 0 || units.compareTo(BigDecimal.valueOf(greatest())) > 0) {
            throw refusal(what + " does not fit " + word + " bits with " + fraction + " fraction bits, which hold "
                    + decimal(least()) + " to " + decimal(greatest()) + "; take a longer word or fewer fraction bits");
        }
        return units.longValueExact();
    }

    /** The number that so many units stand for, exactly. */
    String decimal(long units) {
        return BigDecimal.valueOf(units).divide(BigDecimal.valueOf(one())).toPlainString();
    }

    static InputException refusal(String message) {
        return new InputException(null, "filter", message);
    }
}

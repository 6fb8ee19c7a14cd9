package org.tactus.model.support;

import java.math.BigInteger;
import org.tactus.model.program.BitVectorType;
import org.tactus.model.program.Notation;

/** The values of bit-vector types. */
public final class Ranges {
    private Ranges() {}

    /** The least value that fits the width. */
    public static BigInteger least(BitVectorType type) {
        return type.isSigned() ? BigInteger.ONE.shiftLeft(type.getWidth() - 1).negate() : BigInteger.ZERO;
    }

    /** The greatest value that fits the width. */
    public static BigInteger greatest(BitVectorType type) {
        return BigInteger.ONE
                .shiftLeft(type.getWidth() - (type.isSigned() ? 1 : 0))
                .subtract(BigInteger.ONE);
    }

    /** The least value that an input of the type may take. */
    public static BigInteger lower(BitVectorType type) {
        return type.getLower() == null ? Format.of(type).least() : type.getLower();
    }

    /** The greatest value that an input of the type may take. */
    public static BigInteger upper(BitVectorType type) {
        return type.getUpper() == null ? Format.of(type).greatest() : type.getUpper();
    }

    /** An enumeration may leave numbers out. */
    public static boolean contains(BitVectorType type, BigInteger value) {
        return lower(type).compareTo(value) <= 0
                && value.compareTo(upper(type)) <= 0
                && (type.getNotation() != Notation.ENUMERATION
                        || type.getEnumerators().stream()
                                .anyMatch(named -> named.getValue().equals(value)));
    }

    /** The value that fits the width and has the same low bits. */
    public static BigInteger wrap(BitVectorType type, BigInteger value) {
        if (value.signum() >= 0 && value.bitLength() < type.getWidth()) {
            return value;
        }
        BigInteger least = least(type);
        return value.subtract(least)
                .mod(BigInteger.ONE.shiftLeft(type.getWidth()))
                .add(least);
    }
}

package org.tactus.smv.kernel;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The values that a term can have, and the bits that hold them. */
public sealed interface Type {
    Type BOOLEAN = new Truth();

    /** The least number that stands for a value. */
    BigInteger low();

    BigInteger high();

    default boolean signed() {
        return low().signum() < 0;
    }

    default int width() {
        return Math.max(1, Math.max(low().bitLength(), high().bitLength()) + (signed() ? 1 : 0));
    }

    /** How many numbers lie between the bounds. */
    default BigInteger extent() {
        return high().subtract(low()).add(BigInteger.ONE);
    }

    /** The numbers that stand for values. There may be very many. */
    default Stream<BigInteger> codes() {
        return Stream.iterate(low(), code -> code.compareTo(high()) <= 0, code -> code.add(BigInteger.ONE));
    }

    /** The value as SMV writes it. */
    default String spell(BigInteger code) {
        return code.toString();
    }

    /** The number that fits the width and has the same low bits. */
    default BigInteger wrap(BigInteger number) {
        BigInteger modulus = BigInteger.ONE.shiftLeft(width());
        BigInteger bits = number.mod(modulus);
        return signed() && bits.testBit(width() - 1) ? bits.subtract(modulus) : bits;
    }

    /** FALSE is 0 and TRUE is 1. */
    record Truth() implements Type {
        @Override
        public BigInteger low() {
            return BigInteger.ZERO;
        }

        @Override
        public BigInteger high() {
            return BigInteger.ONE;
        }

        @Override
        public String spell(BigInteger code) {
            return code.signum() == 0 ? "FALSE" : "TRUE";
        }

        @Override
        public String toString() {
            return "boolean";
        }
    }

    /**
     * Whole numbers. Their arithmetic is exact, since each result gets a range that holds it.
     *
     * @param listed the values in order, if some between the bounds are left out
     */
    record Range(BigInteger low, BigInteger high, List<BigInteger> listed) implements Type {
        public Range(BigInteger low, BigInteger high) {
            this(low, high, List.of());
        }

        public static Range around(BigInteger... numbers) {
            return new Range(Collections.min(Arrays.asList(numbers)), Collections.max(Arrays.asList(numbers)));
        }

        @Override
        public Stream<BigInteger> codes() {
            return listed.isEmpty() ? Type.super.codes() : listed.stream();
        }

        @Override
        public String toString() {
            return listed.isEmpty()
                    ? low + ".." + high
                    : listed.stream().map(BigInteger::toString).collect(Collectors.joining(", ", "{", "}"));
        }
    }

    /** A vector of bits. Its arithmetic wraps. */
    record Word(int width, boolean signed) implements Type {
        @Override
        public BigInteger low() {
            return signed ? BigInteger.ONE.shiftLeft(width - 1).negate() : BigInteger.ZERO;
        }

        @Override
        public BigInteger high() {
            return BigInteger.ONE.shiftLeft(signed ? width - 1 : width).subtract(BigInteger.ONE);
        }

        @Override
        public String toString() {
            return (signed ? "signed" : "unsigned") + " word[" + width + "]";
        }
    }

    /** Symbols, each of which its index stands for. A number among them is a symbol that is spelt in digits. */
    record Symbols(List<String> names) implements Type {
        public static boolean isNumber(String name) {
            return name.charAt(0) == '-' || Character.isDigit(name.charAt(0));
        }

        @Override
        public BigInteger low() {
            return BigInteger.ZERO;
        }

        @Override
        public BigInteger high() {
            return BigInteger.valueOf(names.size() - 1L);
        }

        @Override
        public String spell(BigInteger code) {
            return names.get(code.intValueExact());
        }

        @Override
        public String toString() {
            return "{" + String.join(", ", names) + "}";
        }
    }
}

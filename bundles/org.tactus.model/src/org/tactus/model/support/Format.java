package org.tactus.model.support;

import java.math.BigInteger;
import java.util.Optional;
import org.tactus.model.program.BitVectorType;
import org.tactus.model.program.Notation;

/** How the bits of a value are to be read. */
public record Format(Notation notation, int width, boolean signed) {
    public static Format of(BitVectorType type) {
        return new Format(type.getNotation(), type.getWidth(), type.isSigned());
    }

    public boolean isReal() {
        return Reals.include(notation);
    }

    public Reals reals() {
        return Reals.of(notation);
    }

    public boolean isString() {
        return Strings.include(notation);
    }

    public Strings strings() {
        return Strings.of(notation);
    }

    /** The least number that is a value. */
    public BigInteger least() {
        if (isReal()) {
            return reals().infinity().not();
        }
        return signed ? greatest().not() : BigInteger.ZERO;
    }

    /** The greatest number that is a value. */
    public BigInteger greatest() {
        return switch (notation) {
            case REAL, LONG_REAL -> reals().nan();
            case TIME_OF_DAY, LONG_TIME_OF_DAY ->
                BigInteger.valueOf(
                        Times.DATE.tick() / Times.of(notation).orElseThrow().tick() - 1);
            default -> BigInteger.ONE.shiftLeft(signed ? width - 1 : width).subtract(BigInteger.ONE);
        };
    }

    public boolean contains(BigInteger number) {
        return least().compareTo(number) <= 0 && number.compareTo(greatest()) <= 0;
    }

    /** As a literal. It knows no names of values. */
    public String write(BigInteger number) {
        if (isReal()) {
            return reals().write(number);
        } else if (isString()) {
            return strings().write(number);
        }
        return Times.of(notation).map(kind -> kind.write(number)).orElseGet(number::toString);
    }

    /** The reverse of {@link #write}. The range is not checked. */
    public Optional<BigInteger> read(String text) {
        if (isReal()) {
            return reals().read(text);
        } else if (isString()) {
            return strings().read(text);
        }
        return Times.of(notation)
                .map(kind -> kind.read(text))
                .orElseGet(() -> Optional.of(text)
                        .filter(digits -> digits.matches("[+-]?\\d+"))
                        .map(BigInteger::new));
    }
}

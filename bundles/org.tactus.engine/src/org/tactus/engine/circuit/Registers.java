package org.tactus.engine.circuit;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import org.tactus.engine.Checkpoint;
import org.tactus.model.support.Interval;

/**
 * What the circuit of a program knows beyond its bits: which latches form a number, and which numbers the program
 * mentions. Engines take it as a hint, so a wrong one costs time and nothing else.
 */
public record Registers(List<Register> all, NavigableSet<BigInteger> landmarks) {
    public static final Registers NONE = new Registers(List.of(), Collections.emptyNavigableSet());

    /** The range that a register is expected to keep. It is only a candidate for an invariant, and may take time to find. */
    @FunctionalInterface
    public interface Forecast {
        Forecast NONE = checkpoint -> Optional.empty();

        Optional<Interval> range(Checkpoint checkpoint);
    }

    /** Latches with a fixed reset, by their literals, the least significant first. They have the name of their variable. */
    public record Register(String name, int[] bits, boolean signed, Forecast forecast) {
        public BigInteger least() {
            return signed ? BigInteger.ONE.shiftLeft(bits.length - 1).negate() : BigInteger.ZERO;
        }

        public BigInteger greatest() {
            return BigInteger.ONE.shiftLeft(bits.length - (signed ? 1 : 0)).subtract(BigInteger.ONE);
        }
    }

    /** The same in another circuit, without the registers that have a bit which is not kept. */
    public Registers copy(IntPredicate kept, IntUnaryOperator image) {
        List<Register> copies = all.stream()
                .filter(register -> Arrays.stream(register.bits).allMatch(kept))
                .map(register -> new Register(
                        register.name,
                        Arrays.stream(register.bits).map(image).toArray(),
                        register.signed,
                        register.forecast))
                .toList();
        return new Registers(copies, landmarks);
    }
}

package org.tactus.engine.abstraction;

import java.util.Optional;
import org.eclipse.jdt.annotation.Nullable;
import org.tactus.engine.domain.AbstractValue;
import org.tactus.engine.domain.Transfer;
import org.tactus.interpreter.Arithmetic;
import org.tactus.model.Span;
import org.tactus.model.program.Operator;
import org.tactus.model.support.Computation;

/** Three-address code on numbered registers. Each one that runs defines one value of the cycle's SSA form. */
public sealed interface Instruction {
    /** The target shares the source's value. */
    record Copy(int target, int source) implements Instruction {}

    /** Reads the element that the index names, or the default if there is none. */
    record Load(int target, int[] elements, int index, int outside, Guard guard) implements Instruction {}

    /** Writes the element that the index names, if there is one. */
    record Store(int[] elements, int index, int source, Guard guard) implements Instruction {}

    /** Goes on at one of two places of the program's body. */
    record Jump(int condition, int whenTrue, int whenFalse, Guard guard) implements Instruction {}

    /** A free choice of a value for the variable in the slot. */
    record Pick(int target, AbstractValue range, int slot) implements Instruction {}

    /**
     * An operation. One with fewer than three operands repeats its last.
     *
     * @param operator only a binary one has it
     * @param computation only a primitive has it
     * @param operand the word of the first operand
     */
    record Compute(
            int target,
            Kind kind,
            Operator operator,
            Optional<Computation> computation,
            int first,
            int second,
            int third,
            Word operand,
            Word result,
            @Nullable Span source)
            implements Instruction {
        /** The first operand of a selection is its condition, and that of an advance is a stopwatch's time. */
        public enum Kind {
            BINARY,
            RESIZE,
            INVERT,
            SELECT,
            ADVANCE,
            PRIMITIVE
        }

        AbstractValue apply(AbstractValue a, AbstractValue b, AbstractValue c) {
            return switch (kind) {
                case BINARY -> Transfer.apply(operator, a, b);
                case RESIZE -> Transfer.resize(a, result.width(), result.signed());
                case INVERT -> Transfer.invert(a);
                case SELECT -> Transfer.select(a, b, c);
                case ADVANCE -> Transfer.advance(a, b);
                case PRIMITIVE -> Transfer.compute(computation.orElseThrow(), a, b);
            };
        }

        /** The same on single values that fit a long. */
        long apply(long a, long b, long c) {
            long bits = switch (kind) {
                case BINARY -> Arithmetic.apply(operator, a, isShift() ? distance(b) : b, operand.signed());
                case RESIZE -> a;
                case INVERT -> ~a;
                case SELECT -> a != 0 ? b : c;
                case ADVANCE -> Math.min(a + b, -1L >>> Long.SIZE - result.width() + (result.signed() ? 1 : 0));
                case PRIMITIVE -> primitive(computation.orElseThrow(), a, b);
            };
            return Arithmetic.wrap(bits, result.width(), result.signed());
        }

        private static long primitive(Computation function, long a, long b) {
            return function.apply(
                            Arithmetic.exact(a, function.first().signed()),
                            Arithmetic.exact(b, function.second().signed()))
                    .longValue();
        }

        boolean isShift() {
            return operator == Operator.SHIFT_LEFT || operator == Operator.SHIFT_RIGHT;
        }

        private long distance(long unsigned) {
            return unsigned < 0 ? result.width() : Math.min(unsigned, result.width());
        }
    }
}

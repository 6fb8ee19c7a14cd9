package org.tactus.engine.abstraction;

import java.math.BigInteger;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.tactus.engine.abstraction.Instruction.Compute.Kind;
import org.tactus.engine.domain.AbstractValue;
import org.tactus.model.program.Operator;
import org.tactus.model.support.Interval;

/**
 * The demand that a term be consistent under a cut, which it is not yet. It is transformed backwards through the SSA form
 * until it is a demand on something that can be split. For a byte x, {@code x + 50 > 100} needs a cut of the sum after 100,
 * and so a cut of x after 50; for the rest of x the same rule then finds the wrap after 205.
 */
public record Constraint(Term term, Cut cut) {
    /** An operation counts as tangled if boxes of its operands would need about more parts than this. */
    private static final BigInteger FEW = BigInteger.valueOf(4);

    public static Constraint singleValue(Term term) {
        return new Constraint(term, Cut.afterLeast(term.value()));
    }

    /** The same demand on a source, or on the result of a tangled operation where that may be guessed. */
    Constraint onSource(Predicate<Term.Computed> mayGuess) {
        Constraint current = this;
        while (current.term instanceof Term.Computed computed) {
            if (isTangled(computed) && mayGuess.test(computed)) {
                Origin guess = new Origin.Guess(computed.tick(), computed.operation(), computed.stopwatch());
                return new Constraint(new Term.Source(computed.value(), guess, computed.stopwatch()), current.cut);
            }
            Constraint earlier = onOperand(computed, current.cut);
            // Where the domains lose what the rule knows, any smaller operand is progress.
            current = earlier.cut.isConsistent(earlier.term.value()) ? singleValue(earlier.term) : earlier;
        }
        return current;
    }

    /** Whether it relates two large operands, or repeats its results many times over the range of one. */
    private static boolean isTangled(Term.Computed term) {
        Instruction.Compute operation = term.operation();
        Interval left = term.first().value().interval();
        Interval right = term.second().value().interval();
        boolean related = left.size().min(right.size()).compareTo(FEW) > 0;
        if (operation.kind() != Kind.BINARY) {
            return related
                    && (operation.kind() == Kind.ADVANCE
                            || operation.kind() == Kind.PRIMITIVE && term.first() != term.second());
        }
        return switch (operation.operator()) {
            case AND, OR, XOR, SHIFT_LEFT, SHIFT_RIGHT -> false;
            case MULTIPLY ->
                related
                        || left.times(right)
                                        .size()
                                        .compareTo(
                                                FEW.shiftLeft(operation.result().width()))
                                > 0;
            case TRUNCATED_REMAINDER, EUCLIDEAN_REMAINDER ->
                related
                        || !isMask(term)
                                && left.size()
                                                .compareTo(FEW.multiply(
                                                        right.upper().abs()))
                                        > 0;
            default -> related;
        };
    }

    private static Constraint onOperand(Term.Computed term, Cut cut) {
        Term first = term.first();
        return switch (term.operation().kind()) {
            case SELECT -> singleValue(first);
            case INVERT ->
                cut instanceof Cut.AtMost bound ? throughOffset(term, bound, first, false) : new Constraint(first, cut);
            case RESIZE -> throughResize(term, cut);
            case ADVANCE -> throughSum(term, cut);
            case PRIMITIVE -> bySearch(term, cut);
            case BINARY ->
                switch (term.operation().operator()) {
                    case AND, OR, XOR -> throughBitwise(term, bitOf(term, cut));
                    case EQUAL, LESS, LESS_OR_EQUAL -> throughComparison(term, cut);
                    case ADD, SUBTRACT -> throughSum(term, cut);
                    case SHIFT_LEFT, SHIFT_RIGHT -> throughShift(term, cut);
                    default -> throughProduct(term, cut);
                };
        };
    }

    private static Constraint throughComparison(Term.Computed term, Cut cut) {
        boolean onLeft = !term.first().value().isExact();
        Term variable = onLeft ? term.first() : term.second();
        AbstractValue other = (onLeft ? term.second() : term.first()).value();
        if (!other.isExact()) {
            return bySearch(term, cut);
        } else if (term.operation().operator() == Operator.EQUAL) {
            return new Constraint(variable, Cut.atEdgeOf(other, variable.value()));
        }
        boolean below = onLeft == (term.operation().operator() == Operator.LESS);
        return new Constraint(variable, new Cut.AtMost(below ? other.lower().subtract(BigInteger.ONE) : other.lower()));
    }

    private static Constraint throughBitwise(Term.Computed term, Cut.Bit bit) {
        return new Constraint(bit.isConsistent(term.first().value()) ? term.second() : term.first(), bit);
    }

    private static Constraint throughResize(Term.Computed term, Cut cut) {
        AbstractValue operand = term.first().value();
        if (cut instanceof Cut.AtMost bound
                && operand.interval().size().bitLength() <= term.value().width() + 1) {
            return throughOffset(term, bound, term.first(), true);
        }
        return new Constraint(
                term.first(), new Cut.Bit(Math.min(bitOf(term, cut).index(), operand.width() - 1)));
    }

    private static Constraint throughSum(Term.Computed term, Cut cut) {
        if (!(asBound(term, cut) instanceof Cut.AtMost bound)) {
            return onLowestUnknownBit(term);
        } else if (term.second().value().isExact()) {
            return throughOffset(term, bound, term.first(), true);
        } else if (term.first().value().isExact()) {
            return throughOffset(term, bound, term.second(), term.operation().operator() != Operator.SUBTRACT);
        }
        return bySearch(term, bound);
    }

    /** The result rises or falls by one with the operand. The cut comes where it first crosses the bound, or wraps. */
    private static Constraint throughOffset(Term.Computed term, Cut.AtMost cut, Term operand, boolean rising) {
        BigInteger least = operand.value().lower();
        BigInteger start = resultUpTo(least, operand, term).lower();
        Interval word = Interval.ofWord(term.value().width(), term.value().signed());
        boolean below = start.compareTo(cut.bound()) <= 0;
        BigInteger last;
        if (rising) {
            last = below ? cut.bound() : word.upper();
        } else {
            last = below ? word.lower() : cut.bound().add(BigInteger.ONE);
        }
        return new Constraint(
                operand, new Cut.AtMost(least.add(last.subtract(start).abs())));
    }

    private static Constraint throughShift(Term.Computed term, Cut cut) {
        AbstractValue distance = term.second().value();
        boolean left = term.operation().operator() == Operator.SHIFT_LEFT;
        if (!distance.isExact()) {
            return singleValue(term.second());
        }
        int by = distance.lower().min(BigInteger.valueOf(term.value().width())).intValue();
        int index = bitOf(term, cut).index() + (left ? -by : by);
        return new Constraint(
                term.first(),
                new Cut.Bit(Math.max(0, Math.min(index, term.value().width() - 1))));
    }

    private static Constraint throughProduct(Term.Computed term, Cut cut) {
        Cut bound = asBound(term, cut);
        boolean masked = isMask(term)
                && lowestUnknownBit(term.first())
                        < term.second().value().lower().getLowestSetBit();
        if (masked || bound instanceof Cut.Bit && term.operation().operator() == Operator.MULTIPLY) {
            return onLowestUnknownBit(term);
        }
        return bySearch(term, bound);
    }

    /** A remainder by a power of two. */
    private static boolean isMask(Term.Computed term) {
        Operator operator = term.operation().operator();
        AbstractValue divisor = term.second().value();
        return (operator == Operator.TRUNCATED_REMAINDER || operator == Operator.EUCLIDEAN_REMAINDER)
                && divisor.isExact()
                && divisor.lower().abs().bitCount() == 1;
    }

    /** A low bit of a sum or a product depends on all the bits below it. */
    private static Constraint onLowestUnknownBit(Term.Computed term) {
        Term operand = lowestUnknownBit(term.first()) <= lowestUnknownBit(term.second()) ? term.first() : term.second();
        return new Constraint(operand, new Cut.Bit(lowestUnknownBit(operand)));
    }

    /** For an operation without an inverse: cuts off the longest start of an operand on which the result is consistent. */
    private static Constraint bySearch(Term.Computed term, Cut cut) {
        List<Term> operands = Stream.of(term.first(), term.second())
                .filter(operand -> !operand.value().isExact())
                .sorted(Comparator.comparing(
                        operand -> operand.value().interval().size()))
                .toList();
        for (Term operand : operands) {
            Predicate<BigInteger> decides = bound -> cut.isConsistent(resultUpTo(bound, operand, term));
            if (decides.test(operand.value().lower())) {
                return new Constraint(
                        operand, new Cut.AtMost(lastOf(operand.value().interval(), decides)));
            }
        }
        return singleValue(operands.get(0));
    }

    /** Gallops from the lower end, which passes the test, and stays below the upper one. */
    private static BigInteger lastOf(Interval interval, Predicate<BigInteger> test) {
        BigInteger last = interval.lower();
        boolean growing = true;
        for (int stride = 0; stride >= 0; stride += growing ? 1 : -1) {
            BigInteger further = last.add(BigInteger.ONE.shiftLeft(stride));
            boolean passes = further.compareTo(interval.upper()) < 0 && test.test(further);
            last = passes ? further : last;
            growing &= passes;
        }
        return last;
    }

    private static AbstractValue resultUpTo(BigInteger bound, Term operand, Term.Computed term) {
        AbstractValue part = operand.value().atMost(bound).orElseThrow();
        AbstractValue second = operand == term.second() ? part : term.second().value();
        return term.operation()
                .apply(operand == term.first() ? part : term.first().value(), second, second);
    }

    /** The bit that decides first on which side of a cut the term is. */
    private static Cut.Bit bitOf(Term term, Cut cut) {
        return cut instanceof Cut.Bit bit ? bit : new Cut.Bit(highestUnknownBit(term));
    }

    /** The highest unknown bit divides the values as a bound does. */
    private static Cut asBound(Term term, Cut cut) {
        if (cut instanceof Cut.Bit bit && bit.index() == highestUnknownBit(term)) {
            BigInteger firstAbove = term.value().upper().shiftRight(bit.index()).shiftLeft(bit.index());
            return new Cut.AtMost(firstAbove.subtract(BigInteger.ONE));
        }
        return cut;
    }

    private static int highestUnknownBit(Term term) {
        BigInteger unknown = term.value().bits().unknown();
        return (unknown.signum() < 0 ? term.value().width() : unknown.bitLength()) - 1;
    }

    private static int lowestUnknownBit(Term term) {
        return term.value().isExact()
                ? Integer.MAX_VALUE
                : term.value().bits().unknown().getLowestSetBit();
    }
}

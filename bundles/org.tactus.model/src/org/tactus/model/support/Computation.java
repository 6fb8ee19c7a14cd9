package org.tactus.model.support;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.List;
import org.tactus.model.program.Apply;
import org.tactus.model.program.BitVectorType;
import org.tactus.model.program.Notation;
import org.tactus.model.program.Primitive;

/** A primitive on given formats. It is the reference for what each means. One with a single operand has it twice. */
public record Computation(Primitive primitive, Format first, Format second, Format result) {
    public static Computation of(Apply apply) {
        List<Format> formats = apply.getOperands().stream()
                .map(operand -> Format.of((BitVectorType) operand.getType()))
                .toList();
        return new Computation(
                apply.getPrimitive(), formats.get(0), formats.get(formats.size() - 1), Format.of((BitVectorType)
                        apply.getType()));
    }

    public BigInteger apply(BigInteger left, BigInteger right) {
        return switch (primitive) {
            case ROUND, TRUNC -> converted(left);
            case LEN -> BigInteger.valueOf(first.strings().length(left));
            case FIND -> BigInteger.valueOf(right.signum() == 0 ? 0 : text(left).indexOf(text(right)) + 1);
            case PRECEDES -> text(left).compareTo(text(right)) < 0 ? BigInteger.ONE : BigInteger.ZERO;
            case CONCAT -> string(text(left) + text(right));
            case LEFT, RIGHT, DROP -> string(part(text(left), right));
            case TO_STRING -> string(spelled(left));
            case FROM_STRING -> parsed(text(left).strip());
            default ->
                result.reals()
                        .rank(real(first.reals().value(left), second.reals().value(right)));
        };
    }

    /**
     * A double has more than twice the precision of a float. So for the four basic operations and the root, to round its
     * result again is the same as to round the exact one.
     */
    private double real(double x, double y) {
        return switch (primitive) {
            case ADD -> x + y;
            case SUBTRACT -> x - y;
            case MULTIPLY -> x * y;
            case DIVIDE -> x / y;
            case SQRT -> Math.sqrt(x);
            default -> transcendental(x, y);
        };
    }

    /** StrictMath gives the same bits on every machine. */
    private double transcendental(double x, double y) {
        return switch (primitive) {
            case EXPT -> StrictMath.pow(x, y);
            case EXP -> StrictMath.exp(x);
            case LN -> StrictMath.log(x);
            case LOG -> StrictMath.log10(x);
            case SIN -> StrictMath.sin(x);
            case COS -> StrictMath.cos(x);
            case TAN -> StrictMath.tan(x);
            case ASIN -> StrictMath.asin(x);
            case ACOS -> StrictMath.acos(x);
            case ATAN -> StrictMath.atan(x);
            case ATAN2 -> StrictMath.atan2(x, y);
            default -> throw new IllegalArgumentException(primitive + " is no function of reals");
        };
    }

    private BigInteger converted(BigInteger number) {
        if (!first.isReal()) {
            return result.reals().round(number);
        }
        double value = first.reals().value(number);
        if (result.isReal()) {
            return result.reals().rank(value);
        } else if (Double.isNaN(value)) {
            return BigInteger.ZERO;
        } else if (Double.isInfinite(value)) {
            return value < 0 ? result.least() : result.greatest();
        }
        RoundingMode mode = primitive == Primitive.TRUNC ? RoundingMode.DOWN : RoundingMode.HALF_EVEN;
        return new BigDecimal(value)
                .setScale(0, mode)
                .toBigInteger()
                .max(result.least())
                .min(result.greatest());
    }

    private String part(String text, BigInteger wanted) {
        int count = wanted.max(BigInteger.ZERO)
                .min(BigInteger.valueOf(text.length()))
                .intValue();
        return switch (primitive) {
            case LEFT -> text.substring(0, count);
            case RIGHT -> text.substring(text.length() - count);
            default -> text.substring(count);
        };
    }

    private String spelled(BigInteger number) {
        if (first.notation() == Notation.BOOLEAN) {
            return number.signum() == 0 ? "FALSE" : "TRUE";
        }
        return first.isString() ? text(number) : first.write(number);
    }

    private BigInteger parsed(String text) {
        if (result.notation() == Notation.BOOLEAN && text.equalsIgnoreCase("TRUE")) {
            return BigInteger.ONE;
        }
        return result.read(text).filter(result::contains).orElse(BigInteger.ZERO);
    }

    private String text(BigInteger number) {
        return first.strings().unpack(number);
    }

    private BigInteger string(String text) {
        return result.strings().pack(text).and(result.greatest());
    }
}

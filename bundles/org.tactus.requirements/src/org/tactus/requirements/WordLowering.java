package org.tactus.requirements;

import java.math.BigInteger;
import java.util.List;
import java.util.function.Function;
import org.tactus.language.lowering.RealTerms;
import org.tactus.language.lowering.Terms;
import org.tactus.language.xtext.Spans;
import org.tactus.model.InputException;
import org.tactus.model.program.BitVectorType;
import org.tactus.model.program.Expression;
import org.tactus.model.program.Operator;
import org.tactus.requirements.grammar.ast.AstPackage;
import org.tactus.requirements.grammar.ast.Call;
import org.tactus.requirements.grammar.ast.Infix;
import org.tactus.requirements.grammar.ast.Slice;
import org.tactus.requirements.grammar.ast.Term;

/** Lowers bits, slices, concatenations, and the functions on vectors and numbers. */
final class WordLowering {
    private final Terms terms;
    private final Vectors vectors;
    private final Constants constants;
    private final Function<Term, Quantity> operands;

    WordLowering(Terms terms, Vectors vectors, Constants constants, Function<Term, Quantity> operands) {
        this.terms = terms;
        this.vectors = vectors;
        this.constants = constants;
        this.operands = operands;
    }

    Expression slice(Slice slice) {
        Expression vector = vector(slice.getVector());
        int width = Vectors.width(vector);
        int high = slice.getHigh() == null ? width - 1 : bit(slice.getHigh(), width);
        if (!slice.isRanged()) {
            return terms.convert(terms.bool(), vectors.slice(vector, high, high));
        }
        int low = slice.getLow() == null ? 0 : bit(slice.getLow(), width);
        if (high < low) {
            throw new InputException(Spans.of(slice), "type", "a slice names its higher bit first, as in v{7:4}");
        }
        return vectors.slice(vector, high, low);
    }

    Expression concatenation(Infix infix) {
        return vectors.concatenation(vector(infix.getLeft()), vector(infix.getRight()));
    }

    Expression call(Call call) {
        return switch (call.getName()) {
            case "abs" -> absolute(argument(call, 1), call);
            case "nat2int" -> number(argument(call, 1));
            case "toint" -> count(List.of(argument(call, 1)));
            case "count" -> count(call.getArguments());
            case "bv2nat" -> reading(argument(call, 1), false);
            case "bv2int" -> reading(argument(call, 1), true);
            case "nat2bv", "int2bv" ->
                vectors.low(
                        number(argument(call, 2)),
                        constant(call.getArguments().get(1), 1, ExactArithmetic.WIDTH_LIMIT, "a width"));
            default ->
                throw new InputException(
                        Spans.of(call, AstPackage.Literals.CALL__NAME),
                        "unknown-name",
                        "a formula has no function '" + call.getName()
                                + "'; there are rose, fell, previous, abs, count, toint, bv2nat, bv2int, nat2bv, int2bv, nat2int and next");
        };
    }

    private Expression absolute(Term term, Call call) {
        Quantity operand = operands.apply(term);
        Expression value = Copies.allowed(operand.expression(), call);
        if (operand.is(Quantity.Sort.REAL)) {
            return new RealTerms(terms).absolute(value);
        } else if (!operand.is(Quantity.Sort.NUMBER)) {
            throw operand.mismatch(term, Quantity.Sort.NUMBER.name());
        }
        return new ExactArithmetic(terms).absolute(value);
    }

    /** The first argument of a call that must have this many. */
    static Term argument(Call call, int count) {
        if (call.getArguments().size() != count) {
            throw new InputException(
                    Spans.of(call),
                    "type",
                    call.getName() + " takes " + (count == 1 ? "one argument" : "a number and a width"));
        }
        return call.getArguments().get(0);
    }

    /** The sum, in which a truth value is 0 or 1. */
    private Expression count(List<Term> arguments) {
        int half = arguments.size() / 2;
        if (half > 0) {
            return new ExactArithmetic(terms)
                    .apply(
                            Operator.ADD,
                            count(arguments.subList(0, half)),
                            count(arguments.subList(half, arguments.size())));
        }
        Quantity operand = operands.apply(arguments.get(0));
        if (!operand.is(Quantity.Sort.TRUTH) && !operand.is(Quantity.Sort.NUMBER)) {
            throw operand.mismatch(arguments.get(0), "a truth value or a number");
        }
        BitVectorType type = Terms.typeOf(operand.expression());
        return terms.convert(terms.integer(type.getWidth(), type.isSigned()), operand.expression());
    }

    private Expression reading(Term term, boolean signed) {
        Expression vector = vector(term);
        return terms.convert(terms.integer(Vectors.width(vector), signed), vector);
    }

    /** A negative number counts from the top. */
    private int bit(Term term, int width) {
        return Math.floorMod(constant(term, -width, width - 1, "the number of a bit"), width);
    }

    private int constant(Term term, int least, int greatest, String what) {
        return constants
                .valueOf(number(term))
                .filter(value -> value.bitLength() < Integer.SIZE)
                .map(BigInteger::intValue)
                .filter(value -> least <= value && value <= greatest)
                .orElseThrow(() -> new InputException(
                        Spans.of(term),
                        "type",
                        "%s must be a constant from %d to %d here".formatted(what, least, greatest)));
    }

    private Expression number(Term term) {
        Quantity operand = operands.apply(term);
        if (!operand.is(Quantity.Sort.NUMBER)) {
            throw operand.mismatch(term, Quantity.Sort.NUMBER.name());
        }
        return operand.expression();
    }

    private Expression vector(Term term) {
        Quantity operand = operands.apply(term);
        if (!operand.is(Quantity.Sort.TRUTH) && !Vectors.isVector(operand.expression())) {
            throw operand.mismatch(term, "a bit vector, such as nat2bv(x, 8) gives,");
        }
        return operand.expression();
    }
}

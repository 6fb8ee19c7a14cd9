package org.tactus.requirements;

import java.math.BigInteger;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import org.tactus.language.lowering.RealTerms;
import org.tactus.language.lowering.Terms;
import org.tactus.language.xtext.Spans;
import org.tactus.model.InputException;
import org.tactus.model.program.BitVectorType;
import org.tactus.model.program.Constant;
import org.tactus.model.program.Expression;
import org.tactus.model.program.Operator;
import org.tactus.model.program.Primitive;
import org.tactus.model.program.Program;
import org.tactus.model.requirement.Connective;
import org.tactus.requirements.grammar.ast.Access;
import org.tactus.requirements.grammar.ast.Call;
import org.tactus.requirements.grammar.ast.Grouping;
import org.tactus.requirements.grammar.ast.Infix;
import org.tactus.requirements.grammar.ast.Membership;
import org.tactus.requirements.grammar.ast.Numeral;
import org.tactus.requirements.grammar.ast.Prefix;
import org.tactus.requirements.grammar.ast.Slice;
import org.tactus.requirements.grammar.ast.Term;

/** Type-checks and lowers a term that has no temporal operator. */
final class TermLowering {
    private static final Map<Connective, Operator> BITWISE =
            Map.of(Connective.AND, Operator.AND, Connective.OR, Operator.OR, Connective.XOR, Operator.XOR);

    private static final Map<String, Primitive> ON_REALS =
            Map.of("+", Primitive.ADD, "-", Primitive.SUBTRACT, "*", Primitive.MULTIPLY, "/", Primitive.DIVIDE);

    private final Names names;
    private final Terms terms;
    private final ExactArithmetic arithmetic;
    private final RealLowering reals;
    private final Vectors vectors;
    private final Operands operands;
    private final WordLowering words;
    private final PastLowering past;
    private final Map<String, Operator> operators;
    private final Optional<Symbols> symbols;
    private final boolean synchronous;

    TermLowering(Program program, Names names, Observers observers) {
        this.names = names;
        terms = new Terms(program);
        arithmetic = new ExactArithmetic(terms);
        reals = new RealLowering(terms);
        vectors = new Vectors(terms);
        operands = new Operands(program, names, terms, vectors);
        words = new WordLowering(terms, vectors, new Constants(program), this::lower);
        past = new PastLowering(this, terms, observers);
        synchronous = program.isSynchronous();
        symbols = program.isInitialIsStep() ? Optional.of(new Symbols(terms, arithmetic)) : Optional.empty();
        Operator remainder = program.isEuclidean() ? Operator.EUCLIDEAN_REMAINDER : Operator.TRUNCATED_REMAINDER;
        operators = Map.of(
                "+",
                Operator.ADD,
                "-",
                Operator.SUBTRACT,
                "*",
                Operator.MULTIPLY,
                "/",
                program.isEuclidean() ? Operator.EUCLIDEAN_QUOTIENT : Operator.TRUNCATED_QUOTIENT,
                "mod",
                remainder,
                "%",
                remainder);
    }

    boolean isTruth(Term term) {
        return lower(term).is(Quantity.Sort.TRUTH);
    }

    /** Only the blanks tell O -1 > 0 from O - 1 > 0, which is too little where there is a variable O. */
    void refuseAmbiguous(Prefix temporal) {
        String operator = temporal.getOperator();
        if (synchronous
                && names.find(operator).isPresent()
                && Spans.text(temporal.getOperand()).startsWith("-")) {
            throw new InputException(
                    Spans.of(temporal),
                    "ambiguous-name",
                    "%1$s is both a variable and a temporal operator; write %1$s - x or %1$s (-x ...)"
                            .formatted(operator));
        }
    }

    Expression condition(Term term) {
        return condition(lower(term), term);
    }

    Expression number(Term term) {
        return as(Quantity.Sort.NUMBER, lower(term), term);
    }

    /** A term that stands for a value of this type. */
    Expression value(Term term, BitVectorType type) {
        Quantity.Sort sort = Quantity.Sort.of(type);
        Quantity value = lower(term, sort.enumeration());
        return sort.equals(Quantity.Sort.REAL) ? reals.as(type, as(sort, value, term)) : as(sort, value, term);
    }

    Quantity lower(Term term) {
        return lower(term, Optional.empty());
    }

    private Quantity lower(Term term, Optional<BitVectorType> beside) {
        if (Connectives.isTemporal(term)) {
            if (term instanceof Prefix prefix) {
                refuseAmbiguous(prefix);
            }
            throw new InputException(
                    Spans.of(term),
                    "type",
                    "a temporal formula has no value to compute with or compare; use brackets, or <-> for =");
        } else if (term instanceof Grouping grouping) {
            return grouping.getWhenTrue() == null ? lower(grouping.getOperand(), beside) : choice(grouping, beside);
        } else if (PastLowering.looksBack(term)) {
            return past.lower(term);
        } else if (term instanceof Numeral numeral) {
            return operands.literal(numeral);
        } else if (term instanceof Access access) {
            return operands.access(access, beside, this::number);
        } else if (term instanceof Membership membership) {
            return Quantity.of(membership(membership));
        } else if (term instanceof Slice slice) {
            return Quantity.of(words.slice(slice));
        } else if (term instanceof Call call) {
            return Quantity.of(words.call(call));
        }
        return term instanceof Prefix prefix ? prefix(prefix) : infix((Infix) term);
    }

    private Quantity prefix(Prefix prefix) {
        return switch (prefix.getOperator()) {
            case "+" -> Quantity.of(number(prefix.getOperand()));
            case "-" -> negative(prefix.getOperand());
            default -> inverse(prefix.getOperand());
        };
    }

    private Quantity choice(Grouping choice, Optional<BitVectorType> beside) {
        Expression condition = condition(choice.getOperand());
        Quantity left = lower(choice.getWhenTrue(), beside);
        Quantity right = lower(choice.getWhenFalse(), left.sort().enumeration());
        Quantity.Sort sort = commonSort(left, right);
        Expression first = as(sort, left, choice.getWhenTrue());
        Expression second = as(sort, right, choice.getWhenFalse());
        if (sort.equals(Quantity.Sort.REAL) || left.isString()) {
            BitVectorType type = left.isString() ? longer(first, second) : reals.common(first, second);
            UnaryOperator<Expression> fit = each -> left.isString() ? terms.convert(type, each) : reals.as(type, each);
            return Quantity.of(terms.conditional(condition, fit.apply(first), fit.apply(second)));
        }
        Expression chosen = arithmetic.choice(condition, first, second);
        if (Vectors.isVector(first) && Vectors.isVector(second)) {
            return Quantity.of(vectors.low(chosen, Math.max(Vectors.width(first), Vectors.width(second))));
        }
        return new Quantity(sort.equals(Quantity.Sort.TRUTH) ? terms.convert(terms.bool(), chosen) : chosen, sort);
    }

    private Quantity negative(Term term) {
        Quantity operand = lower(term);
        if (operand.is(Quantity.Sort.REAL)) {
            return Quantity.of(new RealTerms(terms).negated(Copies.allowed(operand.expression(), term)));
        }
        Quantity.Sort sort = operand.is(Quantity.Sort.TIME) ? Quantity.Sort.TIME : Quantity.Sort.NUMBER;
        Expression value = as(sort, operand, term);
        return new Quantity(
                value instanceof Constant constant
                        ? arithmetic.number(constant.getValue().negate())
                        : arithmetic.apply(Operator.SUBTRACT, arithmetic.number(BigInteger.ZERO), value),
                sort);
    }

    private Quantity inverse(Term term) {
        Quantity operand = lower(term);
        boolean bits = Vectors.isVector(operand.expression());
        return Quantity.of(terms.not(bits ? operand.expression() : condition(operand, term)));
    }

    private Quantity infix(Infix infix) {
        Optional<Connective> connective = Connectives.of(infix);
        if (connective.isPresent()) {
            return logic(connective.get(), infix);
        } else if (infix.getOperator().equals("@")) {
            return Quantity.of(words.concatenation(infix));
        }
        Operator operator = operators.get(infix.getOperator().toLowerCase(Locale.ROOT));
        return operator == null ? Quantity.of(comparison(infix)) : arithmetic(operator, infix);
    }

    private Quantity logic(Connective connective, Infix infix) {
        Quantity left = lower(infix.getLeft());
        Quantity right = lower(infix.getRight());
        Operator operator = BITWISE.get(connective);
        if (Vectors.isVector(left.expression())
                && Vectors.isVector(right.expression())
                && (operator != null || synchronous)) {
            return Quantity.of(bitwise(connective, left.expression(), right.expression()));
        } else if (operator != null && left.is(Quantity.Sort.NUMBER) && right.is(Quantity.Sort.NUMBER)) {
            return Quantity.of(arithmetic.apply(operator, left.expression(), right.expression()));
        }
        Expression first = condition(left, infix.getLeft());
        Expression second = condition(right, infix.getRight());
        if (operator != null) {
            return Quantity.of(terms.binary(operator, first, second));
        }
        return Quantity.of(
                terms.binary(connective == Connective.IFF ? Operator.XOR : Operator.OR, terms.not(first), second));
    }

    private Expression bitwise(Connective connective, Expression left, Expression right) {
        Operator operator = BITWISE.get(connective);
        if (operator != null) {
            return vectors.bitwise(operator, left, right);
        }
        Expression inverse = terms.not(vectors.low(left, Math.max(Vectors.width(left), Vectors.width(right))));
        return vectors.bitwise(connective == Connective.IFF ? Operator.XOR : Operator.OR, inverse, right);
    }

    private Quantity arithmetic(Operator operator, Infix infix) {
        Quantity left = lower(infix.getLeft());
        Quantity right = lower(infix.getRight());
        Primitive onReals = ON_REALS.get(infix.getOperator());
        if (onReals != null && commonSort(left, right).equals(Quantity.Sort.REAL)) {
            return Quantity.of(
                    reals.apply(onReals, left.expression(), as(Quantity.Sort.REAL, right, infix.getRight())));
        }
        return exactly(operator, infix, left, right);
    }

    private Quantity exactly(Operator operator, Infix infix, Quantity left, Quantity right) {
        boolean timeLeft = left.is(Quantity.Sort.TIME);
        boolean timeRight = right.is(Quantity.Sort.TIME);
        Quantity.Sort first = timeLeft ? Quantity.Sort.TIME : Quantity.Sort.NUMBER;
        Quantity.Sort second = switch (operator) {
            case MULTIPLY -> timeRight && !timeLeft ? Quantity.Sort.TIME : Quantity.Sort.NUMBER;
            case TRUNCATED_QUOTIENT, EUCLIDEAN_QUOTIENT -> timeRight ? first : Quantity.Sort.NUMBER;
            default -> first;
        };
        Expression result =
                arithmetic.apply(operator, as(first, left, infix.getLeft()), as(second, right, infix.getRight()));
        if (Terms.typeOf(result).getWidth() > ExactArithmetic.WIDTH_LIMIT) {
            throw new InputException(
                    Spans.of(infix),
                    "limit",
                    "the exact result needs more than " + ExactArithmetic.WIDTH_LIMIT + " bits");
        }
        boolean ratio = infix.getOperator().equals("/") && timeRight;
        return new Quantity(result, (timeLeft || timeRight) && !ratio ? Quantity.Sort.TIME : Quantity.Sort.NUMBER);
    }

    private Expression comparison(Infix infix) {
        Quantity left = lower(infix.getLeft(), operands.enumerationOf(infix.getRight()));
        Quantity right = lower(infix.getRight(), left.sort().enumeration());
        if (symbols.isPresent() && infix.getOperator().matches("==?|!=|<>")) {
            Optional<Expression> equal = symbols.get().equal(left, right, infix);
            if (equal.isPresent()) {
                return infix.getOperator().startsWith("=") ? equal.get() : terms.not(equal.get());
            }
        } else {
            requireOrder(left, infix.getLeft());
        }
        Quantity.Sort sort = commonSort(left, right);
        return compare(infix.getOperator(), as(sort, left, infix.getLeft()), as(sort, right, infix.getRight()));
    }

    private Expression compare(String relation, Expression left, Expression right) {
        if (Quantity.of(left).is(Quantity.Sort.REAL) || Quantity.of(right).is(Quantity.Sort.REAL)) {
            return arithmetic.compare(relation, left, right, reals::compare);
        } else if (Quantity.of(left).isString()) {
            BitVectorType type = longer(left, right);
            return arithmetic.compare(relation, terms.convert(type, left), terms.convert(type, right), terms::compare);
        }
        return arithmetic.compare(relation, left, right);
    }

    private static BitVectorType longer(Expression left, Expression right) {
        return Terms.typeOf(Terms.typeOf(left).getWidth() < Terms.typeOf(right).getWidth() ? right : left);
    }

    private void requireOrder(Quantity quantity, Term term) {
        if (symbols.isPresent() && quantity.sort().enumeration().isPresent()) {
            throw quantity.mismatch(term, Quantity.Sort.NUMBER.name());
        }
    }

    private Expression membership(Membership membership) {
        Quantity operand = lower(membership.getOperand());
        BiFunction<String, Term, Expression> compare = (relation, term) -> {
            Quantity other = lower(term, operand.sort().enumeration());
            Quantity.Sort sort = other.is(Quantity.Sort.REAL) ? commonSort(operand, other) : operand.sort();
            return compare(relation, operand.expression(), as(sort, other, term));
        };
        if (membership.getLower() != null) {
            requireOrder(operand, membership.getOperand());
            return terms.binary(
                    Operator.AND,
                    compare.apply(">=", membership.getLower()),
                    compare.apply("<=", membership.getUpper()));
        }
        return arithmetic.any(membership.getMembers().stream()
                .map(member -> symbols.flatMap(known -> known.equal(
                                operand, lower(member, operand.sort().enumeration()), member))
                        .orElseGet(() -> compare.apply("=", member)))
                .toList());
    }

    private Expression condition(Quantity quantity, Term term) {
        return as(Quantity.Sort.TRUTH, quantity, term);
    }

    private Expression as(Quantity.Sort sort, Quantity quantity, Term term) {
        if (sort.equals(Quantity.Sort.TRUTH) && isBit(quantity)) {
            return terms.convert(terms.bool(), quantity.expression());
        } else if (!quantity.is(sort) && !(sort.equals(Quantity.Sort.REAL) && quantity.is(Quantity.Sort.NUMBER))) {
            throw quantity.mismatch(term, sort.name());
        }
        return quantity.expression();
    }

    private static Quantity.Sort commonSort(Quantity left, Quantity right) {
        boolean promoted = isBit(left) && right.is(Quantity.Sort.TRUTH)
                || left.is(Quantity.Sort.NUMBER) && right.is(Quantity.Sort.REAL);
        return promoted ? right.sort() : left.sort();
    }

    /** The numbers 0 and 1, and a vector of one bit, serve as truth values. */
    private static boolean isBit(Quantity quantity) {
        Expression value = quantity.expression();
        return Vectors.isVector(value) && Vectors.width(value) == 1
                || quantity.is(Quantity.Sort.NUMBER)
                        && value instanceof Constant constant
                        && constant.getValue().shiftRight(1).signum() == 0;
    }
}

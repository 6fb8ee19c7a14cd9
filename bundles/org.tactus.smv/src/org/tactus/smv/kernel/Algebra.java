package org.tactus.smv.kernel;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.tactus.model.program.Operator;
import org.tactus.smv.kernel.Term.Form;

/** Makes terms, and folds what is constant. The caller has checked the types. */
public final class Algebra {
    private record Key(Term.Head head, Type type, List<Term> operands) {}

    private final Map<Key, Term> terms = new HashMap<>();
    private final Limits limits;

    public Algebra(Limits limits) {
        this.limits = limits;
    }

    public Limits limits() {
        return limits;
    }

    public Term truth(boolean value) {
        return constant(Type.BOOLEAN, value ? BigInteger.ONE : BigInteger.ZERO);
    }

    public Term number(BigInteger value) {
        return constant(new Type.Range(value, value), value);
    }

    public Term number(long value) {
        return number(BigInteger.valueOf(value));
    }

    public Term symbol(String name) {
        return constant(new Type.Symbols(List.of(name)), BigInteger.ZERO);
    }

    public Term constant(Type type, BigInteger code) {
        return type instanceof Type.Range && !type.low().equals(type.high())
                ? number(code)
                : make(new Term.Literal(code), type);
    }

    public Term read(Cell cell) {
        return make(new Term.Read(cell, false), cell.type());
    }

    /** A frozen variable is the same in the next state. */
    public Term readNext(Cell cell) {
        return make(new Term.Read(cell, cell.kind() != Cell.Kind.FROZEN), cell.type());
    }

    public Term not(Term operand) {
        if (operand.head() instanceof Term.Literal literal) {
            return constant(operand.type(), operand.type().wrap(literal.code().not()));
        }
        return operand.head() == Form.NOT ? operand.operand(0) : make(Form.NOT, operand.type(), operand);
    }

    public Term and(Term left, Term right) {
        return connect(Operator.AND, left, right);
    }

    public Term or(Term left, Term right) {
        return connect(Operator.OR, left, right);
    }

    /** Halves the list, so that a long one makes no deep term. */
    public Term any(List<Term> conditions) {
        int count = conditions.size();
        if (count < 2) {
            return count == 0 ? truth(false) : conditions.get(0);
        }
        return or(any(conditions.subList(0, count / 2)), any(conditions.subList(count / 2, count)));
    }

    private Term connect(Operator operator, Term left, Term right) {
        boolean decisive = operator == Operator.OR;
        if (left.is(decisive) || right.is(!decisive) || left == right) {
            return left;
        }
        return right.is(decisive) || left.is(!decisive) ? right : operate(operator, left, right);
    }

    public Term apply(Operator operator, Term left, Term right) {
        if (operator == Operator.AND || operator == Operator.OR) {
            return connect(operator, left, right);
        } else if (Folding.compares(operator)) {
            return Folding.compare(operator, bounds(left), bounds(right))
                    .filter(outcome -> !left.has(Term.Trait.PARTIAL) && !right.has(Term.Trait.PARTIAL))
                    .map(this::truth)
                    .orElseGet(() -> make(new Term.Apply(operator), Type.BOOLEAN, left, right));
        }
        return operate(operator, left, right);
    }

    private static Type bounds(Term term) {
        return term.head() instanceof Term.Literal literal ? Type.Range.around(literal.code()) : term.type();
    }

    private Term operate(Operator operator, Term left, Term right) {
        boolean exact = left.type() instanceof Type.Range;
        if (left.head() instanceof Term.Literal one && right.head() instanceof Term.Literal other) {
            BigInteger result = Folding.apply(operator, one.code(), other.code());
            return exact ? number(result) : constant(left.type(), left.type().wrap(result));
        }
        return make(
                new Term.Apply(operator),
                exact ? Folding.range(operator, left.type(), right.type()) : left.type(),
                left,
                right);
    }

    public Term convert(Type type, Term operand) {
        if (operand.head() instanceof Term.Literal literal) {
            return constant(type, type.wrap(literal.code()));
        }
        return type.equals(operand.type()) ? operand : make(Form.CONVERT, type, operand);
    }

    public Term choose(Term condition, Term whenTrue, Term whenFalse) {
        if (condition.is(true) || whenTrue == whenFalse && !condition.has(Term.Trait.PARTIAL)) {
            return whenTrue;
        } else if (condition.is(false)) {
            return whenFalse;
        } else if (whenTrue.is(true) && whenFalse.is(false)) {
            return condition;
        }
        return make(Form.IF, join(whenTrue.type(), whenFalse.type()), condition, whenTrue, whenFalse);
    }

    public Term union(Term left, Term right) {
        return left == right ? left : make(Form.UNION, join(left.type(), right.type()), left, right);
    }

    public Term all(Type type) {
        return make(Form.ALL, type);
    }

    public Term partial(Hazard hazard, Term value, Term fails) {
        return fails.is(false) ? value : make(new Term.Partial(hazard), value.type(), value, fails);
    }

    /** The least type that has the values of both. */
    private Type join(Type one, Type other) {
        if (one.equals(other)) {
            return one;
        } else if (one instanceof Type.Range && other instanceof Type.Range) {
            return Type.Range.around(one.low(), one.high(), other.low(), other.high());
        }
        Set<String> names = new LinkedHashSet<>(names(other));
        names.addAll(names(one));
        return new Type.Symbols(List.copyOf(names));
    }

    /** The values of a small type, as they are spelt. */
    List<String> names(Type type) {
        List<String> names = type instanceof Type.Symbols symbols
                ? symbols.names()
                : type.codes().limit(Limits.MOST_SYMBOLS + 1L).map(type::spell).toList();
        limits.require(names.size() <= Limits.MOST_SYMBOLS, "this needs a list of more than 4,096 values");
        limits.spend(names.size() / Integer.SIZE);
        return names;
    }

    /** The same operation on other operands. */
    Term rebuild(Term term, List<Term> operands) {
        if (operands.equals(term.operands())) {
            return term;
        } else if (term.head() instanceof Term.Apply apply) {
            return apply(apply.operator(), operands.get(0), operands.get(1));
        } else if (term.head() instanceof Term.Partial partial) {
            return partial(partial.hazard(), operands.get(0), operands.get(1));
        }
        return switch ((Form) term.head()) {
            case NOT -> not(operands.get(0));
            case CONVERT -> convert(term.type(), operands.get(0));
            case IF -> choose(operands.get(0), operands.get(1), operands.get(2));
            default -> union(operands.get(0), operands.get(1));
        };
    }

    private Term make(Term.Head head, Type type, Term... operands) {
        limits.spend(1);
        return terms.computeIfAbsent(new Key(head, type, List.of(operands)), key -> {
            Term term = new Term(head, type, key.operands());
            limits.requireDepth(term.depth());
            limits.require(type.width() <= Limits.MOST_BITS + 1, "this needs more than 4,096 bits");
            return term;
        });
    }
}

package org.tactus.requirements;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.tactus.language.lowering.Terms;
import org.tactus.model.program.Enumerator;
import org.tactus.model.program.Expression;
import org.tactus.model.program.Operator;
import org.tactus.requirements.grammar.ast.Term;

/**
 * The enumerations of a transition system. They have no names, and each numbers its values by itself. So two are compared by the
 * names of their values, and a value that is spelt in digits equals that number.
 */
final class Symbols {
    private final Terms terms;
    private final ExactArithmetic arithmetic;

    Symbols(Terms terms, ExactArithmetic arithmetic) {
        this.terms = terms;
        this.arithmetic = arithmetic;
    }

    static boolean isNumber(Enumerator value) {
        return value.getName().matches("-?\\d+");
    }

    /** There is no result unless one is a symbol, and the other is a number or belongs to another enumeration. */
    Optional<Expression> equal(Quantity one, Quantity other, Term source) {
        if (one.is(other.sort()) || !isEnumerable(one) || !isEnumerable(other)) {
            return Optional.empty();
        } else if (one.sort().enumeration().isEmpty()) {
            return equal(other, one, source);
        }
        List<Expression> cases = new ArrayList<>();
        for (Enumerator value : one.sort().enumeration().get().getEnumerators()) {
            numberOf(value, other)
                    .ifPresent(number -> cases.add(
                            terms.binary(Operator.AND, is(one, value.getValue(), source), is(other, number, source))));
        }
        return cases.isEmpty() ? Optional.empty() : Optional.of(arithmetic.any(cases));
    }

    private static boolean isEnumerable(Quantity quantity) {
        return quantity.is(Quantity.Sort.NUMBER)
                || quantity.sort().enumeration().isPresent();
    }

    private static Optional<BigInteger> numberOf(Enumerator value, Quantity in) {
        if (in.sort().enumeration().isEmpty()) {
            return Optional.of(value).filter(Symbols::isNumber).map(number -> new BigInteger(number.getName()));
        }
        return in.sort().enumeration().get().getEnumerators().stream()
                .filter(namesake -> namesake.getName().equals(value.getName()))
                .map(Enumerator::getValue)
                .findFirst();
    }

    private Expression is(Quantity quantity, BigInteger number, Term source) {
        return arithmetic.compare(
                "=", EcoreUtil.copy(Copies.allowed(quantity.expression(), source)), arithmetic.number(number));
    }
}

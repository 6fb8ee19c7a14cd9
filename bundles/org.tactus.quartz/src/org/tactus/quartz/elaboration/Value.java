package org.tactus.quartz.elaboration;

import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import org.eclipse.emf.ecore.EObject;
import org.tactus.model.support.Interval;
import org.tactus.quartz.kernel.Budget;
import org.tactus.quartz.kernel.Term;
import org.tactus.quartz.kernel.Type;

/** What an expression stands for: a term for each scalar of its type. */
record Value(Type type, List<Term> parts) {
    static Value truth(Term term) {
        return bits(1, term);
    }

    static Value bits(int width, Term term) {
        return new Value(new Type.Bits(width), List.of(term));
    }

    /** An int or a nat with the least bound that holds the term. */
    static Value number(boolean signed, Term term) {
        Interval values = term.values();
        BigInteger bound = values.upper().add(BigInteger.ONE).max(values.lower().negate());
        return new Value(new Type.Whole(signed, bound), List.of(term));
    }

    /** The term of a scalar. */
    Term term() {
        return parts.get(0);
    }

    boolean isSigned() {
        return type instanceof Type.Whole whole && whole.signed();
    }

    Term condition(EObject source) {
        if (!type.equals(Type.BOOL)) {
            throw Problems.mismatch(source, type, "a bool");
        }
        return term();
    }

    Term number(EObject source) {
        if (!(type instanceof Type.Whole)) {
            throw Problems.mismatch(source, type, "a number");
        }
        return term();
    }

    int width(EObject source) {
        if (!(type instanceof Type.Bits bits)) {
            throw Problems.mismatch(source, type, "a bool or a bit vector");
        }
        return bits.width();
    }

    BigInteger constant(EObject source) {
        if (!number(source).isConstant()) {
            throw Problems.error(source, "not-constant", Problems.quote(source) + " must be a constant here");
        }
        return term().value();
    }

    /** A constant that counts bits or elements. */
    int size(EObject source, int least, int most) {
        BigInteger size = constant(source);
        if (size.compareTo(BigInteger.valueOf(least)) < 0) {
            throw Problems.error(source, "size", "this size is " + size + ", but must be " + least + " or more");
        } else if (size.compareTo(BigInteger.valueOf(most)) > 0) {
            throw Problems.error(source, Budget.LIMIT, String.format(Locale.ROOT, "this size is more than %,d", most));
        }
        return size.intValue();
    }

    /** The type that holds the values of both, if they have one shape. */
    static Optional<Type> common(Type one, Type other) {
        if (one instanceof Type.Whole a && other instanceof Type.Whole b) {
            return Optional.of(
                    new Type.Whole(a.signed() || b.signed(), a.bound().max(b.bound())));
        } else if (one instanceof Type.Array a && other instanceof Type.Array b && a.length() == b.length()) {
            return common(a.element(), b.element()).map(element -> new Type.Array(a.length(), element));
        } else if (one instanceof Type.Tuple a
                && other instanceof Type.Tuple b
                && a.fields().size() == b.fields().size()) {
            List<Type> fields = IntStream.range(0, a.fields().size())
                    .mapToObj(i -> common(a.fields().get(i), b.fields().get(i)))
                    .flatMap(Optional::stream)
                    .toList();
            return fields.size() == a.fields().size() ? Optional.of(new Type.Tuple(fields)) : Optional.empty();
        }
        return one.equals(other) ? Optional.of(one) : Optional.empty();
    }

    Type sharedWith(Type other, EObject source) {
        return common(type, other)
                .orElseThrow(() -> Problems.mismatch(
                        source, type, other instanceof Type.Whole ? "a number" : Problems.describe(other)));
    }
}

package org.tactus.smv.lowering;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.tactus.language.lowering.Emitter;
import org.tactus.language.lowering.Terms;
import org.tactus.model.program.BitVectorType;
import org.tactus.model.program.Expression;
import org.tactus.model.program.Operator;
import org.tactus.model.program.Variable;
import org.tactus.smv.kernel.Term;
import org.tactus.smv.kernel.Type;

/**
 * Turns terms into expressions, for one stretch of the body in which each variable that they read keeps its value. A part that is
 * shared or lies deep goes into a temporary, so the program is as small as the terms, and its expressions are shallow.
 */
final class Translator {
    private static final int DEEPEST = 40;

    private final Storage storage;
    private final Terms terms;
    private final Emitter code;
    private final Function<Term.Read, Variable> variables;
    private final Map<Term, Integer> uses = new IdentityHashMap<>();
    private final Map<Term, Variable> stored = new IdentityHashMap<>();

    /** Takes all the terms that it will be asked for. */
    Translator(
            Storage storage, Terms terms, Emitter code, Function<Term.Read, Variable> variables, Stream<Term> roots) {
        this.storage = storage;
        this.terms = terms;
        this.code = code;
        this.variables = variables;
        roots.forEach(this::count);
    }

    private void count(Term term) {
        if (uses.merge(term, 1, Integer::sum) == 1) {
            term.operands().forEach(this::count);
        }
    }

    /** The temporaries are written here and now, so every way to a later use must pass this place. */
    Expression expression(Term term) {
        return translate(term, 0);
    }

    /** Lets what follows read the variable in place of the term. */
    void remember(Term term, Variable variable) {
        if (!term.operands().isEmpty()) {
            stored.put(term, variable);
        }
    }

    private Expression translate(Term term, int depth) {
        if (term.head() instanceof Term.Literal literal) {
            return terms.constant(storage.plain(term.type()), literal.code());
        } else if (term.head() instanceof Term.Read read) {
            return terms.reference(variables.apply(read));
        } else if (!stored.containsKey(term)) {
            if (uses.getOrDefault(term, 1) == 1 && depth < DEEPEST) {
                return operation(term, depth + 1);
            }
            Expression value = operation(term, 0);
            Variable temporary = storage.intermediate(Terms.typeOf(value));
            code.assign(terms.reference(temporary), value);
            stored.put(term, temporary);
        }
        return terms.reference(Objects.requireNonNull(stored.get(term)));
    }

    private Expression operation(Term term, int depth) {
        List<Expression> operands = new ArrayList<>();
        for (Term operand : term.operands()) {
            operands.add(translate(operand, depth));
        }
        BitVectorType type = storage.plain(term.type());
        if (term.head() instanceof Term.Apply apply) {
            return as(type, binary(apply.operator(), term, operands.get(0), operands.get(1)));
        }
        return switch ((Term.Form) term.head()) {
            case NOT -> terms.not(operands.get(0));
            case CONVERT -> as(type, operands.get(0));
            case IF -> terms.conditional(operands.get(0), as(type, operands.get(1)), as(type, operands.get(2)));
            default -> throw new IllegalArgumentException("a set is no value");
        };
    }

    /** Whole numbers are worked on in a width that holds the operands and the result. */
    private Expression binary(Operator operator, Term term, Expression left, Expression right) {
        Type one = term.operand(0).type();
        Type other = term.operand(1).type();
        if (!(one instanceof Type.Range)) {
            return terms.binary(operator, left, right);
        }
        BitVectorType common = storage.plain(Type.Range.around(
                one.low(),
                one.high(),
                other.low(),
                other.high(),
                term.type().low(),
                term.type().high()));
        return terms.binary(operator, as(common, left), as(common, right));
    }

    Expression as(BitVectorType type, Expression value) {
        BitVectorType own = Terms.typeOf(value);
        return own.getWidth() == type.getWidth() && own.isSigned() == type.isSigned()
                ? value
                : terms.convert(type, value);
    }
}

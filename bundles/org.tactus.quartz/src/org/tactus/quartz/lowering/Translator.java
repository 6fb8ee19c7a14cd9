package org.tactus.quartz.lowering;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.tactus.language.lowering.Emitter;
import org.tactus.language.lowering.Terms;
import org.tactus.model.program.BitVectorType;
import org.tactus.model.program.Expression;
import org.tactus.model.program.Operator;
import org.tactus.model.program.Role;
import org.tactus.model.program.Variable;
import org.tactus.model.support.Interval;
import org.tactus.quartz.kernel.Term;
import org.tactus.quartz.kernel.Walk;

/** Turns terms into expressions that are wide enough never to wrap, and keeps large shared ones in temporaries. */
final class Translator {
    /** A term up to this size is written out at each use, so that its statement is seen to read its variables. */
    private static final int SMALL = 12;

    private static final int LARGEST = 200;

    private static final Map<Term.Op, Operator> OPERATORS = Map.ofEntries(
            Map.entry(Term.Op.AND, Operator.AND),
            Map.entry(Term.Op.OR, Operator.OR),
            Map.entry(Term.Op.XOR, Operator.XOR),
            Map.entry(Term.Op.EQUAL, Operator.EQUAL),
            Map.entry(Term.Op.LESS, Operator.LESS),
            Map.entry(Term.Op.ADD, Operator.ADD),
            Map.entry(Term.Op.SUBTRACT, Operator.SUBTRACT),
            Map.entry(Term.Op.MULTIPLY, Operator.MULTIPLY),
            Map.entry(Term.Op.QUOTIENT, Operator.EUCLIDEAN_QUOTIENT),
            Map.entry(Term.Op.REMAINDER, Operator.EUCLIDEAN_REMAINDER),
            Map.entry(Term.Op.SHIFT_LEFT, Operator.SHIFT_LEFT),
            Map.entry(Term.Op.SHIFT_RIGHT, Operator.SHIFT_RIGHT));

    private final Terms terms;
    private final Storage storage;
    private final Emitter code;
    private final Map<Term, Integer> uses = new HashMap<>();
    private final Map<Term, Integer> sizes = new HashMap<>();
    private final Map<Term, Variable> temporaries = new HashMap<>();

    Translator(Terms terms, Storage storage, Emitter code) {
        this.terms = terms;
        this.storage = storage;
        this.code = code;
    }

    /** Announces a use, so that what is used twice is computed once. */
    void expect(Term term) {
        Walk.postOrder(term, Term::operands, part -> uses.merge(part, 1, Integer::sum) == 1);
    }

    /** Emits the temporaries that the term needs. The cells that it reads must have their values. */
    void prepare(Term term) {
        Walk.fold(term, sizes, part -> {
            int size = 1;
            for (Term operand : part.operands()) {
                size += sizes.getOrDefault(operand, 1);
            }
            if (size <= (uses.getOrDefault(part, 0) > 1 ? SMALL : LARGEST)) {
                return size;
            }
            temporaries.put(part, storage.hidden("term", typeOf(part.values()), Role.TEMPORARY));
            compute(part);
            return 1;
        });
    }

    /** As {@link #prepare}, for a term whose operands are prepared and may have changed since the last time. */
    void refresh(Term term) {
        if (temporaries.containsKey(term)) {
            compute(term);
        } else {
            prepare(term);
        }
    }

    private void compute(Term term) {
        Variable temporary = Objects.requireNonNull(temporaries.get(term));
        code.assign(terms.reference(temporary), as((BitVectorType) temporary.getType(), operation(term)));
    }

    Expression condition(Term term) {
        return expression(term, terms.bool());
    }

    /** Emits nothing: it uses the temporaries that there are, and writes out the rest. */
    Expression expression(Term term, BitVectorType type) {
        Variable temporary = temporaries.get(term);
        if (term.isConstant()) {
            return terms.constant(type, term.value());
        }
        return as(type, temporary == null ? operation(term) : terms.reference(temporary));
    }

    private Expression operation(Term term) {
        BitVectorType own = typeOf(term.values());
        return switch (term.op()) {
            case READ -> terms.reference(storage.of(term.cell()));
            case NOT -> terms.not(condition(term.operand(0)));
            case CHOICE ->
                terms.conditional(
                        condition(term.operand(0)), expression(term.operand(1), own), expression(term.operand(2), own));
            case WRAP_UNSIGNED, WRAP_SIGNED -> expression(term.operand(0), own);
            case SHIFT_LEFT, SHIFT_RIGHT ->
                binary(
                        term,
                        typeOf(term.values().hull(term.operand(0).values())),
                        typeOf(term.operand(1).values()));
            case EQUAL, LESS, QUOTIENT, REMAINDER -> {
                BitVectorType common = typeOf(term.values()
                        .hull(term.operand(0).values())
                        .hull(term.operand(1).values()));
                yield binary(term, common, common);
            }
            default -> binary(term, own, own); // the low bits of the result need only the low bits of the operands
        };
    }

    private Expression binary(Term term, BitVectorType left, BitVectorType right) {
        return terms.binary(
                Objects.requireNonNull(OPERATORS.get(term.op())),
                expression(term.operand(0), left),
                expression(term.operand(1), right));
    }

    private Expression as(BitVectorType type, Expression expression) {
        BitVectorType own = Terms.typeOf(expression);
        return own.getWidth() == type.getWidth() && own.isSigned() == type.isSigned()
                ? expression
                : terms.convert(type, expression);
    }

    private BitVectorType typeOf(Interval values) {
        return Interval.TRUTH.contains(values) ? terms.bool() : terms.integer(values.width(), values.isSigned());
    }
}

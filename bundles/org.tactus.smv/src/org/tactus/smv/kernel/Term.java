package org.tactus.smv.kernel;

import java.math.BigInteger;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.tactus.model.program.Operator;

/** An expression. The {@link Algebra} makes each only once, so equal terms are the same object. */
public final class Term {
    /** What a term does with its operands. */
    public sealed interface Head {}

    /** A value, as the number that stands for it in the term's type. */
    public record Literal(BigInteger code) implements Head {}

    /** A variable in this state, or in the next. */
    public record Read(Cell cell, boolean next) implements Head {}

    /** An operator of the program model. Whole numbers may differ in their ranges. */
    public record Apply(Operator operator) implements Head {}

    /** The first operand, which means nothing where the second is true. */
    public record Partial(Hazard hazard) implements Head {}

    /** The heads that need no more than their name. */
    public enum Form implements Head {
        NOT,
        /** The same bits, cut or extended to the term's type. */
        CONVERT,
        /** If the first operand, the second, or else the third. */
        IF,
        /** The set of the members of both operands. */
        UNION,
        /** The set of all values of the term's type. */
        ALL
    }

    /** What a term has somewhere within it. */
    public enum Trait {
        NEXT,
        INPUT,
        SET,
        PARTIAL
    }

    private final Head head;
    private final Type type;
    private final List<Term> operands;
    private final Set<Trait> traits = EnumSet.noneOf(Trait.class);
    private final int depth;

    Term(Head head, Type type, List<Term> operands) {
        this.head = head;
        this.type = type;
        this.operands = operands;
        int deepest = 0;
        for (Term operand : operands) {
            traits.addAll(operand.traits);
            deepest = Math.max(deepest, operand.depth);
        }
        depth = deepest + 1;
        if (head instanceof Read read && read.next()) {
            traits.add(Trait.NEXT);
        } else if (head instanceof Read read && read.cell().kind() == Cell.Kind.INPUT) {
            traits.add(Trait.INPUT);
        } else if (head instanceof Partial) {
            traits.add(Trait.PARTIAL);
        } else if (head == Form.UNION || head == Form.ALL) {
            traits.add(Trait.SET);
        }
    }

    public Head head() {
        return head;
    }

    /** For a set, that of its members. */
    public Type type() {
        return type;
    }

    public List<Term> operands() {
        return operands;
    }

    public Term operand(int index) {
        return operands.get(index);
    }

    public boolean has(Trait trait) {
        return traits.contains(trait);
    }

    public Optional<BigInteger> constant() {
        return head instanceof Literal literal ? Optional.of(literal.code()) : Optional.empty();
    }

    public boolean is(boolean truth) {
        return type instanceof Type.Truth
                && head instanceof Literal literal
                && literal.code().testBit(0) == truth;
    }

    int depth() {
        return depth;
    }
}

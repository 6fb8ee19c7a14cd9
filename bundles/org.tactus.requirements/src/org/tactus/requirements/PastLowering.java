package org.tactus.requirements;

import java.math.BigInteger;
import java.util.Locale;
import java.util.Optional;
import org.tactus.language.Literals;
import org.tactus.language.lowering.Terms;
import org.tactus.language.xtext.Spans;
import org.tactus.model.InputException;
import org.tactus.model.program.Expression;
import org.tactus.model.program.Operator;
import org.tactus.requirements.grammar.ast.Call;
import org.tactus.requirements.grammar.ast.Held;
import org.tactus.requirements.grammar.ast.Length;
import org.tactus.requirements.grammar.ast.Term;

/** Lowers the terms that look back: {@code previous}, {@code rose}, {@code fell} and {@code held for}. */
record PastLowering(TermLowering operands, Terms terms, Observers observers) {
    private static final int LONGEST = 2_000_000_000;

    static boolean looksBack(Term term) {
        return term instanceof Held
                || term instanceof Call call && call.getName().matches("(?i)previous|rose|fell");
    }

    Quantity lower(Term term) {
        if (term instanceof Held held) {
            return Quantity.of(
                    observers.held(operands.condition(held.getOperand()), extent(held.getLength(), 1), held));
        }
        Term operand = WordLowering.argument((Call) term, 1);
        String function = ((Call) term).getName().toLowerCase(Locale.ROOT);
        if (function.equals("previous")) {
            Quantity now = operands.lower(operand);
            return new Quantity(observers.previous(now.expression(), operand), now.sort());
        }
        Expression now = operands.condition(operand);
        Expression before = terms.convert(terms.bool(), observers.previous(now, operand));
        return Quantity.of(
                function.equals("rose")
                        ? terms.binary(Operator.AND, now, terms.not(before))
                        : terms.binary(Operator.AND, terms.not(now), before));
    }

    static Observers.Extent extent(Length length, int least) {
        Optional<BigInteger> amount =
                length.isCounted() ? Literals.integer(length.getAmount()) : Literals.duration(length.getAmount());
        if (amount.isEmpty()) {
            throw new InputException(
                    Spans.of(length),
                    "type",
                    "write a time in whole milliseconds, such as 200ms, or a count, such as 3 cycles");
        } else if (amount.get().compareTo(BigInteger.valueOf(least)) < 0
                || amount.get().compareTo(BigInteger.valueOf(LONGEST)) > 0) {
            throw new InputException(
                    Spans.of(length),
                    "limit",
                    "this must be from " + least + " to 2,000,000,000 cycles or milliseconds");
        }
        return new Observers.Extent(amount.get().intValueExact(), !length.isCounted());
    }
}

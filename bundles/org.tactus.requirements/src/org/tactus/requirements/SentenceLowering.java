package org.tactus.requirements;

import static org.tactus.requirements.Formulas.compound;

import java.math.BigInteger;
import java.util.List;
import org.tactus.language.lowering.Terms;
import org.tactus.language.xtext.Spans;
import org.tactus.model.InputException;
import org.tactus.model.program.BitVectorType;
import org.tactus.model.program.Expression;
import org.tactus.model.program.Operator;
import org.tactus.model.requirement.Atom;
import org.tactus.model.requirement.Connective;
import org.tactus.model.requirement.Formula;
import org.tactus.model.requirement.RequirementFactory;
import org.tactus.requirements.grammar.ast.Always;
import org.tactus.requirements.grammar.ast.Exclusion;
import org.tactus.requirements.grammar.ast.Precedence;
import org.tactus.requirements.grammar.ast.Reach;
import org.tactus.requirements.grammar.ast.Response;
import org.tactus.requirements.grammar.ast.Term;

/** Says each sentence as a formula. What needs no future is an invariant, which a simulation can watch and Why can explain. */
record SentenceLowering(TermLowering operands, Terms terms, Observers observers) {
    static boolean isSentence(Term term) {
        return term instanceof Always
                || term instanceof Response
                || term instanceof Exclusion
                || term instanceof Precedence
                || term instanceof Reach;
    }

    Formula lower(Term sentence) {
        if (sentence instanceof Always always) {
            return globally(always.isNever() ? negated(always.getCondition()) : atom(always.getCondition()));
        } else if (sentence instanceof Response response) {
            Formula demand = response(response);
            if (demand instanceof Atom) {
                demand.getTriggers().add(atom(response.getTrigger()));
            }
            return globally(demand);
        } else if (sentence instanceof Precedence precedence) {
            return globally(precedence(precedence));
        } else if (sentence instanceof Reach reach) {
            Atom goal = atom(reach.getCondition());
            return reach.isAgain()
                    ? compound(Connective.ALL_GLOBALLY, compound(Connective.EXISTS_FINALLY, goal))
                    : compound(Connective.REACHABLE, goal);
        }
        List<Expression> members = ((Exclusion) sentence)
                .getMembers().stream().map(this::condition).toList();
        BitVectorType count = terms.integer(BigInteger.valueOf(members.size()).bitLength(), false);
        return globally(atom(
                terms.binary(Operator.LESS_OR_EQUAL, sum(members, count), terms.constant(count, 1)),
                Spans.oneLine(sentence)));
    }

    private Formula response(Response response) {
        Term trigger = response.getTrigger();
        Term effect = response.getEffect();
        if (response.getDeadline() != null) {
            Observers.Extent deadline = PastLowering.extent(response.getDeadline(), 0);
            return atom(
                    terms.not(observers.overdue(condition(trigger), condition(effect), deadline, response)),
                    "the deadline is kept");
        } else if (response.getHold() != null) {
            Expression recent =
                    observers.recent(condition(trigger), PastLowering.extent(response.getHold(), 1), response);
            return atom(implies(recent, condition(effect)), Spans.oneLine(effect) + " where it is due");
        } else if (response.getRelease() != null) {
            Formula kept = Formulas.bracketed("WU", atom(effect), atom(response.getRelease()));
            return compound(Connective.IMPLIES, atom(trigger), kept);
        } else if (response.isNext() || response.isEventually()) {
            return compound(
                    Connective.IMPLIES,
                    atom(trigger),
                    compound(response.isNext() ? Connective.NEXT : Connective.FINALLY, atom(effect)));
        }
        return atom(
                implies(condition(trigger), condition(effect)),
                Spans.oneLine(trigger) + " -> " + Spans.oneLine(effect));
    }

    /** A reset voids the causes up to and in its own step. */
    private Formula precedence(Precedence precedence) {
        Term reset = precedence.getReset();
        Formula caused = reset == null
                ? compound(Connective.ONCE, atom(precedence.getCause()))
                : compound(
                        Connective.SINCE,
                        negated(reset),
                        compound(Connective.AND, atom(precedence.getCause()), negated(reset)));
        return compound(
                Connective.IMPLIES,
                atom(precedence.getEffect()),
                precedence.isInclusive() ? caused : compound(Connective.YESTERDAY, caused));
    }

    private Expression sum(List<Expression> truths, BitVectorType type) {
        int half = truths.size() / 2;
        return half == 0
                ? terms.convert(type, truths.get(0))
                : terms.binary(
                        Operator.ADD,
                        sum(truths.subList(0, half), type),
                        sum(truths.subList(half, truths.size()), type));
    }

    private Expression condition(Term term) {
        FormulaLowering.parts(term).filter(Connectives::isTemporal).findFirst().ifPresent(temporal -> {
            throw new InputException(
                    Spans.of(temporal),
                    "type",
                    "a sentence takes no temporal operator; write the whole requirement as a formula");
        });
        return operands.condition(term);
    }

    private Expression implies(Expression premise, Expression conclusion) {
        return terms.binary(Operator.OR, terms.not(premise), conclusion);
    }

    private static Formula globally(Formula operand) {
        return compound(Connective.GLOBALLY, operand);
    }

    private Atom negated(Term term) {
        return atom(terms.not(condition(term)), "!(" + Spans.oneLine(term) + ")");
    }

    private Atom atom(Term term) {
        return atom(condition(term), Spans.oneLine(term));
    }

    private static Atom atom(Expression condition, String text) {
        Atom atom = RequirementFactory.eINSTANCE.createAtom();
        atom.setCondition(Terms.owned(condition));
        atom.setText(text);
        return atom;
    }
}

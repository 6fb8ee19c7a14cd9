package org.tactus.verifier.runs;

import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.tactus.interpreter.flat.Node;
import org.tactus.model.requirement.Atom;
import org.tactus.model.requirement.Compound;
import org.tactus.model.requirement.Connective;
import org.tactus.model.requirement.Formula;
import org.tactus.model.trace.Trace;
import org.tactus.verifier.Truth;

/**
 * The truth of an LTL formula and its parts along one run, straight from the meaning of the operators. It reads the atoms from
 * the interpreter, and shares nothing with the engines. Beyond a finite run all is open. A loop is written out until the past
 * operators can no longer tell its rounds apart.
 */
public final class Timeline {
    /** Where the atoms' values come from. */
    @FunctionalInterface
    public interface Atoms {
        Truth at(Node condition, int step);
    }

    private final LinearFormula formula;
    private final Atoms atoms;
    private final int steps;
    private final int period;
    private final int length;
    private final Map<Formula, Truth[]> truths = new IdentityHashMap<>();

    public Timeline(LinearFormula formula, Atoms atoms, int steps, OptionalInt loop) {
        this.formula = formula;
        this.atoms = atoms;
        this.steps = steps;
        period = steps - loop.orElse(steps);
        length = steps + period * formula.pastDepth();
    }

    public static OptionalInt loopOf(Trace trace) {
        return trace.getLoop() == null ? OptionalInt.empty() : OptionalInt.of(trace.getLoop());
    }

    /** Of the whole formula, in the first step. */
    public Truth verdict() {
        return of(formula.formula())[0];
    }

    /** In the form of {@link Subformula#rounds}. */
    List<List<Truth>> rounds(Formula part) {
        Truth[] truth = of(part);
        return IntStream.rangeClosed(0, period == 0 ? 0 : formula.pastDepth())
                .mapToObj(round -> IntStream.range(0, steps)
                        .mapToObj(step -> truth[step < steps - period ? step : step + round * period])
                        .toList())
                .toList();
    }

    private Truth[] of(Formula part) {
        Truth[] known = truths.get(part);
        Truth[] truth = known == null ? evaluate(part) : known;
        truths.put(part, truth);
        return truth;
    }

    private Truth[] evaluate(Formula part) {
        if (part instanceof Atom atom) {
            Node condition = Objects.requireNonNull(formula.atoms().get(atom));
            return each(i -> atoms.at(condition, i < steps ? i : steps - period + (i - steps) % period));
        }
        Compound compound = (Compound) part;
        List<Truth[]> operands = compound.getOperands().stream().map(this::of).toList();
        Truth[] p = operands.get(0);
        Truth[] q = operands.get(operands.size() - 1);
        return switch (compound.getConnective()) {
            case NOT -> each(i -> p[i].not());
            case AND -> each(i -> operands.stream().map(one -> one[i]).reduce(Truth.TRUE, Truth::and));
            case OR -> each(i -> operands.stream().map(one -> one[i]).reduce(Truth.FALSE, Truth::or));
            case IMPLIES -> each(i -> p[i].not().or(q[i]));
            case XOR -> each(i -> differ(p[i], q[i]));
            case IFF -> each(i -> differ(p[i], q[i]).not());
            case INITIALLY -> each(i -> p[0]);
            default -> temporal(compound.getConnective(), p, q);
        };
    }

    private Truth[] temporal(Connective connective, Truth[] p, Truth[] q) {
        return switch (connective) {
            case NEXT -> each(i -> after(p, i));
            case GLOBALLY -> future(Truth.TRUE, (i, later) -> p[i].and(later));
            case FINALLY -> future(Truth.FALSE, (i, later) -> p[i].or(later));
            case UNTIL -> future(Truth.FALSE, (i, later) -> q[i].or(p[i].and(later)));
            case RELEASES -> future(Truth.TRUE, (i, later) -> q[i].and(p[i].or(later)));
            case YESTERDAY -> each(i -> i == 0 ? Truth.FALSE : p[i - 1]);
            case WEAK_YESTERDAY -> each(i -> i == 0 ? Truth.TRUE : p[i - 1]);
            case HISTORICALLY -> past(Truth.TRUE, (i, earlier) -> p[i].and(earlier));
            case ONCE -> past(Truth.FALSE, (i, earlier) -> p[i].or(earlier));
            case SINCE -> past(Truth.FALSE, (i, earlier) -> q[i].or(p[i].and(earlier)));
            case TRIGGERED -> past(Truth.TRUE, (i, earlier) -> q[i].and(p[i].or(earlier)));
            default -> throw new IllegalArgumentException(connective + " is no operator of LTL");
        };
    }

    private static Truth differ(Truth p, Truth q) {
        return p.and(q.not()).or(p.not().and(q));
    }

    /** The least fixpoint from FALSE, or the greatest from TRUE. Two passes reach it, since there is one loop at most. */
    private Truth[] future(Truth start, BiFunction<Integer, Truth, Truth> rule) {
        Truth[] truth = each(i -> start);
        for (int i = 2 * length - 1; i >= 0; i--) {
            truth[i % length] = rule.apply(i % length, after(truth, i % length));
        }
        return truth;
    }

    private Truth[] past(Truth beforeFirst, BiFunction<Integer, Truth, Truth> rule) {
        Truth[] truth = new Truth[length];
        for (int i = 0; i < length; i++) {
            truth[i] = rule.apply(i, i == 0 ? beforeFirst : truth[i - 1]);
        }
        return truth;
    }

    private Truth after(Truth[] truth, int i) {
        if (i + 1 < length) {
            return truth[i + 1];
        }
        return period == 0 ? Truth.OPEN : truth[length - period];
    }

    private Truth[] each(IntFunction<Truth> rule) {
        Truth[] truth = new Truth[length];
        Arrays.setAll(truth, rule);
        return truth;
    }
}

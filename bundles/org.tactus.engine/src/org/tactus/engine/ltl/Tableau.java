package org.tactus.engine.ltl;

import static org.tactus.engine.circuit.Circuit.not;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.tactus.engine.circuit.Circuit;
import org.tactus.engine.circuit.Circuit.Reset;
import org.tactus.engine.circuit.IntList;

/**
 * Builds a formula into a circuit, after Claessen, Eén and Sterin, "A circuit approach to LTL model checking". The formula
 * is <em>demanded</em> in the first frame. Each operator passes its demand on to its operands, and leaves in a latch what
 * is <em>pending</em> for the next frame. New inputs make the choices that the present does not settle.
 *
 * <p>A run meets the formula if and only if, for some choices, it is {@link #consistent} in every frame and keeps the
 * {@link #justice}. A consistent prefix that ends {@link #settled} meets it whatever follows.
 */
public final class Tableau {
    /** What the tableau is for. */
    enum Use {
        /** As few choices as there can be. */
        LEAN,
        /** Anything may be pending without need. So all that is true can be, and the latches repeat as soon as the truth does. */
        TIGHT,
        /** The same from any state, for a later round of a loop. */
        LATER_ROUND
    }

    private final Circuit circuit;
    private final Use use;
    private final Set<Ltl> lookingAhead = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Map<Ltl, Integer> demands = new IdentityHashMap<>();
    private final Map<Ltl, Integer> values = new IdentityHashMap<>();
    private final IntList latches = new IntList();
    private final IntList justice = new IntList();
    private int consistent = Circuit.TRUE;
    private int settled = Circuit.TRUE;
    private boolean deterministic = true;

    public Tableau(Circuit circuit, Ltl formula) {
        this(circuit, formula, Use.LEAN);
    }

    Tableau(Circuit circuit, Ltl formula, Use use) {
        this.circuit = circuit;
        this.use = use;
        List<Ltl> parts = formula.parts();
        for (Ltl part : parts) {
            if (part instanceof Ltl.Future || part.operands().stream().anyMatch(lookingAhead::contains)) {
                lookingAhead.add(part);
            }
        }
        int first = latch(true);
        circuit.setNext(first, Circuit.FALSE);
        demand(formula, first);
        // Backwards, so that all demands on a part are known when its turn comes.
        for (int i = parts.size() - 1; i >= 0; i--) {
            int demanded = demands.getOrDefault(parts.get(i), Circuit.FALSE);
            if (demanded != Circuit.FALSE) {
                discharge(parts.get(i), demanded);
            }
        }
    }

    /** Whether the frame meets all that is demanded of it. */
    public int consistent() {
        return consistent;
    }

    /** Whether the frame leaves nothing pending. */
    public int settled() {
        return settled;
    }

    /** One literal for each until, true in a frame that does not put it off. */
    public int[] justice() {
        return justice.toArray();
    }

    /** Whether it makes no choices, so that a frame that is not consistent is the run's own fault. */
    public boolean isDeterministic() {
        return deterministic;
    }

    int[] latches() {
        return latches.toArray();
    }

    private void demand(Ltl formula, int when) {
        demands.merge(formula, when, circuit::or);
    }

    private void discharge(Ltl formula, int demanded) {
        if (formula instanceof Ltl.Past || !lookingAhead.contains(formula)) {
            consistent = circuit.and(consistent, circuit.or(not(demanded), value(formula)));
        } else if (formula instanceof Ltl.And) {
            formula.operands().forEach(operand -> demand(operand, demanded));
        } else if (formula instanceof Ltl.Or or) {
            int left = lookingAhead.contains(or.left()) ? not(chosen(or.right())) : value(or.left());
            demand(or.left(), circuit.and(demanded, left));
            demand(or.right(), circuit.and(demanded, not(left)));
        } else if (formula instanceof Ltl.Next next) {
            int pending = latch(false);
            putOff(pending, demanded);
            demand(next.operand(), pending);
        } else if (formula instanceof Ltl.Until until) {
            dischargeUntil(until, demanded);
        } else {
            dischargeRelease((Ltl.Release) formula, demanded);
        }
    }

    /** p U q = q ∨ p ∧ X (p U q), but not for ever. */
    private void dischargeUntil(Ltl.Until until, int demanded) {
        int pending = latch(false);
        int due = circuit.or(demanded, pending);
        int now = chosen(until.right());
        int later = circuit.and(due, not(now));
        demand(until.right(), circuit.and(due, now));
        demand(until.left(), later);
        putOff(pending, later);
        justice.add(not(later));
    }

    /** p V q = q ∧ (p ∨ X (p V q)). */
    private void dischargeRelease(Ltl.Release release, int demanded) {
        int pending = latch(false);
        int due = circuit.or(demanded, pending);
        int now = chosen(release.left());
        demand(release.right(), due);
        demand(release.left(), circuit.and(due, now));
        putOff(pending, circuit.and(due, not(now)));
    }

    private void putOff(int pending, int when) {
        circuit.setNext(pending, use == Use.LEAN ? when : circuit.or(when, choice()));
        settled = circuit.and(settled, not(when));
    }

    /** Whether to take this one of two ways. If it needs nothing of later frames, it is taken whenever it can be. */
    private int chosen(Ltl way) {
        return lookingAhead.contains(way) ? choice() : value(way);
    }

    /** A literal that is true only where the formula is, and for the right choices wherever it is. */
    private int value(Ltl formula) {
        Integer known = values.get(formula);
        int value = known == null ? compute(formula) : known;
        values.put(formula, value);
        return value;
    }

    private int compute(Ltl formula) {
        if (formula instanceof Ltl.Literal literal) {
            return literal.literal();
        } else if (formula instanceof Ltl.Future) {
            int guess = choice();
            demand(formula, guess);
            return guess;
        } else if (formula instanceof Ltl.Yesterday yesterday) {
            int before = latch(yesterday.atFirst());
            circuit.setNext(before, value(yesterday.operand()));
            return before;
        }
        int left = value(((Ltl.Binary) formula).left());
        int right = value(((Ltl.Binary) formula).right());
        if (formula instanceof Ltl.Past) {
            boolean since = formula instanceof Ltl.Since;
            int before = latch(!since);
            int now =
                    since ? circuit.or(right, circuit.and(left, before)) : circuit.and(right, circuit.or(left, before));
            circuit.setNext(before, now);
            return now;
        }
        return formula instanceof Ltl.And ? circuit.and(left, right) : circuit.or(left, right);
    }

    private int choice() {
        deterministic = false;
        return circuit.input();
    }

    private int latch(boolean atFirst) {
        Reset reset = atFirst ? Reset.ONE : Reset.ZERO;
        latches.add(circuit.latch(use == Use.LATER_ROUND ? Reset.FREE : reset));
        return latches.last();
    }
}

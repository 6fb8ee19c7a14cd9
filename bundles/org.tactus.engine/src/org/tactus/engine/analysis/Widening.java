package org.tactus.engine.analysis;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import org.tactus.engine.domain.AbstractValue;
import org.tactus.engine.domain.Bits;
import org.tactus.model.support.Interval;

/**
 * Widening with thresholds, at the head of one loop. A bound that has just passed a threshold is left where it is, since the
 * program may stop it there: {@code if x < 100 then x := x + 7} ends at 106. A bound that grows between two thresholds jumps
 * to the next. One that has no threshold ahead may only be following another variable, so it is given a few rounds to settle
 * (<em>delayed widening</em>). Each variable may take only so many steps, so the iteration ends soon.
 */
final class Widening {
    /** For the sequence of steps alone. In nested loops, the delays would multiply. */
    static final int DELAY = 16;

    private static final int PATIENCE = 40;

    private final Thresholds thresholds;
    private final int delay;
    private final Effort effort;
    private final Map<Integer, Integer> steps = new HashMap<>();

    /** @param delay for how many of its steps a variable is not widened to the end of its word */
    Widening(Thresholds thresholds, int delay, Effort effort) {
        this.delay = delay;
        this.thresholds = thresholds;
        this.effort = effort;
    }

    /** The old state itself if it includes the new one. */
    Environment widen(Environment old, Environment next) {
        return old.merge(next, this::widen);
    }

    private AbstractValue widen(int slot, AbstractValue old, AbstractValue next) {
        effort.spend();
        AbstractValue joined = Values.join(old, next);
        if (Values.isTruth(old) || joined.interval().equals(old.interval())) {
            return joined; // bits alone can change only finitely often
        }
        Interval word = Interval.ofWord(old.width(), old.signed());
        NavigableSet<BigInteger> inside = thresholds.of(slot).subSet(word.lower(), false, word.upper(), false);
        int step = steps.merge(slot, 1, Integer::sum);
        BigInteger lower = bound(old.lower(), joined.lower(), inside.descendingSet(), word.lower(), step);
        BigInteger upper = bound(old.upper(), joined.upper(), inside, word.upper(), step);
        if (lower.equals(joined.lower()) && upper.equals(joined.upper())) {
            return joined;
        }
        // The high bits would hold the interval back. The low ones say that it moves in strides.
        BigInteger low = Bits.lowest(joined.bits().unknown().getLowestSetBit());
        return AbstractValue.any(old.width(), old.signed())
                .atLeast(lower)
                .flatMap(value -> value.atMost(upper))
                .flatMap(value -> Values.withBits(
                        value,
                        joined.bits().ones().and(low),
                        Values.zeros(joined).and(low)))
                .orElseThrow();
    }

    /** @param outwards the thresholds in the direction in which this bound grows */
    private BigInteger bound(
            BigInteger old, BigInteger next, NavigableSet<BigInteger> outwards, BigInteger end, int step) {
        if (next.equals(old) || next.equals(end)) {
            return next;
        }
        BigInteger beyond = outwards.ceiling(next);
        if (step > PATIENCE) {
            return beyond == null ? end : outwards.last();
        }
        boolean passed = !Objects.equals(outwards.ceiling(old), beyond);
        return passed || beyond == null && step <= delay ? next : Objects.requireNonNullElse(beyond, end);
    }
}

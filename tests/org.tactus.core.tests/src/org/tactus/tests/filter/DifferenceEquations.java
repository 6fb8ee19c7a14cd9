package org.tactus.tests.filter;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.tactus.verifier.filter.Filter;
import org.tactus.verifier.filter.FixedPoint;

/** A filter from the textbook's equations, in units. Both arrays have one length, and a[0] is not used. */
record DifferenceEquations(long[] b, long[] a, FixedPoint format, Filter.Form form) {
    record Sample(long y, boolean overflow, List<Long> state) {}

    /** What an exhaustive search finds. */
    record Faults(boolean overflow, boolean limitCycle) {}

    List<Long> rest() {
        return Collections.nCopies(2 * b.length, 0L);
    }

    /** The first half of a state is the line of x, w or s by delay, and the second is that of y. */
    Sample step(List<Long> state, long x) {
        int n = b.length;
        long[] next = new long[2 * n];
        long[] sums = new long[n + 1];
        switch (form) {
            case DF1 -> {
                sums[0] = times(b[0], x);
                for (int k = 1; k < n; k++) {
                    sums[0] += times(b[k], state.get(k)) - times(a[k], state.get(n + k));
                    next[k] = k == 1 ? x : state.get(k - 1);
                }
                for (int k = 1; k < n; k++) {
                    next[n + k] = k == 1 ? fit(sums[0]) : state.get(n + k - 1);
                }
            }
            case DF2 -> {
                sums[1] = x;
                for (int k = 1; k < n; k++) {
                    sums[1] -= times(a[k], state.get(k));
                }
                sums[0] = times(b[0], fit(sums[1]));
                for (int k = 1; k < n; k++) {
                    sums[0] += times(b[k], state.get(k));
                    next[k] = k == 1 ? fit(sums[1]) : state.get(k - 1);
                }
            }
            default -> {
                sums[0] = times(b[0], x) + state.get(1);
                for (int k = 1; k < n; k++) {
                    sums[k] = times(b[k], x) - times(a[k], fit(sums[0])) + state.get(k + 1);
                    next[k] = fit(sums[k]);
                }
            }
        }
        boolean overflow = Arrays.stream(sums).anyMatch(sum -> fit(sum) != sum);
        return new Sample(fit(sums[0]), overflow, Arrays.stream(next).boxed().toList());
    }

    Faults search(long amplitude) {
        Set<List<Long>> reached = new HashSet<>(Set.of(rest()));
        Deque<List<Long>> pending = new ArrayDeque<>(reached);
        boolean overflow = false;
        while (!pending.isEmpty()) {
            List<Long> state = pending.pop();
            for (long x = -amplitude; x <= amplitude; x++) {
                Sample sample = step(state, x);
                overflow |= sample.overflow;
                if (reached.add(sample.state)) {
                    pending.add(sample.state);
                }
            }
        }
        return new Faults(overflow, reached.stream().anyMatch(this::ringsForEver));
    }

    /** Whether the state has an output, and comes back without input. */
    private boolean ringsForEver(List<Long> start) {
        Set<List<Long>> seen = new HashSet<>();
        List<Long> state = start;
        while (seen.add(state)) {
            state = step(state, 0).state;
        }
        return state.equals(start) && step(start, 0).y != 0;
    }

    private long times(long coefficient, long signal) {
        RoundingMode mode = switch (format.rounding()) {
            case NEAREST -> RoundingMode.HALF_UP;
            case TRUNCATE -> RoundingMode.DOWN;
            case FLOOR -> RoundingMode.FLOOR;
        };
        return real(coefficient * signal).setScale(0, mode).longValueExact();
    }

    BigDecimal real(long units) {
        return BigDecimal.valueOf(units).divide(BigDecimal.valueOf(2).pow(format.fraction()));
    }

    private long fit(long sum) {
        int spare = Long.SIZE - format.word();
        return format.overflow() == FixedPoint.Overflow.WRAP
                ? sum << spare >> spare
                : Math.max(Long.MIN_VALUE >> spare, Math.min(sum, Long.MAX_VALUE >> spare));
    }
}

package org.tactus.tests.fuzz;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * A directed graph, with the textbook fixpoints on sets of its nodes.
 *
 * @param recurring a fair path visits each of these sets again and again
 */
record Graph(int[] first, List<int[]> successors, List<IntPredicate> recurring) {
    BitSet where(IntPredicate test) {
        BitSet set = new BitSet();
        IntStream.range(0, successors.size()).filter(test).forEach(set::set);
        return set;
    }

    BitSet before(IntPredicate goal) {
        return where(node -> Arrays.stream(successors.get(node)).anyMatch(goal));
    }

    BitSet until(IntPredicate through, IntPredicate goal) {
        BitSet reached = where(goal);
        for (int known = 0; known < reached.cardinality(); ) {
            known = reached.cardinality();
            for (int node = successors.size() - 1; node >= 0; node--) {
                if (!reached.get(node)
                        && through.test(node)
                        && Arrays.stream(successors.get(node)).anyMatch(reached::get)) {
                    reached.set(node);
                }
            }
        }
        return reached;
    }

    /** The nodes at which a fair path starts that stays inside. */
    BitSet globally(IntPredicate inside) {
        BitSet kept = where(inside);
        for (int known = -1; known != kept.cardinality(); ) {
            known = kept.cardinality();
            kept.and(before(kept::get));
            recurring.forEach(set -> kept.and(before(until(kept::get, set.and(kept::get))::get)));
        }
        return kept;
    }
}

package org.tactus.engine.symbolic;

import com.github.javabdd.BDD;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.tactus.engine.symbolic.Clustering.Part;

/**
 * A relational product with early quantification: the clusters are conjoined one by one, and each variable is quantified
 * with the last cluster that reads it.
 */
final class Schedule {
    private final Bdds bdds;
    private final List<BDD> clusters = new ArrayList<>();
    private final List<BDD> quantified = new ArrayList<>();

    /**
     * @param kept the variables of the result
     * @param given the variables that an operand may read
     */
    Schedule(List<Part> parts, BitSet kept, BitSet given, Bdds bdds) {
        this.bdds = bdds;
        List<Part> ordered = order(parts, kept);
        if (ordered.isEmpty()) {
            ordered.add(new Part(bdds.constant(true), new BitSet()));
        }
        BitSet needed = (BitSet) kept.clone();
        for (int i = ordered.size() - 1; i >= 0; i--) {
            BitSet done = (BitSet) ordered.get(i).support().clone();
            if (i == 0) {
                done.or(given);
            }
            done.andNot(needed);
            needed.or(done);
            clusters.add(0, bdds.handles.pin(ordered.get(i).function()));
            quantified.add(0, bdds.handles.pin(bdds.set(done)));
        }
    }

    /** Greedily, each time the part that lets the most variables go and brings the fewest in. */
    static List<Part> order(List<Part> parts, BitSet kept) {
        List<Part> remaining = new ArrayList<>(parts);
        int[] readers = new int
                [parts.stream().mapToInt(part -> part.support().length()).max().orElse(0)];
        parts.forEach(part -> part.support().stream().forEach(variable -> readers[variable]++));
        BitSet present = new BitSet();
        List<Part> ordered = new ArrayList<>();
        while (!remaining.isEmpty()) {
            int best = 0;
            double most = Double.NEGATIVE_INFINITY;
            for (int i = 0; i < remaining.size(); i++) {
                double benefit = benefit(remaining.get(i).support(), readers, kept, present);
                best = benefit > most ? i : best;
                most = Math.max(most, benefit);
            }
            Part next = remaining.remove(best);
            next.support().stream().forEach(variable -> readers[variable]--);
            present.or(next.support());
            ordered.add(next);
        }
        return ordered;
    }

    /** A variable with few readers left counts in part, since it is soon to go. */
    private static double benefit(BitSet support, int[] readers, BitSet kept, BitSet present) {
        double benefit = 0;
        for (int variable = support.nextSetBit(0); variable >= 0; variable = support.nextSetBit(variable + 1)) {
            benefit += kept.get(variable) ? 0 : 2.0 / readers[variable];
            benefit -= present.get(variable) ? 0 : 1;
        }
        return benefit;
    }

    BDD product(BDD operand) {
        int mark = bdds.handles.mark();
        BDD product = operand;
        for (int i = 0; i < clusters.size(); i++) {
            product = bdds.handles.release(mark, bdds.existsAnd(quantified.get(i), product, clusters.get(i)));
        }
        return product;
    }

    /** It must not be used again. */
    void free() {
        clusters.forEach(bdds.handles::unpin);
        quantified.forEach(bdds.handles::unpin);
    }
}

package org.tactus.engine.symbolic;

import com.github.javabdd.BDD;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * Joins the many small parts of a transition relation into a few clusters of moderate size, after Ranjan, Aziz, Brayton,
 * Plessier and Pixley, "Efficient BDD algorithms for FSM synthesis and verification". A variable that only one cluster reads,
 * and nobody else needs, is quantified there and then.
 */
final class Clustering {
    private static final int MOST_NODES = 2_500;

    /** A conjunct, and the variables that it reads. */
    record Part(BDD function, BitSet support) {}

    private final Bdds bdds;
    private final BitSet needed;
    private final int mark;
    private List<Part> parts = new ArrayList<>();

    private Clustering(Bdds bdds, BitSet needed, int mark) {
        this.bdds = bdds;
        this.needed = needed;
        this.mark = mark;
    }

    /** @param needed the variables that must stay */
    static List<Part> of(List<BDD> conjuncts, BitSet needed, Variables variables, Bdds bdds) {
        Clustering clustering = new Clustering(bdds, needed, bdds.handles.mark());
        conjuncts.forEach(conjunct -> clustering.parts.add(new Part(conjunct, bdds.support(conjunct))));
        clustering.eliminateLocals();
        clustering.parts = Schedule.order(clustering.parts, variables.after);
        clustering.joinNeighbours();
        return clustering.parts;
    }

    /** Bucket elimination, as far as it stays small. It removes the choices that stand for nondeterminism. */
    private void eliminateLocals() {
        BitSet locals = new BitSet();
        parts.forEach(part -> locals.or(part.support));
        locals.andNot(needed);
        List<List<Part>> failed = new ArrayList<>();
        for (int local : locals.stream()
                .boxed()
                .sorted(Comparator.comparingInt(variable -> readers(variable).size()))
                .toList()) {
            List<Part> bucket = readers(local);
            if (!bucket.isEmpty() && !failed.contains(bucket) && !replace(bucket)) {
                failed.add(bucket);
            }
        }
    }

    private void joinNeighbours() {
        int place = 0;
        while (place + 1 < parts.size()) {
            place += replace(List.copyOf(parts.subList(place, place + 2))) ? 0 : 1;
        }
    }

    /** Puts the conjunction of some parts in the place of the first, unless it is too large. */
    private boolean replace(List<Part> group) {
        int place = parts.indexOf(group.get(0));
        List<Part> others = new ArrayList<>(parts);
        group.forEach(others::remove);
        BitSet outside = (BitSet) needed.clone();
        others.forEach(part -> outside.or(part.support));
        Optional<BDD> joined = join(group, outside);
        joined.ifPresent(function -> {
            others.add(place, new Part(function, bdds.support(function)));
            parts = others;
        });
        bdds.handles.release(mark, parts.stream().map(Part::function).toList());
        return joined.isPresent();
    }

    private Optional<BDD> join(List<Part> group, BitSet outside) {
        BDD joined = bdds.constant(true);
        BitSet read = new BitSet();
        for (int i = 0; i < group.size(); i++) {
            Part part = group.get(i);
            read.or(part.support);
            BitSet done = (BitSet) read.clone();
            done.andNot(outside);
            group.subList(i + 1, group.size()).forEach(later -> done.andNot(later.support));
            joined = bdds.existsAnd(bdds.set(done), joined, part.function);
            if (joined.nodeCount() > MOST_NODES) {
                return Optional.empty();
            }
        }
        return Optional.of(joined);
    }

    private List<Part> readers(int variable) {
        return parts.stream().filter(part -> part.support.get(variable)).toList();
    }
}

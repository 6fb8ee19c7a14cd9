package org.tactus.engine.symbolic;

import com.github.javabdd.BDD;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;

/** A breadth-first search forwards. Ring k has the states whose distance from the start is k. */
final class Rings {
    private final Machine machine;
    private final Bdds bdds;
    private final List<BDD> rings = new ArrayList<>();
    private BDD reached;

    Rings(Machine machine, BDD start) {
        this.machine = machine;
        bdds = machine.bdds;
        rings.add(bdds.handles.pin(start));
        reached = bdds.handles.pin(start);
    }

    int depth() {
        return rings.size() - 1;
    }

    BDD outermost() {
        return bdds.handles.push(rings.get(depth()).id());
    }

    BDD reached() {
        return bdds.handles.push(reached.id());
    }

    /** Adds a ring, leaving only states in {@code through}. Says whether there was a new state. */
    boolean grow(BDD through) {
        int mark = bdds.handles.mark();
        BDD fresh = bdds.without(machine.later.image(bdds.and(outermost(), through)), reached);
        boolean grown = !fresh.isZero();
        if (grown) {
            BDD all = bdds.handles.pin(bdds.or(reached, fresh));
            bdds.handles.unpin(reached);
            reached = all;
            rings.add(bdds.handles.pin(fresh));
        }
        bdds.handles.release(mark, List.of());
        return grown;
    }

    /** One state from each ring up to the last, which must meet the goal. */
    List<BitSet> pathTo(BDD goal, int last, BDD through) {
        int mark = bdds.handles.mark();
        List<BitSet> path = new ArrayList<>();
        BDD wanted = goal;
        for (int ring = last; ring >= 0; ring--) {
            BitSet state = machine.variables.pick(bdds.and(rings.get(ring), wanted));
            path.add(state);
            if (ring > 0) {
                wanted = bdds.and(machine.later.preimage(machine.variables.only(state)), through);
            }
            bdds.handles.release(mark, wanted);
        }
        bdds.handles.release(mark, List.of());
        Collections.reverse(path);
        return path;
    }

    /** It must not be used again. */
    void free() {
        rings.forEach(bdds.handles::unpin);
        bdds.handles.unpin(reached);
    }
}

package org.tactus.engine.symbolic;

import com.github.javabdd.BDD;
import java.util.List;

/**
 * The fixpoints of CTL on the reachable states. A path is fair if it takes each kind of just frame infinitely often, and keeps
 * each compassion.
 */
final class FairPaths {
    /** A path that has infinitely many states of the first set has infinitely many of the second. */
    record Compassion(BDD request, BDD response) {}

    final Machine machine;

    /** The first so many observed literals are those of justice. */
    final int justice;

    final List<Compassion> compassion;

    /** No set here has a state outside these. */
    final BDD states;

    /** The states at which a fair path starts. */
    final BDD fair;

    private final Bdds bdds;

    FairPaths(Machine machine, int justice, List<Compassion> compassion) {
        this.machine = machine;
        this.justice = justice;
        this.compassion = compassion;
        bdds = machine.bdds;
        states = machine.confine();
        fair = globally(states);
    }

    /** The states of a set that have a successor in the goal. */
    BDD before(BDD goal, BDD among) {
        return bdds.and(machine.later.preimage(bdds.simplify(goal, states)), among);
    }

    /** The frames of one kind of justice that end in the goal. */
    BDD justFramesInto(BDD goal, int kind) {
        return bdds.and(machine.variables.asAfter(goal), machine.later.observed(kind));
    }

    /** The least fixpoint of goal ∨ through ∧ EX. */
    BDD until(BDD through, BDD goal) {
        int mark = bdds.handles.mark();
        BDD reached = goal;
        BDD frontier = goal;
        while (!frontier.isZero()) {
            frontier = bdds.without(before(frontier, through), reached);
            reached = bdds.or(reached, frontier);
            bdds.handles.release(mark, reached, frontier);
        }
        return reached;
    }

    /** The states at which a fair path inside the set starts. */
    BDD globally(BDD inside) {
        return compassion.isEmpty() ? hull(inside) : until(inside, hull(inside));
    }

    /**
     * All fair cycles inside the set, with only such other states as have a way to one in the result. It is Emerson and Lei's
     * greatest fixpoint, with compassion as in Kesten, Pnueli and Raviv, "Algorithmic verification of linear temporal logic
     * specifications".
     */
    BDD hull(BDD inside) {
        int mark = bdds.handles.mark();
        BDD hull = inside;
        BDD previous;
        do {
            previous = hull;
            hull = endless(hull);
            for (int kind = 0; kind < justice; kind++) {
                BDD frames = justFramesInto(bdds.simplify(hull, states), kind);
                hull = until(hull, bdds.and(machine.later.sources(frames), hull));
                bdds.handles.release(mark, hull, previous);
            }
            for (Compassion pair : compassion) {
                hull = bdds.or(bdds.without(hull, pair.request), answerable(pair, hull));
                bdds.handles.release(mark, hull, previous);
            }
        } while (justice + compassion.size() > 0 && !hull.equals(previous));
        return bdds.handles.release(mark, hull);
    }

    /** The states of a set that have a way to the response inside it. */
    BDD answerable(Compassion pair, BDD inside) {
        return until(inside, bdds.and(inside, pair.response));
    }

    /** The greatest fixpoint of inside ∧ EX. It takes off a long dead end much faster than the outer loop would. */
    private BDD endless(BDD inside) {
        int mark = bdds.handles.mark();
        BDD hull = inside;
        BDD previous;
        do {
            previous = hull;
            hull = before(hull, hull);
            bdds.handles.release(mark, hull, previous);
        } while (!hull.equals(previous));
        return hull;
    }
}

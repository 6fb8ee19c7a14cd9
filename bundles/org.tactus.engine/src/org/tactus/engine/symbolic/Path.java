package org.tactus.engine.symbolic;

import com.github.javabdd.BDD;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.tactus.engine.Checkpoint;
import org.tactus.engine.Outcome;

/**
 * A path that grows at its end, as in Clarke, Grumberg, McMillan and Zhao, "Efficient generation of counterexamples and
 * witnesses in symbolic model checking". Its last state is left open among some candidates until the path goes on.
 */
final class Path {
    private final FairPaths paths;
    private final Machine machine;
    private final Bdds bdds;

    /** All but the last. */
    private final List<BitSet> states = new ArrayList<>();

    /** By the index of a state: the kind of justice that the frame into it must have. */
    private final Map<Integer, Integer> duties = new HashMap<>();

    private BDD candidates;

    /** If the path is a lasso: the index of an earlier state that is the same as the last. */
    private OptionalInt loop = OptionalInt.empty();

    Path(FairPaths paths, BDD start) {
        this.paths = paths;
        machine = paths.machine;
        bdds = machine.bdds;
        candidates = start;
    }

    BDD candidates() {
        return candidates;
    }

    /** Each must be able to follow the state before. */
    void setCandidates(BDD others) {
        candidates = others;
    }

    /** The number of transitions. */
    int length() {
        return states.size();
    }

    /** Takes one frame into the goal. */
    void step(BDD goal) {
        take(machine.variables.asAfter(goal));
    }

    /**
     * Takes a shortest way into the goal, leaving only states in {@code through}.
     *
     * @return false if there is none. Then it has gone as far as it can inside {@code through}
     */
    boolean goTo(BDD goal, BDD through) {
        int mark = bdds.handles.mark();
        Rings rings = new Rings(machine, candidates);
        boolean found = bdds.intersect(candidates, goal);
        int depth = 0;
        while (!found && rings.grow(through)) {
            found = bdds.intersect(rings.outermost(), goal);
            if (found || bdds.intersect(rings.outermost(), through)) {
                depth = rings.depth();
            }
            bdds.handles.release(mark, List.of());
        }
        List<BitSet> way = rings.pathTo(found ? goal : through, depth, through);
        rings.free();
        states.addAll(way.subList(0, depth));
        candidates = machine.variables.only(way.get(depth));
        return found;
    }

    /**
     * Closes a fair loop. It visits each kind of justice and tries to return. If it cannot, it has gone down to another strongly
     * connected component, and starts again there.
     *
     * @param inside a fair path inside it starts at each of its states, and one of them is a candidate
     */
    void closeLoop(BDD inside) {
        BDD hull = paths.compassion.isEmpty() ? inside : paths.hull(inside);
        goTo(hull, inside);
        while (loop.isEmpty()) {
            int start = length();
            BDD knot = candidates;
            for (int kind = 0; kind < paths.justice; kind++) {
                visit(kind, hull, start);
            }
            for (FairPaths.Compassion pair : paths.compassion) {
                // Where no response can be reached, the component has no request either.
                if (bdds.intersect(candidates, paths.answerable(pair, hull))) {
                    goTo(bdds.and(hull, pair.response()), hull);
                }
            }
            if (length() == start) {
                step(bdds.intersect(machine.later.image(knot), knot) ? knot : hull);
            }
            loop = goTo(knot, hull) ? OptionalInt.of(start) : loop;
        }
    }

    /** The run whose frame number i ends in state number i. */
    Outcome.Counterexample asRun(Checkpoint checkpoint) {
        Run run = new Run(machine.cone, checkpoint);
        for (int i = 0; i <= length(); i++) {
            run.goTo(state(i), duties.getOrDefault(i, Run.ANY_FRAME));
        }
        return loop.isPresent()
                ? new Outcome.Lasso(run.witness(), loop.getAsInt() + 1, false)
                : new Outcome.Refuted(run.witness(), false);
    }

    private BitSet state(int index) {
        return index < length() ? states.get(index) : machine.variables.pick(candidates);
    }

    private void visit(int kind, BDD hull, int since) {
        for (int i = since; i < length(); i++) {
            if (isSurelyJust(i, kind)) {
                return;
            }
        }
        BDD frames = paths.justFramesInto(hull, kind);
        goTo(bdds.and(machine.later.sources(frames), hull), hull);
        take(frames);
        duties.put(length(), kind);
        candidates = machine.variables.only(state(length()));
    }

    /** Whether each frame from the state with this index to the next one is of the kind. */
    private boolean isSurelyJust(int index, int kind) {
        int mark = bdds.handles.mark();
        Variables variables = machine.variables;
        BDD ends = bdds.and(variables.only(state(index)), variables.asAfter(variables.only(state(index + 1))));
        boolean just = bdds.cofactor(machine.later.observed(kind), ends).isOne();
        bdds.handles.release(mark, List.of());
        return just;
    }

    private void take(BDD frames) {
        BitSet state = machine.variables.pick(bdds.and(machine.later.sources(frames), candidates));
        states.add(state);
        candidates = machine.later.image(bdds.and(machine.variables.only(state), frames));
    }
}

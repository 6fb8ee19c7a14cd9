package org.tactus.engine.symbolic;

import com.github.javabdd.BDD;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.tactus.engine.circuit.Circuit;
import org.tactus.engine.circuit.Circuit.Reset;
import org.tactus.engine.circuit.Proof;

/**
 * Makes a proof of the reachable states. They are an inductive invariant themselves, but a hard one for a SAT solver and
 * for a reader. So it takes only the clauses that it needs: one that excludes a bad state, then one that excludes a state
 * from which that is entered, and so on. If that takes too many, the proof is the BDD as a circuit.
 */
final class Certificate {
    private static final int MOST_CLAUSES = 3_000;

    /** Beyond the first few, clauses are worth their search only while they are much fewer than the BDD's nodes. */
    private static final int FEW_CLAUSES = 200;

    private static final int NODES_PER_CLAUSE = 10;
    private static final int NODES_PER_UNION = 1_000;

    private final Machine machine;
    private final Bdds bdds;
    private final Cone cone;
    private final Circuit predicate = new Circuit();

    /** A literal that is true after the first frame and not before it, if some latch says so. */
    private final OptionalInt started;

    private final BDD reached;

    Certificate(Machine machine, BDD reachedAfterFirstFrame) {
        this.machine = machine;
        bdds = machine.bdds;
        cone = machine.cone;
        IntStream.range(0, cone.original.latchCount()).forEach(latch -> predicate.input());
        started = Arrays.stream(cone.settling.toArray())
                .filter(latch -> Cone.constant(cone.original.resetAt(latch)) != cone.original.nextAt(latch))
                .map(this::isSettled)
                .findFirst();
        // With no such latch, the first frame is like any other, and the state before it is one more to allow.
        reached = started.isPresent() ? reachedAfterFirstFrame : bdds.or(reachedAfterFirstFrame, resetStates());
    }

    /** @param bad none of them is reachable */
    Proof excluding(BDD bad) {
        int running = started.orElse(Circuit.TRUE);
        int invariant = clauses(bad, running).orElseGet(() -> implies(running, multiplexers(reached, new HashMap<>())));
        for (int latch : cone.settling.toArray()) {
            invariant = predicate.and(invariant, implies(running, isSettled(latch)));
        }
        int[] latches = IntStream.concat(Arrays.stream(cone.settling.toArray()), Arrays.stream(cone.latches.toArray()))
                .filter(latch -> cone.original.resetAt(latch) != Reset.FREE)
                .toArray();
        for (int latch : latches) {
            int isReset = has(latch, cone.original.resetAt(latch) == Reset.ONE);
            invariant = predicate.and(invariant, predicate.or(running, isReset));
        }
        return new Proof(predicate, invariant);
    }

    private OptionalInt clauses(BDD bad, int running) {
        int mark = bdds.handles.mark();
        int most = Math.min(MOST_CLAUSES, FEW_CLAUSES + reached.nodeCount() / NODES_PER_CLAUSE);
        int conjunction = Circuit.TRUE;
        List<BDD> excluded = new ArrayList<>();
        List<BDD> unions = new ArrayList<>();
        // The predecessors of so many cubes are excluded too, or pending.
        int closed = 0;
        BDD pending = bad;
        while (!pending.isZero() || closed < excluded.size()) {
            if (pending.isZero()) {
                pending = machine.later.preimage(excluded.get(closed++));
                for (int i = 0; i < unions.size() && !pending.isZero(); i++) {
                    pending = bdds.handles.release(mark, bdds.without(pending, unions.get(i)));
                }
            } else if (excluded.size() == most) {
                return OptionalInt.empty();
            } else {
                BitSet values = bdds.pick(pending);
                BitSet variables = primeAround(values);
                BDD cube = bdds.handles.pin(bdds.cube(variables, values::get));
                excluded.add(cube);
                unite(unions, cube);
                pending = bdds.handles.release(mark, bdds.without(pending, cube));
                int inside = variables.stream()
                        .map(variable -> has(latchOf(variable), values.get(variable)))
                        .reduce(running, predicate::and);
                conjunction = predicate.and(conjunction, Circuit.not(inside));
            }
        }
        return OptionalInt.of(conjunction);
    }

    /** One BDD for all cubes could explode, and one for each is slow to subtract. */
    private void unite(List<BDD> unions, BDD cube) {
        int last = unions.size() - 1;
        if (last < 0 || unions.get(last).nodeCount() > NODES_PER_UNION) {
            unions.add(bdds.handles.pin(cube));
        } else {
            bdds.handles.unpin(unions.set(last, bdds.handles.pin(bdds.or(unions.get(last), cube))));
        }
    }

    /** The variables of a cube that has the unreachable state and no reachable one, and would with any variable less. */
    private BitSet primeAround(BitSet values) {
        int mark = bdds.handles.mark();
        BitSet variables = bdds.support(reached);
        BDD cube = bdds.cube(variables, values::get);
        for (int variable : variables.stream().toArray()) {
            BDD wider = bdds.exists(bdds.literal(variable, true), cube);
            boolean needed = !bdds.cofactor(reached, wider).isZero();
            variables.set(variable, needed);
            cube = bdds.handles.release(mark, needed ? cube : wider);
        }
        bdds.handles.release(mark, List.of());
        return variables;
    }

    private int multiplexers(BDD node, Map<BDD, Integer> known) {
        if (node.isZero() || node.isOne()) {
            return node.isOne() ? Circuit.TRUE : Circuit.FALSE;
        }
        Integer literal = known.get(node);
        if (literal == null) {
            literal = predicate.mux(
                    has(latchOf(node.var()), true),
                    multiplexers(bdds.handles.push(node.high()), known),
                    multiplexers(bdds.handles.push(node.low()), known));
            known.put(node, literal);
        }
        return literal;
    }

    private BDD resetStates() {
        BitSet fixed = new BitSet();
        IntStream.range(0, cone.bits())
                .filter(bit -> cone.reset(bit) != Reset.FREE)
                .forEach(bit -> fixed.set(machine.variables.before(bit)));
        return bdds.cube(fixed, variable -> cone.reset(machine.variables.bit(variable)) == Reset.ONE);
    }

    private int latchOf(int variable) {
        return cone.latches.get(machine.variables.bit(variable));
    }

    private int isSettled(int latch) {
        return has(latch, cone.original.nextAt(latch) == Circuit.TRUE);
    }

    private int has(int latch, boolean value) {
        return value ? predicate.inputAt(latch) : Circuit.not(predicate.inputAt(latch));
    }

    private int implies(int condition, int consequence) {
        return predicate.or(Circuit.not(condition), consequence);
    }
}

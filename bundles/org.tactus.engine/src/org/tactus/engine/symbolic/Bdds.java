package org.tactus.engine.symbolic;

import com.github.javabdd.BDD;
import com.github.javabdd.BDDFactory;
import com.github.javabdd.BDDPairing;
import com.github.javabdd.BDDVarSet;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import org.tactus.engine.Search.Limits;

/**
 * The operations on BDDs. None changes or frees an operand, and each result is on the stack of {@link #handles}. A set of
 * variables is given as their conjunction.
 */
final class Bdds {
    /** JavaBDD recurses once for each variable, and far fewer are beyond it anyway. */
    private static final int MOST_VARIABLES = 6_000;

    final Handles handles = new Handles();

    private final NodeTable table;
    private final BDDFactory factory;

    Bdds(Limits limits) {
        table = new NodeTable(limits, handles);
        factory = table.factory;
    }

    /** Adds variables below all others, and returns the number of the first. */
    int addVariables(int count) {
        int first = factory.varNum();
        if (first + count > MOST_VARIABLES) {
            throw new OutOfMemoryError("more than " + MOST_VARIABLES + " BDD variables");
        }
        factory.setVarNum(first + count);
        return first;
    }

    /** Keeps a variable just above the one with the next number, whatever the order becomes. */
    void bindToNext(int variable) {
        table.sifting.bind(variable);
    }

    int level(int variable) {
        return factory.var2Level(variable);
    }

    BDD constant(boolean value) {
        return handles.push(value ? factory.one() : factory.zero());
    }

    BDD literal(int variable, boolean value) {
        return handles.push(value ? factory.ithVar(variable) : factory.nithVar(variable));
    }

    BDD cube(BitSet variables, IntPredicate value) {
        int mark = handles.mark();
        BDD cube = constant(true);
        for (int variable : variables.stream()
                .boxed()
                .sorted(Comparator.comparingInt(this::level).reversed())
                .toList()) {
            cube = and(literal(variable, value.test(variable)), cube);
        }
        return handles.release(mark, cube);
    }

    BDD set(BitSet variables) {
        return cube(variables, variable -> true);
    }

    BDD not(BDD f) {
        return make(f::not);
    }

    BDD and(BDD f, BDD g) {
        return make(() -> f.and(g));
    }

    BDD or(BDD f, BDD g) {
        return make(() -> f.or(g));
    }

    BDD apply(BDD f, BDDFactory.BDDOp operator, BDD g) {
        return make(() -> f.apply(g, operator));
    }

    /** f ∧ ¬g. */
    BDD without(BDD f, BDD g) {
        return apply(f, BDDFactory.diff, g);
    }

    boolean intersect(BDD f, BDD g) {
        BDD both = table.compute(() -> f.and(g));
        boolean some = !both.isZero();
        both.free();
        return some;
    }

    BDD exists(BDD variables, BDD f) {
        return over(variables, f::exist);
    }

    /** The relational product: it quantifies while it conjoins. */
    BDD existsAnd(BDD variables, BDD f, BDD g) {
        return over(variables, set -> f.relprod(g, set));
    }

    /** A function that is no larger than f, and agrees with it where it matters: Coudert and Madre's restrict. */
    BDD simplify(BDD f, BDD care) {
        BDD simpler = make(() -> f.simplify(care));
        return simpler.nodeCount() < f.nodeCount() ? simpler : f;
    }

    /** With the variables of the cube set to their values there. */
    BDD cofactor(BDD f, BDD cube) {
        return make(() -> f.restrict(cube));
    }

    BDDPairing renaming(int[] from, int[] to) {
        BDDPairing pairing = factory.makePair();
        pairing.set(from, to);
        return pairing;
    }

    BDD rename(BDD f, BDDPairing pairing) {
        return make(() -> f.replace(pairing));
    }

    BitSet support(BDD f) {
        BitSet support = new BitSet();
        int[] nodes = f.varProfile();
        for (int variable = 0; variable < nodes.length; variable++) {
            support.set(variable, nodes[variable] > 0);
        }
        return support;
    }

    /** The true variables of an assignment that satisfies f. It prefers false. */
    BitSet pick(BDD f) {
        if (f.isZero()) {
            throw new IllegalArgumentException("nothing satisfies the function");
        }
        int mark = handles.mark();
        BitSet assignment = new BitSet();
        BDD node = f;
        while (!node.isOne()) {
            BDD low = handles.push(node.low());
            assignment.set(node.var(), low.isZero());
            node = low.isZero() ? handles.push(node.high()) : low;
        }
        handles.release(mark, f);
        return assignment;
    }

    Map<String, Long> counters() {
        return Map.of("peakNodes", (long) table.peak(), "reorderings", (long) table.sifting.rounds());
    }

    private BDD over(BDD variables, Function<BDDVarSet, BDD> quantification) {
        BDDVarSet set = variables.toVarSet();
        BDD result = make(() -> quantification.apply(set));
        set.free();
        return result;
    }

    private BDD make(Supplier<BDD> operation) {
        return handles.push(table.compute(operation));
    }
}

package org.tactus.tests.engine;

import static org.tactus.tests.engine.Problems.bits;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.tactus.engine.circuit.Circuit;
import org.tactus.engine.circuit.Circuit.Reset;
import org.tactus.engine.circuit.JusticeProblem;
import org.tactus.engine.circuit.Simulation;
import org.tactus.engine.circuit.Witness;

/** The reachable frames of a small circuit that keep the constraints. Fair paths are found by components, not by fixpoints. */
final class ExplicitGraph {
    /** One frame with all its values, and the latches before and after it. */
    record Frame(int from, int to, Simulation values) {}

    final List<Frame> frames = new ArrayList<>();

    private final JusticeProblem problem;

    ExplicitGraph(JusticeProblem problem) {
        this.problem = problem;
        Circuit circuit = problem.circuit();
        List<Integer> states = new ArrayList<>(IntStream.range(0, 1 << circuit.latchCount())
                .filter(this::isReset)
                .boxed()
                .toList());
        for (int i = 0; i < states.size(); i++) {
            for (int input = 0; input < 1 << circuit.inputCount(); input++) {
                Simulation values = new Simulation(circuit, new Witness(bits(states.get(i)), List.of(bits(input))));
                values.advance();
                if (Arrays.stream(problem.constraints()).allMatch(values::value)) {
                    int to = IntStream.range(0, circuit.latchCount())
                            .map(latch -> values.value(circuit.nextAt(latch)) ? 1 << latch : 0)
                            .sum();
                    frames.add(new Frame(states.get(i), to, values));
                    if (!states.contains(to)) {
                        states.add(to);
                    }
                }
            }
        }
    }

    BitSet where(IntPredicate test) {
        BitSet set = new BitSet();
        IntStream.range(0, frames.size()).filter(test).forEach(set::set);
        return set;
    }

    BitSet first() {
        return where(frame -> isReset(frames.get(frame).from));
    }

    BitSet before(BitSet goal) {
        BitSet states = new BitSet();
        goal.stream().forEach(frame -> states.set(frames.get(frame).from));
        return where(frame -> states.get(frames.get(frame).to));
    }

    BitSet until(BitSet through, BitSet goal) {
        BitSet reached = (BitSet) goal.clone();
        for (int size = -1; size < reached.cardinality(); ) {
            size = reached.cardinality();
            BitSet more = before(reached);
            more.and(through);
            reached.or(more);
        }
        return reached;
    }

    /** The frames from which a path inside the set leads to a component in it that meets the justice and some more sets. */
    BitSet globally(BitSet inside, List<BitSet> more) {
        List<BitSet> recurring = new ArrayList<>(more);
        Arrays.stream(problem.justice())
                .forEach(literal ->
                        recurring.add(where(frame -> frames.get(frame).values.value(literal))));
        BitSet open = (BitSet) inside.clone();
        BitSet good = new BitSet();
        while (!open.isEmpty()) {
            int root = open.nextSetBit(0);
            BitSet direct = before(where(frame -> frame == root));
            direct.and(inside);
            BitSet component = until(inside, direct);
            component.and(reachableFrom(root, inside));
            if (!component.isEmpty() && recurring.stream().allMatch(component::intersects)) {
                good.or(component);
            }
            open.andNot(component);
            open.clear(root);
        }
        return until(inside, good);
    }

    BitSet all() {
        return where(frame -> true);
    }

    private BitSet reachableFrom(int root, BitSet inside) {
        BitSet states = bits(0);
        states.set(frames.get(root).to);
        for (int size = 0; size < states.cardinality(); ) {
            size = states.cardinality();
            inside.stream()
                    .mapToObj(frames::get)
                    .filter(frame -> states.get(frame.from))
                    .forEach(frame -> states.set(frame.to));
        }
        return where(frame -> states.get(frames.get(frame).from));
    }

    private boolean isReset(int state) {
        Circuit circuit = problem.circuit();
        return IntStream.range(0, circuit.latchCount())
                .noneMatch(i -> circuit.resetAt(i) == ((state >> i & 1) == 1 ? Reset.ZERO : Reset.ONE));
    }
}

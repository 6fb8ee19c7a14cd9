package org.tactus.engine.ltl;

import static org.tactus.engine.circuit.Circuit.not;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.tactus.engine.Outcome;
import org.tactus.engine.Search;
import org.tactus.engine.circuit.Circuit;
import org.tactus.engine.circuit.Descent;
import org.tactus.engine.circuit.Influence;
import org.tactus.engine.circuit.IntList;
import org.tactus.engine.circuit.Registers;
import org.tactus.engine.circuit.SafetyProblem;
import org.tactus.engine.cnf.Literals;
import org.tactus.engine.evidence.DescentCheck;
import org.tactus.engine.reduction.FrameSolver;
import org.tactus.engine.reduction.Substitution;

/**
 * Proves a {@link Persistence} where numbers die away, as in a filter without input. What is true at the end of every path
 * of some length is true from then on, and may be assumed along all further paths. These are the stabilising constraints of
 * Claessen and Sörensson, "A liveness checking algorithm that counts", for a path instead of one transition.
 *
 * <p>The candidates say that a number needs one bit less. So the count of queries is linear in the length of a word, where
 * k-liveness would count all the way down.
 */
public final class Settling implements Search {
    private static final int LONGEST_PATH = 64;
    private static final int BYTES_PER_NODE = 200;

    private final Circuit circuit;
    private final int[] premises;
    private final int goal;
    private final Limits limits;

    /** For each number, the candidates that are left, from its highest bit down. */
    private final List<Deque<Integer>> ladders;

    private final BitSet cone;
    private final Circuit path = new Circuit();
    private final FrameSolver solver;
    private final List<Substitution> frames = new ArrayList<>();
    private final IntList known = new IntList();
    private final List<Descent.Rung> rungs = new ArrayList<>();
    private volatile int length;

    /** Of the system, only the circuit, the constraints and the registers are used. */
    public Settling(SafetyProblem system, Persistence claim, Limits limits) {
        this.limits = limits;
        circuit = system.circuit().copy();
        premises = Literals.concat(system.constraints(), claim.premises());
        goal = claim.goal();
        known.addAll(premises);
        BitSet read = Influence.cone(circuit, goal);
        ladders = system.registers().all().stream()
                .filter(number ->
                        Arrays.stream(number.bits()).map(Circuit::node).anyMatch(read::get))
                .map(this::ladder)
                .toList();
        IntStream candidates = ladders.stream().flatMap(Deque::stream).mapToInt(Integer::intValue);
        cone = Influence.cone(
                circuit,
                Literals.concat(
                        premises,
                        IntStream.concat(candidates, IntStream.of(goal)).toArray()));
        solver = new FrameSolver(path, limits.checkpoint());
    }

    /** Each bit in turn only repeats the sign, and at last the sign is clear. */
    private Deque<Integer> ladder(Registers.Register number) {
        int[] bits = number.bits();
        int sign = number.signed() ? bits[bits.length - 1] : Circuit.FALSE;
        Deque<Integer> ladder = new ArrayDeque<>(List.of(not(sign)));
        Arrays.stream(bits).forEach(bit -> ladder.push(not(circuit.xor(bit, sign))));
        ladder.removeIf(candidate -> candidate == Circuit.TRUE);
        return ladder;
    }

    /** Its proof has passed the check. */
    @Override
    public Outcome run() {
        for (length = 2; length <= LONGEST_PATH; length *= 2) {
            if ((long) BYTES_PER_NODE * length * cone.cardinality() > limits.bytes()) {
                return new Outcome.OutOfMemory();
            }
            while (frames.size() < length) {
                addFrame();
            }
            descend();
            if (settles(goal)) {
                DescentCheck.check(new Descent(circuit, premises, rungs), goal, limits.checkpoint());
                return new Outcome.NoFairRun(true);
            }
        }
        return new Outcome.Stopped(0);
    }

    private void descend() {
        for (int before = -1; before < rungs.size(); ) {
            before = rungs.size();
            for (Deque<Integer> ladder : ladders) {
                if (!ladder.isEmpty() && settles(ladder.getFirst())) {
                    ladder.pop();
                }
            }
        }
    }

    /** If every path ends with the candidate true, it becomes the next rung. */
    private boolean settles(int candidate) {
        if (solver.solve(IntStream.of(not(frames.get(length - 1).get(candidate))), IntStream.empty())) {
            return false;
        }
        rungs.add(new Descent.Rung(candidate, length));
        known.add(candidate);
        frames.forEach(frame -> solver.require(frame.get(candidate)));
        return true;
    }

    private void addFrame() {
        Substitution frame = new Substitution(circuit);
        for (int node = cone.nextSetBit(1); node >= 0; node = cone.nextSetBit(node + 1)) {
            limits.checkpoint().pass();
            if (circuit.isGate(node)) {
                frame.copyGate(node, path);
            } else if (circuit.isLatch(node) && !frames.isEmpty()) {
                frame.put(Circuit.literal(node), frames.get(frames.size() - 1).get(circuit.next(node)));
            } else {
                frame.put(Circuit.literal(node), path.input());
            }
        }
        frames.add(frame);
        Arrays.stream(frame.get(known.toArray())).forEach(solver::require);
    }

    @Override
    public int framesCleared() {
        return 0;
    }

    @Override
    public String progress() {
        return "settling over " + length + " steps";
    }

    @Override
    public Map<String, Long> counters() {
        return Map.of("settlingSteps", (long) frames.size(), "rungs", (long) rungs.size());
    }
}

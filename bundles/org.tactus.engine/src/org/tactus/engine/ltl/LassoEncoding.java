package org.tactus.engine.ltl;

import static org.tactus.engine.circuit.Circuit.not;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;
import java.util.stream.IntStream;
import org.tactus.engine.Outcome;
import org.tactus.engine.circuit.Circuit;
import org.tactus.engine.circuit.Circuit.Reset;
import org.tactus.engine.circuit.IntList;
import org.tactus.engine.circuit.SafetyProblem;
import org.tactus.engine.circuit.Simulation;
import org.tactus.engine.circuit.Words;
import org.tactus.engine.cnf.Literals;
import org.tactus.engine.ltl.Shape.Loopback;

/**
 * Turns the search for a lasso into a safety problem, by recording the step in which the loop starts (Biere, Artho and
 * Schuppan, "Liveness checking as safety checking"). Frame k is bad if it equals a recorded frame l, and frames l + 1 to k
 * are fair. A proof of that problem is a proof of the formula.
 *
 * <p>Unrolled by BMC, it is the incremental encoding of Biere, Heljanko, Junttila, Latvala and Schuppan, "Linear encodings of
 * bounded LTL model checking": each frame adds the same gates, and none speaks of a pair of frames. Past operators can tell
 * the first rounds of a loop apart, so as in that paper the formula has a copy for each such round (<em>virtual
 * unrolling</em>). Thus a counterexample is found at the least bound at which the system has one.
 */
public final class LassoEncoding {
    private final Circuit circuit;
    private final IntList constraints = new IntList();
    /** True in frame l alone. */
    private final int loopStarts;
    /** True from frame l + 1 on. */
    private final int inLoop;

    private final SafetyProblem problem;
    private final int finiteEnd;
    private int loopCloses;

    /** @param step literals in which frame k must repeat frame l, besides all that the answer depends on */
    public LassoEncoding(LtlProblem question, int[] step, Shape shape) {
        circuit = question.system().circuit().copy();
        inLoop = circuit.latch(Reset.ZERO);
        loopStarts = start(shape.loopback());
        circuit.setNext(inLoop, circuit.or(inLoop, loopStarts));
        loopCloses = shape.loopback() instanceof Loopback.Length length
                ? circuit.and(inLoop, hasCounted(inLoop, length.steps() - 1))
                : circuit.and(inLoop, shape.loopback() instanceof Loopback.None ? Circuit.FALSE : Circuit.TRUE);

        repeatStep(question, step);
        Arrays.stream(question.fairness()).forEach(this::meetInLoop);
        unroll(question.assumption());
        int settled = unroll(question.violation());

        finiteEnd = shape.finite() ? settled : Circuit.FALSE;
        int longEnough = shape.transitions().isPresent()
                ? hasCounted(Circuit.TRUE, shape.transitions().getAsInt())
                : Circuit.TRUE;
        int bad = circuit.and(longEnough, circuit.or(finiteEnd, loopCloses));
        problem = question.system().extended(circuit, bad, constraints.toArray());
    }

    public SafetyProblem problem() {
        return problem;
    }

    /** The lasso that a counterexample to the problem stands for, or nothing if the run needs no loop. */
    public Optional<Outcome.Lasso> lasso(Outcome.Refuted found) {
        Simulation simulation = new Simulation(circuit, found.witness());
        int framesBeforeLoop = 0;
        while (simulation.advance()) {
            framesBeforeLoop += simulation.value(inLoop) ? 0 : 1;
        }
        return simulation.value(finiteEnd)
                ? Optional.empty()
                : Optional.of(new Outcome.Lasso(found.witness(), framesBeforeLoop, found.shortest()));
    }

    private int start(Loopback loopback) {
        if (loopback instanceof Loopback.At at) {
            return hasCounted(Circuit.TRUE, at.step());
        }
        return loopback instanceof Loopback.None ? Circuit.FALSE : circuit.and(not(inLoop), circuit.input());
    }

    /** The latches are compared as the frames leave them, so a loop can start in the first step. */
    private void repeatStep(LtlProblem question, int[] step) {
        BitSet nodes = new BitSet();
        Arrays.stream(Literals.concat(step, question.atoms())).forEach(literal -> nodes.set(Circuit.node(literal)));
        question.cone().stream()
                .filter(circuit::isLatch)
                .forEach(latch -> nodes.set(Circuit.node(circuit.next(latch))));
        nodes.clear(Circuit.node(Circuit.FALSE));
        nodes.stream().map(Circuit::literal).forEach(literal -> repeat(literal, literal));
    }

    /** Each round must end where the next starts, and the last where it started itself. Returns when the first is settled. */
    private int unroll(Ltl formula) {
        Tableau first = new Tableau(circuit, formula, Tableau.Use.TIGHT);
        constraints.add(first.consistent());
        Tableau round = first;
        for (int depth = formula.pastDepth(); depth > 0; depth--) {
            Tableau next = new Tableau(circuit, formula, Tableau.Use.LATER_ROUND);
            constraints.add(circuit.or(not(inLoop), next.consistent()));
            for (int latch : next.latches()) {
                circuit.setNext(latch, circuit.mux(inLoop, nextOf(latch), latch));
            }
            join(round, next);
            round = next;
        }
        join(round, round);
        Arrays.stream(round.justice()).forEach(this::meetInLoop);
        return first.settled();
    }

    private void join(Tableau ending, Tableau starting) {
        int[] ends = ending.latches();
        int[] starts = starting.latches();
        for (int i = 0; i < ends.length; i++) {
            repeat(nextOf(starts[i]), nextOf(ends[i]));
        }
    }

    /** One literal must be in frame k what another was in frame l. The proxy between them never changes. */
    private void repeat(int atStart, int atEnd) {
        int proxy = circuit.latch(Reset.FREE);
        constraints.add(not(circuit.and(loopStarts, circuit.xor(proxy, atStart))));
        loopCloses = circuit.and(loopCloses, not(circuit.xor(proxy, atEnd)));
    }

    private void meetInLoop(int literal) {
        int metEarlier = circuit.latch(Reset.ZERO);
        int met = circuit.and(inLoop, circuit.or(metEarlier, literal));
        circuit.setNext(metEarlier, met);
        loopCloses = circuit.and(loopCloses, met);
    }

    /** Whether the literal was true in exactly so many earlier frames. */
    private int hasCounted(int literal, int frames) {
        Words words = new Words(circuit);
        BigInteger beyond = BigInteger.valueOf(frames + 1L);
        int width = beyond.bitLength();
        int[] count =
                IntStream.range(0, width).map(bit -> circuit.latch(Reset.ZERO)).toArray();
        int counting = circuit.and(literal, not(words.equal(count, words.constant(beyond, width))));
        int[] next = words.add(count, words.resize(new int[] {counting}, width, false));
        for (int bit = 0; bit < width; bit++) {
            circuit.setNext(count[bit], next[bit]);
        }
        return words.equal(count, words.constant(BigInteger.valueOf(frames), width));
    }

    private int nextOf(int latch) {
        return circuit.next(Circuit.node(latch));
    }
}

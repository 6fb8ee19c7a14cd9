package org.tactus.verifier.deciding;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntUnaryOperator;
import org.tactus.engine.Checkpoint;
import org.tactus.engine.Outcome;
import org.tactus.engine.circuit.Circuit;
import org.tactus.engine.circuit.Influence;
import org.tactus.engine.circuit.SafetyProblem;
import org.tactus.engine.circuit.Simulation;
import org.tactus.engine.circuit.Witness;
import org.tactus.engine.ltl.Tableau;
import org.tactus.engine.symbolic.Deadlocks;
import org.tactus.model.trace.Trace;

/**
 * Looks for a reachable step after which the assumptions allow no other. Requirements hold there for no good reason.
 *
 * <p>"No inputs are allowed" is a quantified question, so it is refined from examples: ask the engines for a step that
 * none of the input vectors known so far can follow. If some other vector can, add it and ask again.
 */
final class DeadEnds {
    private static final int MOST_VECTORS = 64;

    /** What the search found. */
    sealed interface Finding {}

    /** Every run can go on. */
    record None() implements Finding {}

    /** Every run can go on as far as the user's bound. */
    record NotWithinBound() implements Finding {}

    /** There is no run at all. */
    record NoFirstStep() implements Finding {}

    /** The run cannot go on after its last step. */
    record Stuck(Trace trace) implements Finding {}

    /** The search gave up. */
    record Undecided() implements Finding {}

    private final Model model;
    private final Circuit circuit;
    private final Search search;
    private final SafetyProblem system;
    private final int allowed;
    /** A state of a transition system is stuck only if it is so for every transition input. */
    private final BitSet transitionInputs = new BitSet();

    DeadEnds(Model model, Search search) {
        this.model = model;
        this.search = search;
        circuit = model.circuit.copy();
        // Where a tableau guesses, a wrong guess would look like a dead end.
        int consistent = model.temporalAssumptions.stream()
                .map(assumption -> new Tableau(circuit, assumption))
                .filter(Tableau::isDeterministic)
                .mapToInt(Tableau::consistent)
                .reduce(Circuit.TRUE, circuit::and);
        allowed = circuit.and(model.allowed, consistent);
        system = model.problem(Circuit.FALSE).extended(circuit, Circuit.FALSE, consistent);
        Arrays.stream(model.encoding.transitionInputLatches())
                .forEach(latch -> transitionInputs.set(circuit.index(Circuit.node(latch))));
    }

    /** BDDs answer the quantified question at once, if they stay small. A constraint on transitions can need a vector for each state. */
    Finding findSymbolically() {
        if (firstStepWith(allowed) instanceof Outcome.Bounded) {
            return new NoFirstStep();
        }
        try {
            return Deadlocks.find(
                            circuit,
                            system.constraints(),
                            transitionInputs,
                            search.limits(() -> "looking for a deadlock"))
                    .<Finding>map(run -> new Stuck(model.encoding.trace(run)))
                    .orElseGet(None::new);
        } catch (Checkpoint.Cancelled | OutOfMemoryError e) {
            return new Undecided();
        }
    }

    Finding find() {
        Outcome next = firstStepWith(allowed);
        if (next instanceof Outcome.Bounded) {
            return new NoFirstStep();
        }
        int stuck = Circuit.TRUE;
        for (int vectors = 0; vectors < MOST_VECTORS && next instanceof Outcome.Refuted wayOut; vectors++) {
            BitSet inputs = wayOut.witness().inputs().get(0);
            stuck = circuit.and(stuck, Circuit.not(allowedWith(input -> constant(inputs.get(input)), circuit::nextAt)));
            Outcome outcome = search.settle(system.extended(circuit, stuck)).outcome();
            if (!(outcome instanceof Outcome.Refuted suspect)) {
                if (outcome instanceof Outcome.Bounded) {
                    return new NotWithinBound();
                }
                return outcome instanceof Outcome.Proved ? new None() : new Undecided();
            }
            next = wayOutOf(suspect.witness());
            if (next instanceof Outcome.Bounded) {
                return new Stuck(model.encoding.trace(suspect.witness()));
            }
        }
        return new Undecided();
    }

    private Outcome wayOutOf(Witness witness) {
        Simulation last = new Simulation(circuit, witness);
        witness.inputs().forEach(frame -> last.advance());
        int wayOut = allowedWith(circuit::inputAt, latch -> constant(last.value(circuit.nextAt(latch))));
        return firstStepWith(wayOut);
    }

    /** Refuted by inputs that make the literal true in the first frame, and bounded if there are none. */
    private Outcome firstStepWith(int literal) {
        return search.decideFirstStep(new SafetyProblem(circuit, new int[0], literal))
                .outcome();
    }

    /** Whether a step is allowed, with other literals for the inputs and the latches. The transition inputs follow the inputs. */
    private int allowedWith(IntUnaryOperator inputs, IntUnaryOperator latches) {
        return copy(
                allowed,
                inputs,
                latch -> transitionInputs.get(latch)
                        ? copy(circuit.nextAt(latch), inputs, latches)
                        : latches.applyAsInt(latch));
    }

    private int copy(int literal, IntUnaryOperator inputs, IntUnaryOperator latches) {
        BitSet needed = Influence.withinFrame(circuit, new int[] {literal});
        int[] copies = new int[Circuit.node(literal) + 1];
        for (int node = needed.nextSetBit(1); node >= 0; node = needed.nextSetBit(node + 1)) {
            copies[node] = circuit.isGate(node)
                    ? circuit.and(copyOf(circuit.left(node), copies), copyOf(circuit.right(node), copies))
                    : (circuit.isInput(node) ? inputs : latches).applyAsInt(circuit.index(node));
        }
        return copyOf(literal, copies);
    }

    private static int copyOf(int literal, int[] copies) {
        int copy = copies[Circuit.node(literal)];
        return Circuit.isNegated(literal) ? Circuit.not(copy) : copy;
    }

    private static int constant(boolean value) {
        return value ? Circuit.TRUE : Circuit.FALSE;
    }
}

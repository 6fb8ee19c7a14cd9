package org.tactus.engine.induction;

import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.tactus.engine.Outcome;
import org.tactus.engine.Search;
import org.tactus.engine.Search.Limits;
import org.tactus.engine.bmc.Bmc;
import org.tactus.engine.circuit.Circuit;
import org.tactus.engine.circuit.Proof;
import org.tactus.engine.circuit.SafetyProblem;
import org.tactus.engine.circuit.Witness;
import org.tactus.engine.cnf.TransitionSystem;
import org.tactus.engine.reduction.ConeOfInfluence;
import org.tactus.engine.reduction.Reduction;

/**
 * k-induction (Sheeran, Singh and Stålmarck, "Checking safety properties using induction and a SAT-solver"), incremental as in
 * Eén and Sörensson, "Temporal induction by incremental SAT solving". For k = 0, 1, 2 and so on, the <em>base case</em> is
 * BMC, and the <em>step case</em> asks for k good frames from any state that a bad one follows. Simple induction is k = 1.
 */
public final class Induction implements Search {
    private final Limits limits;
    private final OptionalInt latchedStep;
    private final Reduction cone;
    private final Bmc baseCase;
    private final StepCase stepCase;
    private volatile int depth;

    public Induction(SafetyProblem problem, OptionalInt latchedStep, Limits limits) {
        this.limits = limits;
        this.latchedStep = latchedStep;
        cone = new ConeOfInfluence(problem, limits.checkpoint());
        baseCase = new Bmc(new TransitionSystem(cone.problem(), limits.checkpoint()), limits);
        stepCase = new StepCase(problem, latchedStep.orElse(Circuit.TRUE), limits.checkpoint());
    }

    @Override
    public Outcome run() {
        while (baseCase.footprint() + stepCase.footprint() <= limits.bytes()) {
            Optional<Witness> counterexample = baseCase.searchNextFrame();
            if (counterexample.isPresent()) {
                return new Outcome.Refuted(cone.restore(counterexample.get()), true);
            }
            Optional<Witness> failure = step();
            if (failure.isEmpty()) {
                return new Outcome.Proved(new Proof(new Circuit(), Circuit.TRUE, depth, stepCase.needsSimplePaths()));
            } else if (depth == limits.bound()) {
                return new Outcome.Bounded(depth, failure);
            }
            depth++;
        }
        return new Outcome.OutOfMemory();
    }

    /** A step in the latches saves a frame. The proof is on frames alone all the same, so it rests on nothing said of that step. */
    private Optional<Witness> step() {
        Optional<Witness> failure =
                latchedStep.isPresent() && depth > 0 ? stepCase.failureFromLatchedStep() : Optional.empty();
        stepCase.extend();
        return failure.or(stepCase::failure);
    }

    @Override
    public int framesCleared() {
        return baseCase.framesCleared();
    }

    @Override
    public String progress() {
        return "induction at k = " + depth;
    }

    @Override
    public Map<String, Long> counters() {
        return Map.of("k", (long) depth, "simplePathConstraints", stepCase.simplePathConstraints());
    }
}

package org.tactus.engine.ltl;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import org.tactus.engine.Outcome;
import org.tactus.engine.Search;
import org.tactus.engine.circuit.Circuit;
import org.tactus.engine.circuit.Circuit.Reset;
import org.tactus.engine.circuit.JusticeProblem;
import org.tactus.engine.circuit.SafetyProblem;
import org.tactus.engine.circuit.Words;

/**
 * Proves that there is no fair run by counting (Claessen and Sörensson, "A liveness checking algorithm that counts"). A
 * <em>round</em> ends once each justice literal has been true. A finite system without a fair run has a limit k on its
 * rounds, and for a given k that is a safety problem. Unlike in the paper, k doubles and each attempt starts afresh.
 */
public final class KLiveness implements Search {
    private final JusticeProblem problem;
    private final int mostRounds;
    private final SafetyProblem hints;
    private final Function<SafetyProblem, Search> prover;
    private volatile int rounds;
    private Map<String, Long> counters = Map.of();

    /**
     * @param hints a problem on the same latches, for its registers and control flow
     * @param prover must check its own proof
     */
    public KLiveness(
            JusticeProblem problem, int mostRounds, SafetyProblem hints, Function<SafetyProblem, Search> prover) {
        this.problem = problem;
        this.mostRounds = mostRounds;
        this.hints = hints;
        this.prover = prover;
    }

    @Override
    public Outcome run() {
        for (; rounds <= mostRounds; rounds = 2 * rounds + 1) {
            Search attempt = prover.apply(exceeding(rounds));
            Outcome outcome = attempt.run();
            counters = attempt.counters();
            if (outcome instanceof Outcome.Proved) {
                return new Outcome.NoFairRun(true);
            } else if (!(outcome instanceof Outcome.Refuted)) {
                break;
            }
        }
        return new Outcome.Stopped(0);
    }

    private SafetyProblem exceeding(int limit) {
        Circuit circuit = problem.circuit().copy();
        int ends = roundEnds(circuit);
        int enough = Circuit.TRUE;
        for (int i = 0; i < limit; i++) {
            int absorbed = circuit.latch(Reset.ZERO);
            circuit.setNext(absorbed, circuit.or(absorbed, circuit.and(enough, ends)));
            enough = absorbed;
        }
        return new SafetyProblem(circuit, problem.constraints(), circuit.and(enough, ends), hints.registers())
                .withControlFlow(hints.controlFlow());
    }

    private int roundEnds(Circuit circuit) {
        int[] justice = problem.justice();
        if (justice.length == 1) {
            return justice[0];
        }
        int[] earlier =
                Arrays.stream(justice).map(any -> circuit.latch(Reset.ZERO)).toArray();
        int[] met = new Words(circuit).or(earlier, justice);
        int ends = Arrays.stream(met).reduce(Circuit.TRUE, circuit::and);
        for (int i = 0; i < met.length; i++) {
            circuit.setNext(earlier[i], circuit.and(met[i], Circuit.not(ends)));
        }
        return ends;
    }

    @Override
    public int framesCleared() {
        return 0;
    }

    @Override
    public String progress() {
        return "k-liveness at k = " + rounds;
    }

    @Override
    public Map<String, Long> counters() {
        Map<String, Long> all = new HashMap<>(counters);
        all.put("fairRounds", (long) rounds);
        return all;
    }
}

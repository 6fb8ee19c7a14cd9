package org.tactus.engine.ltl;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.tactus.engine.Outcome;
import org.tactus.engine.circuit.Circuit;
import org.tactus.engine.circuit.Simulation;
import org.tactus.engine.circuit.Witness;

/**
 * Closes a lasso on all latches of a circuit. A search closes it on those that its question depends on, and the others may
 * need several rounds to repeat.
 */
public final class Rounds {
    private static final int MOST_FRAMES_ADDED = 2_000;

    private Rounds() {}

    /** Nothing if that takes too many rounds. */
    public static Optional<Outcome.Lasso> close(Circuit circuit, Outcome.Lasso lasso) {
        List<BitSet> frames = new ArrayList<>(lasso.witness().inputs());
        List<BitSet> round = List.copyOf(frames.subList(lasso.loop(), frames.size()));
        int most = frames.size() + Math.max(MOST_FRAMES_ADDED, round.size());
        while (frames.size() < most) {
            frames.addAll(round);
        }
        BitSet first = lasso.witness().latches();
        Simulation simulation = new Simulation(circuit, new Witness(first, frames));
        Map<BitSet, Integer> starts = new HashMap<>();
        for (int next = 1; simulation.advance(); next++) {
            if (next >= lasso.loop() && (next - lasso.loop()) % round.size() == 0) {
                Integer loop = starts.putIfAbsent(latchesAfter(circuit, simulation), next);
                if (loop != null) {
                    return Optional.of(new Outcome.Lasso(new Witness(first, frames.subList(0, next)), loop, false));
                }
            }
        }
        return Optional.empty();
    }

    private static BitSet latchesAfter(Circuit circuit, Simulation frame) {
        BitSet latches = new BitSet();
        for (int i = 0; i < circuit.latchCount(); i++) {
            latches.set(i, frame.value(circuit.nextAt(i)));
        }
        return latches;
    }
}

package org.tactus.graph;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.tactus.model.program.Notation;
import org.tactus.verifier.Signal;
import org.tactus.verifier.Subformula;
import org.tactus.verifier.Truth;
import org.tactus.verifier.Value;

/** The truth of each part of a violated formula along the run, as lanes that are indented like the formula's tree. */
public final class FormulaLanes {
    private FormulaLanes() {}

    /** A part that a past operator makes differ between the rounds of a loop has a lane for each round that is new. */
    public static List<Lane> of(Run run) {
        List<Lane> lanes = new ArrayList<>();
        for (Subformula part : run.replay().subformulas()) {
            String indent = " ".repeat(part.depth());
            List<List<Truth>> rounds = part.rounds();
            lanes.add(lane(indent + part.text(), rounds.get(0)));
            for (int round = 1; round < rounds.size(); round++) {
                if (!rounds.get(round).equals(rounds.get(round - 1))) {
                    lanes.add(lane(indent + "↻ from round " + (round + 1), rounds.get(round)));
                }
            }
        }
        return lanes;
    }

    private static Lane lane(String name, List<Truth> truths) {
        Lane lane = new Lane(new Signal(name, Signal.Direction.INTERNAL, true));
        for (int step = 0; step < truths.size(); step++) {
            Truth truth = truths.get(step);
            String word = truth.name().toLowerCase(Locale.ROOT);
            lane.append(step, new Value(BigInteger.valueOf(truth.ordinal()), Notation.ENUMERATION, word));
        }
        return lane;
    }
}

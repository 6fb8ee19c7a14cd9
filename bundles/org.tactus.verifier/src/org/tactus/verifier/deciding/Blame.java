package org.tactus.verifier.deciding;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import org.tactus.interpreter.Run;
import org.tactus.interpreter.flat.FlatProgram;
import org.tactus.interpreter.flat.Node;
import org.tactus.model.trace.Trace;
import org.tactus.verifier.Truth;
import org.tactus.verifier.runs.Focus;
import org.tactus.verifier.runs.LinearFormula;
import org.tactus.verifier.runs.Readings;
import org.tactus.verifier.runs.Timeline;

/** Finds what a counterexample to an LTL formula is about. */
final class Blame {
    /** Each reading costs an evaluation of the formula. */
    private static final int MOST_READINGS = 1_000;

    private record Reading(Node atom, int step) {}

    private Blame() {}

    static Focus focus(LinearFormula formula, Trace trace, FlatProgram program, BitSet relevant) {
        List<Invariant> atoms = formula.atoms().values().stream()
                .map(atom -> new Invariant(atom, false))
                .toList();
        return new Focus(
                relevant,
                new Goal.Falsified(atoms).culprit(program),
                slice -> deciding(formula, trace, program).stream()
                        .flatMap(reading -> slice.operands(reading.atom(), reading.step()).stream())
                        .distinct()
                        .toList());
    }

    /** Readings that make the formula false on a finite run, whatever the others are. None of them can be spared. */
    private static List<Reading> deciding(LinearFormula formula, Trace trace, FlatProgram program) {
        int steps = trace.getSteps().size();
        if (trace.getLoop() != null || steps * formula.atoms().size() > MOST_READINGS) {
            return List.of();
        }
        Readings all = Readings.of(formula, new Run(program, trace));
        Set<Reading> spared = new HashSet<>();
        Timeline.Atoms rest =
                (atom, step) -> spared.contains(new Reading(atom, step)) ? Truth.OPEN : all.at(atom, step);
        List<Reading> needed = new ArrayList<>();
        for (int step = 0; step < steps; step++) {
            for (Node atom : formula.atoms().values()) {
                Reading reading = new Reading(atom, step);
                spared.add(reading);
                if (new Timeline(formula, rest, steps, OptionalInt.empty()).verdict() != Truth.FALSE) {
                    spared.remove(reading);
                    needed.add(reading);
                }
            }
        }
        return needed;
    }
}

package org.tactus.verifier.deciding;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.tactus.engine.circuit.Circuit;
import org.tactus.engine.encoding.Encoding;
import org.tactus.engine.ltl.Ltl;
import org.tactus.interpreter.Interpreter;
import org.tactus.interpreter.StepResult;
import org.tactus.interpreter.flat.FlatProgram;
import org.tactus.interpreter.flat.Node;
import org.tactus.interpreter.flat.Reads;
import org.tactus.model.program.Check;
import org.tactus.verifier.Truth;
import org.tactus.verifier.runs.LinearFormula;
import org.tactus.verifier.runs.Readings;
import org.tactus.verifier.runs.Timeline;

/**
 * The assumptions in LTL that are no invariants. An infinite run must meet them, and a finite one must not yet have broken
 * them. An atom that a fault has left without a value is open, so it rules nothing out.
 */
final class TemporalAssumptions {
    private final FlatProgram program;
    private final List<LinearFormula> formulas = new ArrayList<>();
    /** For each atom that needs the step's results. */
    private final Map<Node, List<Check>> spoilers = new IdentityHashMap<>();

    TemporalAssumptions(FlatProgram program) {
        this.program = program;
    }

    void add(LinearFormula formula) {
        formulas.add(formula);
        formula.atoms().values().stream()
                .filter(atom -> Reads.atEnd(atom).stream().anyMatch(program::isWritten))
                .forEach(atom -> spoilers.put(atom, Spoilers.of(atom, program.body(), program.slots())));
    }

    boolean isEmpty() {
        return formulas.isEmpty();
    }

    /** @param cut whether the step has no results */
    List<Ltl> encode(Encoding encoding, int cut) {
        Circuit circuit = encoding.circuit();
        NormalForm.Atoms atoms = (atom, truth) -> {
            List<Check> checks = spoilers.get(atom);
            int open = checks == null ? Circuit.FALSE : circuit.or(cut, new Goal.Failed(checks).encode(encoding));
            return circuit.or(open, NormalForm.Atoms.of(encoding).literal(atom, truth));
        };
        return formulas.stream()
                .map(formula -> NormalForm.of(formula, true, atoms))
                .toList();
    }

    Stream<Node> atoms() {
        return formulas.stream().flatMap(formula -> formula.atoms().values().stream());
    }

    Readings newReadings() {
        return new Readings(atoms().toList());
    }

    /** Adds the step that the interpreter has just run. */
    void read(Readings readings, StepResult result, Interpreter state) {
        readings.add(atom -> {
            List<Check> checks = spoilers.get(atom);
            boolean open = checks != null
                    && (result.endless().isPresent() || checks.stream().anyMatch(result.faults()::contains));
            return open ? Truth.OPEN : Truth.of(state.holds(atom));
        });
    }

    boolean allow(Readings readings, int steps, OptionalInt loop) {
        return formulas.stream()
                .noneMatch(formula -> new Timeline(formula, readings, steps, loop).verdict() == Truth.FALSE);
    }
}

package org.tactus.verifier.deciding;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.eclipse.jdt.annotation.Nullable;
import org.tactus.engine.abstraction.Condition;
import org.tactus.engine.circuit.Circuit;
import org.tactus.engine.encoding.Encoding;
import org.tactus.interpreter.Interpreter;
import org.tactus.interpreter.StepResult;
import org.tactus.interpreter.flat.FlatProgram;
import org.tactus.interpreter.flat.Reads;
import org.tactus.model.Span;
import org.tactus.model.program.Check;
import org.tactus.model.requirement.Assumption;
import org.tactus.verifier.runs.LinearFormula;

/** What is assumed of a program's surroundings, for the engines and for the interpreter. */
public final class Assumptions {
    private final List<Assumption> applied = new ArrayList<>();
    private final List<String> ignored = new ArrayList<>();
    private final List<String> branching = new ArrayList<>();
    private final TemporalAssumptions temporal;
    private final List<Invariant> onInputs = new ArrayList<>();
    private final Map<Invariant, List<Check>> onResults = new LinkedHashMap<>();

    public Assumptions(List<Assumption> assumptions, FlatProgram program) {
        temporal = new TemporalAssumptions(program);
        for (Assumption assumption : assumptions) {
            Optional<List<Invariant>> conjuncts = Invariant.conjunctsOf(assumption.getFormula(), program, false);
            if (conjuncts.isEmpty()) {
                ignored.add(assumption.getName());
                LinearFormula.of(assumption.getFormula(), program)
                        .ifPresentOrElse(
                                formula -> {
                                    temporal.add(formula);
                                    applied.add(assumption);
                                },
                                () -> branching.add(assumption.getName()));
                continue;
            }
            applied.add(assumption);
            for (Invariant conjunct : conjuncts.get()) {
                boolean needsStep = Reads.atEnd(conjunct.condition()).stream().anyMatch(program::isWritten);
                if (needsStep) {
                    onResults.put(conjunct, Spoilers.of(conjunct.condition(), program.body(), program.slots()));
                } else {
                    onInputs.add(conjunct);
                }
            }
        }
    }

    List<Assumption> inUse() {
        return applied;
    }

    List<String> applied() {
        return applied.stream().map(Assumption::getName).toList();
    }

    /** Those that are no invariants, which CTL cannot use. A proof without them stands, but a counterexample may break them. */
    List<String> ignored() {
        return ignored;
    }

    /** Those in CTL, which nothing can use. */
    List<String> branching() {
        return branching;
    }

    /** They speak of whole runs, so the methods here, which judge one step, leave them out. */
    TemporalAssumptions temporal() {
        return temporal;
    }

    public @Nullable Span source() {
        return applied.isEmpty() ? null : applied.get(0).getSource();
    }

    /**
     * A step that is cut has no results, so only what is assumed of its inputs can rule it out. Nor can a value that a fault
     * has spoiled rule out the step with that fault.
     */
    public int encode(Encoding encoding, int cut) {
        Circuit circuit = encoding.circuit();
        int allowed = encoding.isAdmitted();
        for (Invariant conjunct : onInputs) {
            allowed = circuit.and(allowed, conjunct.encode(encoding));
        }
        for (Map.Entry<Invariant, List<Check>> conjunct : onResults.entrySet()) {
            int waived = circuit.or(cut, new Goal.Failed(conjunct.getValue()).encode(encoding));
            allowed = circuit.and(allowed, circuit.or(waived, conjunct.getKey().encode(encoding)));
        }
        return allowed;
    }

    /** The same for refine, which leaves out the steps that never end. */
    Condition condition() {
        List<Condition> conjuncts = new ArrayList<>();
        onInputs.forEach(conjunct -> conjuncts.add(conjunct.asCondition()));
        onResults.forEach(
                (conjunct, spoilers) -> conjuncts.add(conjunct.asCondition().or(new Condition.Fails(spoilers))));
        return new Condition.All(conjuncts);
    }

    /** Whether they allow the step that the interpreter has just run. */
    public boolean allow(int step, StepResult result, Interpreter state) {
        Predicate<Invariant> holds = conjunct -> conjunct.holds(step, state);
        return result.admitted()
                && onInputs.stream().allMatch(holds)
                && (result.endless().isPresent()
                        || onResults.entrySet().stream()
                                .allMatch(conjunct -> holds.test(conjunct.getKey())
                                        || conjunct.getValue().stream().anyMatch(result.faults()::contains)));
    }
}

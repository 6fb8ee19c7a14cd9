package org.tactus.verifier.runs;

import java.util.ArrayList;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.tactus.interpreter.Interpreter;
import org.tactus.interpreter.Run;
import org.tactus.interpreter.flat.Node;
import org.tactus.verifier.Truth;

/** The values of some conditions, as the interpreter gave them step by step. */
public final class Readings implements Timeline.Atoms {
    private final Map<Node, List<Truth>> values = new IdentityHashMap<>();

    public Readings(Collection<Node> conditions) {
        conditions.forEach(condition -> values.put(condition, new ArrayList<>()));
    }

    /** On a whole run. */
    public static Readings of(LinearFormula formula, Run run) {
        Readings readings = new Readings(formula.atoms().values());

        for (int step = 0; step < run.length(); step++) {
            readings.add(run.after(step));
        }
        return readings;
    }

    public void add(Interpreter state) {
        add(condition -> Truth.of(state.holds(condition)));
    }

    public void add(Function<Node, Truth> step) {
        values.forEach((condition, truths) -> truths.add(step.apply(condition)));
    }

    @Override
    public Truth at(Node condition, int step) {
        return Objects.requireNonNull(values.get(condition)).get(step);
    }
}

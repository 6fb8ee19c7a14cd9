package org.tactus.verifier.runs;

import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Objects;
import org.tactus.interpreter.flat.FlatProgram;
import org.tactus.model.program.ControlFlowFacts;
import org.tactus.model.program.Variable;

/** What the user calls the variables of a program, where lowering has given them other names. */
public final class Names {
    private final FlatProgram program;
    private final Map<Variable, String> labels = new IdentityHashMap<>();

    public Names(FlatProgram program) {
        this.program = program;
        ControlFlowFacts facts = program.model().getControlFlow();
        if (facts != null) {
            facts.getLocations().forEach(location -> labels.put(location.getResting(), location.getName()));
        }
    }

    public String of(int slot) {
        Variable variable = program.slots().variable(slot);
        return labels.getOrDefault(variable, Objects.requireNonNullElse(variable.getCaption(), variable.getName()));
    }
}

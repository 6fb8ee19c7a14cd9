package org.tactus.interpreter.flat;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.tactus.model.program.Array;
import org.tactus.model.program.BitVectorType;
import org.tactus.model.program.Program;
import org.tactus.model.program.Variable;

/** Numbers a program's variables. */
public final class Slots {
    private final List<Variable> variables;
    private final Map<Variable, Integer> numbers = new IdentityHashMap<>();
    private final Map<Array, int[]> arrays = new IdentityHashMap<>();

    Slots(Program program) {
        variables = List.copyOf(program.getVariables());
        for (Variable variable : variables) {
            numbers.put(variable, numbers.size());
        }
    }

    public int count() {
        return variables.size();
    }

    public Variable variable(int slot) {
        return variables.get(slot);
    }

    public BitVectorType type(int slot) {
        return (BitVectorType) variable(slot).getType();
    }

    public int of(Variable variable) {
        return Objects.requireNonNull(numbers.get(variable), variable::getName);
    }

    int[] of(Array array) {
        return arrays.computeIfAbsent(
                array, key -> array.getElements().stream().mapToInt(this::of).toArray());
    }
}

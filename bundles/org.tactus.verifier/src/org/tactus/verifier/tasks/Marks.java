package org.tactus.verifier.tasks;

import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.tactus.model.program.Array;
import org.tactus.model.program.Element;
import org.tactus.model.program.Expression;
import org.tactus.model.program.Place;
import org.tactus.model.program.Role;
import org.tactus.model.program.Variable;

/** A flag for each of some shared variables, which an access reaches with its own index. */
final class Marks {
    private final Assembler out;
    private final Map<Variable, Variable> flags = new LinkedHashMap<>();
    private final Map<Array, Array> arrays = new HashMap<>();

    Marks(Assembler out, String name, Role role, Collection<Variable> variables) {
        this.out = out;
        variables.forEach(variable ->
                flags.put(variable, out.hidden("@" + name + "(" + variable.getName() + ")", out.terms.bool(), role)));
    }

    boolean has(Variable variable) {
        return flags.containsKey(variable);
    }

    /** False for a variable that has no flag. */
    Expression of(Variable variable) {
        Variable flag = flags.get(variable);
        return flag == null ? out.terms.truth(false) : out.of(flag);
    }

    Expression of(Sharing.Access access) {
        return place(access).<Expression>map(place -> place).orElseGet(() -> out.terms.truth(false));
    }

    void set(Sharing.Access access, boolean value) {
        place(access).ifPresent(place -> out.code.assign(place, out.terms.truth(value)));
    }

    void raise(Variable variable, Expression condition) {
        out.set(Objects.requireNonNull(flags.get(variable)), out.or(of(variable), condition));
    }

    void clear() {
        flags.values().forEach(flag -> out.set(flag, false));
    }

    private Optional<Place> place(Sharing.Access access) {
        if (access.variables().stream().noneMatch(this::has)) {
            return Optional.empty();
        } else if (access.place() instanceof Element element) {
            return Optional.of(
                    out.terms.element(arrays.computeIfAbsent(element.getArray(), this::shadow), element.getIndex()));
        }
        return Optional.of((Place) of(access.variables().get(0)));
    }

    /** The elements without a flag get one that nothing else looks at. */
    private Array shadow(Array array) {
        return out.array(
                array.getName(),
                array.getElements().stream()
                        .map(element ->
                                has(element) ? Objects.requireNonNull(flags.get(element)) : out.flag("unmarked"))
                        .toList());
    }
}

package org.tactus.iec.checking;

import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.tactus.iec.grammar.ast.Name;
import org.tactus.iec.tree.Field;
import org.tactus.iec.tree.Routine;

/**
 * Where a name is looked up.
 *
 * @param standard whether this is a standard block, which the user's declarations must not change
 * @param implicit the variables that a body has without declaring them, by key. They come first.
 * @param mentioned the variables that have been looked up
 */
record Scope(
        Project project,
        Variables variables,
        boolean standard,
        Map<String, Field> implicit,
        Set<Field> mentioned,
        Accumulators accumulators) {
    Scope(Project project, Variables variables, boolean standard) {
        this(
                project,
                variables,
                standard,
                new HashMap<>(),
                Collections.newSetFromMap(new IdentityHashMap<>()),
                new Accumulators());
    }

    boolean hasVariable(Name name) {
        return implicit.containsKey(Project.key(name))
                || variables.find(name.getText()).isPresent()
                || project.damage.toGlobal(Project.key(name)).isPresent();
    }

    Optional<Field> variable(Name name) {
        Optional<Field> found = Optional.ofNullable(implicit.get(Project.key(name)));
        if (found.isEmpty()) {
            Optional<Deferred<Field>> declared = variables.find(name.getText());
            found = declared.isEmpty() ? found : Optional.of(declared.get().get(name));
        }
        if (found.isEmpty()) {
            Damage.refuse(project.damage.toGlobal(Project.key(name)));
        }
        found.ifPresent(field -> {
            mentioned.add(field);
            project.links.put(name, field.source());
        });
        return found;
    }

    /** The one instance of a program, which has the program's name. */
    Optional<Field> program(Name name) {
        return unit(name).filter(unit -> unit.kind() == Routine.Kind.PROGRAM).map(unit -> {
            unit.refer(name);
            return project.instanceOf(unit);
        });
    }

    /** One of the user's. */
    Optional<Routine> function(Name name) {
        return unit(name).filter(unit -> unit.kind() == Routine.Kind.FUNCTION).map(unit -> unit.use(name));
    }

    private Optional<Definition> unit(Name name) {
        return standard ? Optional.empty() : project.unit(name.getText());
    }
}

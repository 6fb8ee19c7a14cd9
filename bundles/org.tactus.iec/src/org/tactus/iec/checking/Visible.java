package org.tactus.iec.checking;

import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.tactus.iec.tree.DataType;
import org.tactus.iec.tree.Field;
import org.tactus.iec.tree.Members;
import org.tactus.iec.tree.Routine;

/** The names that can be used at one place in a file. */
public final class Visible {
    private final Project project;
    private final Variables variables;

    Visible(Project project, Variables variables) {
        this.project = project;
        this.variables = variables;
    }

    public Optional<Field> variable(String name) {
        return variables.find(name).map(Deferred::get);
    }

    /** The unit's own come first. */
    public Stream<Field> variables() {
        return variables.names().flatMap(name -> variable(name).stream());
    }

    /** Each value with the name of its enumeration. */
    public Stream<Map.Entry<String, String>> enumerators() {
        return project.enumerators.values().stream()
                .flatMap(owners -> owners.entrySet().stream())
                .map(owner ->
                        Map.entry(owner.getValue().getText(), owner.getKey().name()));
    }

    /** What may follow this name and a dot, if it is that of a list of globals. */
    public Stream<Field> listed(String list) {
        return project.lists.contains(Members.key(list)) ? project.listed.fields().stream() : Stream.empty();
    }

    public Stream<String> types() {
        return Types.names(project);
    }

    public Stream<String> programs() {
        return project.unitNames(Routine.Kind.PROGRAM);
    }

    public Stream<String> functions() {
        return Calls.functionNames(project);
    }

    public Optional<Routine> unit(String name) {
        return project.damage.toDeclaration(Members.key(name)).isPresent()
                ? Optional.empty()
                : project.unit(name).map(Definition::routine);
    }

    public static Stream<String> operators() {
        return Mnemonic.names();
    }

    /** Those that code outside can read. */
    public static Stream<Field> members(DataType.Composite type) {
        return Paths.visible(type);
    }
}

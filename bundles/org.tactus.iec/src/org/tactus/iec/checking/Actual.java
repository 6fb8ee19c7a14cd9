package org.tactus.iec.checking;

import java.util.List;
import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import org.tactus.iec.grammar.ast.Name;
import org.tactus.iec.tree.Action;
import org.tactus.iec.tree.Builtin;
import org.tactus.iec.tree.Code;
import org.tactus.iec.tree.Field;
import org.tactus.iec.tree.Origin;
import org.tactus.iec.tree.Path;
import org.tactus.iec.tree.Value;

/**
 * An argument of a call.
 *
 * @param output whether it is written with {@code =>}
 */
record Actual(Optional<Name> name, boolean output, boolean negated, Operand operand) {
    static Actual positional(Operand operand) {
        return new Actual(Optional.empty(), false, false, operand);
    }

    EObject node() {
        return name.isPresent() ? name.get() : operand.node();
    }

    /** For an argument that the callee may write. */
    Path variable(Field parameter) {
        if (operand.current() || !(operand.value() instanceof Value.Read read)) {
            throw Code.NOT_WRITABLE.at(
                    operand.node(), "%s needs a variable, and %s is none", parameter.name(), operand);
        }
        return parameter.access() == Field.Access.WRITABLE ? Paths.writable(read.path(), operand.node()) : read.path();
    }

    /** For an output, which is read from the source. */
    Action.Store receive(Path source, Field parameter) {
        Path variable = variable(parameter);
        if (variable.hasEffects()) {
            throw Code.UNSUPPORTED.at(operand.node(), "a call in the index of an output's target is not supported");
        }
        Origin origin = Origin.of(operand.node());
        Operand returned = new Operand(new Value.Read(source), node(), false);
        if (negated) {
            returned = returned.with(new Operators(origin).apply(Builtin.NOT, List.of(returned)));
        }
        return returned.storeIn(variable, origin);
    }
}

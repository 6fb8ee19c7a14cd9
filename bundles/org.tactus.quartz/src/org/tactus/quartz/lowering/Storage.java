package org.tactus.quartz.lowering;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.tactus.language.lowering.Terms;
import org.tactus.model.program.BitVectorType;
import org.tactus.model.program.Enumerator;
import org.tactus.model.program.Notation;
import org.tactus.model.program.Program;
import org.tactus.model.program.ProgramFactory;
import org.tactus.model.program.Role;
import org.tactus.model.program.Variable;
import org.tactus.model.support.Interval;
import org.tactus.quartz.kernel.Cell;
import org.tactus.quartz.kernel.Type;

/** The variables of the program, and which of them holds each cell. */
final class Storage {
    private static final ProgramFactory FACTORY = ProgramFactory.eINSTANCE;

    private final Program program;
    private final Terms terms;
    private final Map<Type.Scalar, BitVectorType> types = new HashMap<>();
    private final Map<Cell, Variable> variables = new HashMap<>();
    private final Map<String, Integer> namesakes = new HashMap<>();

    Storage(Program program, Terms terms) {
        this.program = program;
        this.terms = terms;
        BitVectorType bool = terms.newType("bool", 1, false, Notation.BOOLEAN);
        for (boolean value : List.of(false, true)) {
            Enumerator enumerator = FACTORY.createEnumerator();
            enumerator.setName(String.valueOf(value));
            enumerator.setValue(value ? BigInteger.ONE : BigInteger.ZERO);
            bool.getEnumerators().add(enumerator);
        }
        types.put(Type.BOOL, bool);
    }

    /** Its value in this step. Unless it was given a variable, it gets one when it is first needed. */
    Variable of(Cell cell) {
        return variables.computeIfAbsent(cell, key -> {
            if (cell.kind() != Cell.Kind.ORACLE) {
                return cell.kind() == Cell.Kind.HIDDEN
                        ? hidden(cell.name(), typeOf(cell), Role.TEMPORARY)
                        : standIn(cell, Role.TEMPORARY);
            }
            int number = namesakes.merge(cell.name(), 1, Integer::sum);
            Variable oracle = shown(cell, Role.INPUT);
            oracle.setName(cell.name() + (number > 1 ? "#" + number : ""));
            oracle.setOracle(true);
            return oracle;
        });
    }

    /** Holds the cell in a variable that has its name. */
    void show(Cell cell, Role role) {
        variables.put(cell, shown(cell, role));
    }

    Variable shown(Cell cell, Role role) {
        Variable variable = terms.newVariable(cell.name(), typeOf(cell), role);
        variable.setSource(cell.declaration().source());
        return variable;
    }

    /** A hidden variable that the user knows by the cell's name. */
    Variable standIn(Cell cell, Role role) {
        Variable variable = hidden(cell.name(), typeOf(cell), role);
        variable.setCaption(cell.name());
        variable.setSource(cell.declaration().source());
        return variable;
    }

    Variable flag(String name, Role role) {
        return hidden(name, terms.bool(), role);
    }

    Variable hidden(String name, BitVectorType type, Role role) {
        Variable variable =
                terms.newVariable(name + "'" + program.getVariables().size(), type, role);
        variable.setHidden(true);
        return variable;
    }

    BitVectorType typeOf(Cell cell) {
        return types.computeIfAbsent(cell.type(), type -> {
            Interval range = type.range();
            boolean whole = type instanceof Type.Whole;
            BitVectorType made = terms.newType(
                    type.toString(), range.width(), range.isSigned(), whole ? Notation.INTEGER : Notation.BITS);
            if (whole) {
                made.setLower(range.lower());
                made.setUpper(range.upper());
            }
            return made;
        });
    }
}

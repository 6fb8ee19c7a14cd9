package org.tactus.smv.lowering;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.tactus.language.lowering.Terms;
import org.tactus.model.program.BitVectorType;
import org.tactus.model.program.Enumerator;
import org.tactus.model.program.Notation;
import org.tactus.model.program.Program;
import org.tactus.model.program.ProgramFactory;
import org.tactus.model.program.Role;
import org.tactus.model.program.Variable;
import org.tactus.smv.kernel.Action;
import org.tactus.smv.kernel.Cell;
import org.tactus.smv.kernel.Type;

/** The variables and types of the program. */
final class Storage {
    private static final ProgramFactory FACTORY = ProgramFactory.eINSTANCE;

    private final Program program;
    private final Terms terms;
    private final Map<Type, BitVectorType> types = new HashMap<>();
    private final Map<Cell, Variable> own = new HashMap<>();
    private final Map<Cell, Variable> standIns = new LinkedHashMap<>();

    Storage(Program program, Terms terms) {
        this.program = program;
        this.terms = terms;
        declared(Type.BOOLEAN);
    }

    void declare(Cell cell) {
        Role role = switch (cell.kind()) {
            case STATE, FROZEN -> Role.OUTPUT;
            case INPUT -> Role.TRANSITION_INPUT;
            case CHOICE -> Role.INPUT;
            case MONITOR -> Role.STATE;
        };
        Variable variable = terms.newVariable(cell.name(), declared(cell.type()), role);
        variable.setSource(cell.source());
        variable.setOracle(cell.kind() == Cell.Kind.CHOICE);
        variable.setHidden(cell.kind() == Cell.Kind.CHOICE || cell.kind() == Cell.Kind.MONITOR);
        own.put(cell, variable);
    }

    Variable of(Cell cell) {
        return Objects.requireNonNull(own.get(cell));
    }

    /** Holds the next value of a variable until all are known. */
    Variable next(Cell cell) {
        return standIns.computeIfAbsent(cell, key -> {
            Variable next = hidden("next(" + cell.name() + ")", declared(cell.type()), Role.TEMPORARY);
            next.setCaption(cell.kind() == Cell.Kind.MONITOR ? null : next.getName());
            return next;
        });
    }

    /** Holds the value with which an input left the step before. */
    Variable carrier(Cell input) {
        return standIns.computeIfAbsent(input, key -> {
            Variable carrier = hidden("last(" + input.name() + ")", declared(input.type()), Role.STATE);
            carrier.setCarries(of(input));
            return carrier;
        });
    }

    /** The carriers and the next values that have been asked for. */
    Map<Cell, Variable> standIns() {
        return standIns;
    }

    Variable shown(Action.Show show) {
        Variable variable = terms.newVariable(show.name(), declared(show.type()), Role.TEMPORARY);
        variable.setSource(show.site().source());
        show.caveat().ifPresent(variable::setCaveat);
        return variable;
    }

    Variable intermediate(BitVectorType type) {
        return hidden("#" + program.getVariables().size(), type, Role.TEMPORARY);
    }

    Variable hidden(String name, BitVectorType type, Role role) {
        Variable variable = terms.newVariable(name, type, role);
        variable.setHidden(true);
        return variable;
    }

    /** The type of an intermediate result. */
    BitVectorType plain(Type type) {
        return type instanceof Type.Truth ? terms.bool() : terms.integer(type.width(), type.signed());
    }

    private BitVectorType declared(Type type) {
        return types.computeIfAbsent(type, key -> {
            BitVectorType made = terms.newType(type.toString(), type.width(), type.signed(), notationOf(type));
            made.setLower(type.low());
            made.setUpper(type.high());
            if (made.getNotation() == Notation.ENUMERATION || made.getNotation() == Notation.BOOLEAN) {
                type.codes().forEach(code -> {
                    Enumerator enumerator = FACTORY.createEnumerator();
                    enumerator.setName(type.spell(code));
                    enumerator.setValue(code);
                    made.getEnumerators().add(enumerator);
                });
            }
            return made;
        });
    }

    private static Notation notationOf(Type type) {
        if (type instanceof Type.Range range) {
            return range.listed().isEmpty() ? Notation.INTEGER : Notation.ENUMERATION;
        } else if (type instanceof Type.Word) {
            return type.signed() ? Notation.INTEGER : Notation.BITS;
        }
        return type instanceof Type.Truth ? Notation.BOOLEAN : Notation.ENUMERATION;
    }
}

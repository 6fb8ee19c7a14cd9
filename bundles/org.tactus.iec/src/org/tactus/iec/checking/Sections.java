package org.tactus.iec.checking;

import java.util.Optional;
import org.tactus.iec.grammar.ast.AstPackage;
import org.tactus.iec.grammar.ast.Declaration;
import org.tactus.iec.grammar.ast.Section;
import org.tactus.iec.tree.Code;
import org.tactus.iec.tree.DataType;
import org.tactus.iec.tree.Elementary;
import org.tactus.iec.tree.Field;
import org.tactus.iec.tree.Members;
import org.tactus.iec.tree.Routine;
import org.tactus.language.xtext.Spans;
import org.tactus.model.InputException;
import org.tactus.model.Span;

/** What a VAR section may hold, given the kind of unit that it stands in, if any. */
record Sections(Section section, Optional<Routine.Kind> unit) {
    Field.Kind kind() {
        String keyword = Members.key(section.getKind());
        boolean local = keyword.equals("VAR") || keyword.equals("VAR_STAT") && isConstant();
        return local ? Field.Kind.LOCAL : Field.Kind.valueOf(keyword.substring("VAR_".length()));
    }

    boolean isConstant() {
        return section.getQualifiers().stream().anyMatch("CONSTANT"::equalsIgnoreCase);
    }

    Optional<InputException> misplaced() {
        Span keyword = Spans.of(section, AstPackage.Literals.SECTION__KIND);
        boolean global = kind() == Field.Kind.GLOBAL;
        if (!global && (unit.isEmpty() || isIn(Routine.Kind.CONFIGURATION))) {
            return Optional.of(Code.DECLARATION.at(
                    keyword, "%s belongs in a PROGRAM, FUNCTION_BLOCK or FUNCTION", section.getKind()));
        } else if (global && (isIn(Routine.Kind.FUNCTION) || isIn(Routine.Kind.FUNCTION_BLOCK))) {
            return Optional.of(
                    Code.DECLARATION.at(keyword, "a %s cannot declare globals; name them in VAR_EXTERNAL", unit.get()));
        } else if (isConstant() && kind() == Field.Kind.OUTPUT) {
            return Optional.of(Code.DECLARATION.at(keyword, "an output cannot be CONSTANT"));
        }
        return Optional.empty();
    }

    void check(Declaration declaration, DataType type) {
        boolean borrowed = kind() == Field.Kind.IN_OUT || kind() == Field.Kind.EXTERNAL;
        if (borrowed && declaration.getInitial() != null) {
            throw Code.DECLARATION.at(
                    declaration.getInitial(),
                    "%s names a variable that is declared elsewhere, so it takes no initial value",
                    section.getKind());
        } else if (declaration.getAddress() != null && (borrowed || isFleeting())) {
            throw Code.DECLARATION.at(declaration.getAddress(), "a variable of this section cannot have an address");
        } else if (!borrowed && kind() != Field.Kind.INPUT && (isFleeting() || isConstant()) && type.holdsInstance()) {
            throw Code.DECLARATION.at(
                    declaration.getType(),
                    "an instance of a block keeps its state from call to call, which this section does not allow");
        }
        checkEdge(declaration, type);
    }

    private void checkEdge(Declaration declaration, DataType type) {
        if (declaration.getEdge() != null && (kind() != Field.Kind.INPUT || isFleeting() || type != Elementary.BOOL)) {
            throw Code.DECLARATION.at(
                    Spans.of(declaration, AstPackage.Literals.DECLARATION__EDGE),
                    "only a BOOL input of a block or a program can detect edges");
        }
    }

    /** Whether its variables start anew in each call. */
    private boolean isFleeting() {
        return kind() == Field.Kind.TEMP || isIn(Routine.Kind.FUNCTION) && kind() != Field.Kind.STAT;
    }

    private boolean isIn(Routine.Kind kind) {
        return unit.equals(Optional.of(kind));
    }
}

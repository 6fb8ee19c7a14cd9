package org.tactus.requirements;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.tactus.language.lowering.Terms;
import org.tactus.language.xtext.Spans;
import org.tactus.model.InputException;
import org.tactus.model.Span;
import org.tactus.model.program.BitVectorType;
import org.tactus.model.program.Constant;
import org.tactus.model.program.Expression;
import org.tactus.model.program.Program;
import org.tactus.model.program.Role;
import org.tactus.model.program.Type;
import org.tactus.model.program.Variable;
import org.tactus.model.support.Ranges;
import org.tactus.model.support.Strings;
import org.tactus.requirements.grammar.ast.Access;
import org.tactus.requirements.grammar.ast.Freeing;
import org.tactus.requirements.grammar.ast.Term;

/** Applies what the user knows of the surroundings: which variables they write, and which they leave alone. */
final class Roles {
    private final Names names;
    private final TermLowering lowering;
    private final Terms terms;
    private final Program program;
    private final Map<Variable, String> declared = new IdentityHashMap<>();
    private final Map<Variable, Type> fullTypes = new IdentityHashMap<>();
    private final Map<Variable, String> restrictions = new LinkedHashMap<>();
    private final Map<Variable, Span> freed = new LinkedHashMap<>();

    Roles(Program program, Names names, TermLowering lowering) {
        this.names = names;
        this.lowering = lowering;
        terms = new Terms(program);
        this.program = program;
    }

    void apply(Freeing entry) {
        if (entry.getKeyword().equals("private") && entry.getLower() != null) {
            throw new InputException(
                    Spans.of(entry.getLower()),
                    "role",
                    "a private variable takes no range, since only the program writes it");
        }
        for (Access access : entry.getVariables()) {
            for (Variable variable : declare(access, entry.getKeyword())) {
                String range = "";
                if (entry.getLower() != null) {
                    narrow(variable, entry);
                    range = " in " + Spans.text(entry.getLower()) + ".." + Spans.text(entry.getUpper());
                }
                if (!range.isEmpty() || !entry.getKeyword().equals("input")) {
                    restrictions.put(variable, entry.getKeyword() + " " + Spans.text(access) + range);
                }
            }
        }
    }

    /** Frees a variable from the command line, which wins over the files. */
    void free(Term term) {
        if (!(term instanceof Access access)) {
            throw new InputException(Spans.of(term), "role", "this is not the name of a variable");
        }
        declared.clear();
        for (Variable variable : declare(access, "input")) {
            variable.setType(fullTypes.getOrDefault(variable, variable.getType()));
            restrictions.remove(variable);
        }
    }

    /** The entries that take runs away, as an assumption does. */
    List<String> restrictions() {
        return restrictions.values().stream().distinct().toList();
    }

    /** The variables that are inputs only because the user said so, each with the place where they did. */
    Map<Variable, Span> freed() {
        return freed;
    }

    /** The variable of this name, or all the parts of what has this name. */
    List<Variable> within(Access access) {
        List<String> pieces = new ArrayList<>();
        Operands.spell(access, this::constant, pieces, new ArrayList<>());
        List<Variable> variables = names.within(pieces.get(0));
        if (variables.isEmpty()) {
            throw names.unknown(pieces.get(0), Spans.of(access));
        }
        return variables;
    }

    private List<Variable> declare(Access access, String keyword) {
        List<Variable> variables = within(access);
        for (Variable variable : variables) {
            refuseUnlessInput(variable, access);
            String earlier = declared.put(variable, keyword);
            if (earlier != null) {
                throw new InputException(
                        Spans.of(access), "role", variable.getName() + " is declared as " + earlier + " already");
            }
            if (!keyword.equals("private") && (variable.getRole() == Role.STATE || variable.getRole() == Role.OUTPUT)) {
                freed.put(variable, Spans.of(access));
            }
            variable.setRole(role(variable, keyword, Spans.of(access)));
        }
        return variables;
    }

    /** A synchronous program alone decides what its other variables are in a step, so freeing one would do nothing. */
    private void refuseUnlessInput(Variable variable, Access access) {
        if (program.isInitialIsStep()) {
            throw new InputException(
                    Spans.of(access),
                    "role",
                    "an SMV model says itself what is free; use IVAR, FROZENVAR or an assumption");
        } else if (program.isSynchronous()
                && variable.getRole() != Role.INPUT
                && variable.getRole() != Role.PARAMETER) {
            throw new InputException(
                    Spans.of(access),
                    "role",
                    variable.getName()
                            + " is no input of the module, so nothing outside can write it; declare it with ? to make it one");
        }
    }

    private static Role role(Variable variable, String keyword, Span source) {
        Role role = variable.getRole();
        if (role == Role.CONSTANT || role == Role.TEMPORARY) {
            String cause = role == Role.CONSTANT ? " is a constant" : " is set anew in each cycle";
            throw new InputException(source, "role", variable.getName() + cause + ", so nothing outside can write it");
        } else if (keyword.equals("private")) {
            if (!variable.isShared()) {
                throw new InputException(
                        source,
                        "role",
                        variable.getName() + " is no global that others could write, so it cannot be made private");
            }
            return Role.OUTPUT;
        } else if (keyword.equals("parameter")) {
            return Role.PARAMETER;
        }
        return role == Role.OUTPUT || role == Role.IN_OUT ? Role.IN_OUT : Role.INPUT;
    }

    private void narrow(Variable variable, Freeing entry) {
        BitVectorType type = (BitVectorType) variable.getType();
        if (Strings.include(type.getNotation())) {
            throw new InputException(Spans.of(entry.getLower()), "role", "a string takes no range; use an assumption");
        }
        BitVectorType narrowed = terms.newType(type.getName(), type.getWidth(), type.isSigned(), type.getNotation());
        narrowed.getEnumerators().addAll(EcoreUtil.copyAll(type.getEnumerators()));
        narrowed.setLower(end(entry.getLower(), type));
        narrowed.setUpper(end(entry.getUpper(), type));
        if (narrowed.getLower().compareTo(narrowed.getUpper()) > 0) {
            throw new InputException(Spans.between(entry.getLower(), entry.getUpper()), "role", "this range is empty");
        }
        fullTypes.put(variable, type);
        variable.setType(narrowed);
    }

    private BigInteger end(Term term, BitVectorType type) {
        BigInteger value = constant(lowering.value(term, type), term).getValue();
        if (!Ranges.contains(type, value)) {
            throw new InputException(
                    Spans.of(term), "role", Spans.text(term) + " is outside the range of " + type.getName());
        }
        return value;
    }

    private Constant constant(Term term) {
        return constant(lowering.number(term), term);
    }

    private static Constant constant(Expression expression, Term term) {
        if (expression instanceof Constant constant) {
            return constant;
        }
        throw new InputException(Spans.of(term), "role", "a literal is needed here");
    }
}

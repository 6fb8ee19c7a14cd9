package org.tactus.verifier.tasks;

import java.math.BigInteger;
import java.util.List;
import java.util.stream.Stream;
import org.tactus.language.lowering.Emitter;
import org.tactus.language.lowering.Terms;
import org.tactus.model.program.Array;
import org.tactus.model.program.BitVectorType;
import org.tactus.model.program.Expression;
import org.tactus.model.program.Operator;
import org.tactus.model.program.Program;
import org.tactus.model.program.ProgramFactory;
import org.tactus.model.program.Reference;
import org.tactus.model.program.Role;
import org.tactus.model.program.Variable;

/** Writes the code that the scheduling adds to a program, and declares its variables. */
final class Assembler {
    static final ProgramFactory FACTORY = ProgramFactory.eINSTANCE;

    final Terms terms;
    final Emitter code;
    private final Program program;

    Assembler(Program program) {
        this.program = program;
        terms = new Terms(program);
        code = new Emitter(terms, size -> {});
    }

    Variable hidden(String name, BitVectorType type, Role role) {
        Variable variable = FACTORY.createVariable();
        variable.setName(name);
        variable.setType(type);
        variable.setRole(role);
        variable.setHidden(true);
        program.getVariables().add(variable);
        return variable;
    }

    /** A temporary, so it is false at the start of each step. */
    Variable flag(String name) {
        return hidden("@" + name, terms.bool(), Role.TEMPORARY);
    }

    Variable counter(String name, long greatest) {
        return hidden("@" + name, upTo(greatest), Role.TEMPORARY);
    }

    BitVectorType upTo(long greatest) {
        return terms.integer(Math.max(1, BigInteger.valueOf(greatest).bitLength()), false);
    }

    Array array(String name, List<Variable> elements) {
        Array array = FACTORY.createArray();
        array.setName(name);
        array.getElements().addAll(elements);
        program.getArrays().add(array);
        return array;
    }

    Reference of(Variable variable) {
        return terms.reference(variable);
    }

    Expression not(Variable flag) {
        return terms.not(of(flag));
    }

    Expression and(Expression left, Expression right) {
        return terms.binary(Operator.AND, left, right);
    }

    Expression or(Expression left, Expression right) {
        return terms.binary(Operator.OR, left, right);
    }

    Expression any(Stream<? extends Expression> conditions) {
        return conditions.<Expression>map(each -> each).reduce(this::or).orElseGet(() -> terms.truth(false));
    }

    /** With a number in the type of the value. */
    Expression apply(Operator operator, Expression value, long number) {
        return terms.binary(operator, value, terms.constant(Terms.typeOf(value), number));
    }

    Expression min(Expression left, Expression right) {
        return terms.conditional(terms.binary(Operator.LESS, left, right), left, right);
    }

    Expression max(Expression left, Expression right) {
        return terms.conditional(terms.binary(Operator.LESS, left, right), right, left);
    }

    /** Converts the value to the variable's type. */
    void set(Variable target, Expression value) {
        code.assign(of(target), terms.convert((BitVectorType) target.getType(), value));
    }

    void set(Variable target, long number) {
        set(target, terms.constant((BitVectorType) target.getType(), number));
    }

    void set(Variable flag, boolean value) {
        set(flag, terms.truth(value));
    }

    void increase(Variable counter, Expression amount) {
        set(counter, terms.binary(Operator.ADD, of(counter), terms.convert(Terms.typeOf(of(counter)), amount)));
    }

    void go(Emitter.Label target) {
        code.jump(terms.truth(true), target);
    }

    void when(Expression condition, Runnable then) {
        Emitter.Label after = new Emitter.Label();
        code.jump(terms.not(condition), after);
        then.run();
        code.place(after);
    }
}

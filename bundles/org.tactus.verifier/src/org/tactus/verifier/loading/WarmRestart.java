package org.tactus.verifier.loading;

import java.math.BigInteger;
import java.util.List;
import java.util.stream.Stream;
import org.tactus.interpreter.Interpreter;
import org.tactus.interpreter.flat.FlatProgram;
import org.tactus.language.lowering.Bodies;
import org.tactus.language.lowering.Emitter;
import org.tactus.language.lowering.Terms;
import org.tactus.model.InputException;
import org.tactus.model.program.BitVectorType;
import org.tactus.model.program.Program;
import org.tactus.model.program.ProgramFactory;
import org.tactus.model.program.Role;
import org.tactus.model.program.Task;
import org.tactus.model.program.Variable;

/**
 * An input that restarts the controller before a cycle: all that is not retained has its initial value again.
 *
 * <p>It is declared before the requirements are lowered, which may name it, and takes effect after, since they may free a
 * variable or make one private. What they add themselves is no part of the controller.
 */
final class WarmRestart {
    private static final String ALIAS = "warm_restart";

    private final Program program;
    private final Terms terms;
    private final List<Variable> controller;
    private final Variable input = ProgramFactory.eINSTANCE.createVariable();

    WarmRestart(Program program) {
        if (program.isSynchronous()) {
            throw new InputException(program.getSource(), "option", "--restarts is for PLC programs");
        }
        this.program = program;
        terms = new Terms(program);
        controller = List.copyOf(program.getVariables());
        input.setName("@restart");
        input.setType(terms.bool());
        input.setRole(Role.INPUT);
        if (controller.stream().noneMatch(variable -> variable.getName().equalsIgnoreCase(ALIAS))) {
            input.getAliases().add(ALIAS);
        }
        program.getVariables().add(input);
    }

    /** Takes the variables that the controller has gained since. */
    void takeEffect(List<Variable> gained) {
        FlatProgram flat = new FlatProgram(program);
        Interpreter cold = new Interpreter(flat);
        Emitter code = new Emitter(terms, size -> {});
        Emitter.Label cycle = new Emitter.Label();
        code.jump(terms.not(terms.reference(input)), cycle);
        for (Variable variable :
                Stream.concat(controller.stream(), gained.stream()).toList()) {
            if (!variable.isRetained() && (variable.getRole() == Role.STATE || variable.getRole() == Role.OUTPUT)) {
                BigInteger initial = cold.value(flat.slots().of(variable));
                code.assign(terms.reference(variable), terms.constant((BitVectorType) variable.getType(), initial));
            }
        }
        Task task = program.getTasks().get(0);
        task.setBody(Bodies.sequence(code.body(), task.getBody()));
    }
}

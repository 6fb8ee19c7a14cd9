package org.tactus.verifier.deciding;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.tactus.engine.circuit.Circuit;
import org.tactus.engine.ltl.Tableau;
import org.tactus.interpreter.flat.FlatProgram;
import org.tactus.interpreter.flat.Node;
import org.tactus.language.lowering.Terms;
import org.tactus.model.program.Assign;
import org.tactus.model.program.Body;
import org.tactus.model.program.Branch;
import org.tactus.model.program.Choose;
import org.tactus.model.program.Expression;
import org.tactus.model.program.Instruction;
import org.tactus.model.program.Operator;
import org.tactus.model.program.Program;
import org.tactus.model.program.ProgramFactory;
import org.tactus.model.program.Role;
import org.tactus.model.program.Variable;
import org.tactus.model.requirement.Assumption;
import org.tactus.model.trace.Step;
import org.tactus.model.trace.Trace;
import org.tactus.verifier.runs.LinearFormula;

/**
 * A copy of a program that runs the monitor of a safety formula at the end of each step. It is for refine, which runs programs
 * and no circuits. The monitor is the same {@link Tableau}, with a hidden variable for each node.
 */
final class MonitoredProgram {
    private static final ProgramFactory FACTORY = ProgramFactory.eINSTANCE;

    final Referee referee;
    /** A step that completes a violation of the formula. */
    final Goal goal;

    private final Program program;
    private final Terms terms;
    private final Circuit monitor = new Circuit();
    private final List<Instruction> code = new ArrayList<>();
    private final List<Variable> nodes = new ArrayList<>();
    private int guesses;

    MonitoredProgram(LinearFormula formula, Referee original) {
        EcoreUtil.Copier copier = new EcoreUtil.Copier();
        program = (Program) copier.copy(original.program().model());
        List<Assumption> assumptions =
                List.copyOf(copier.copyAll(original.assumptions().inUse()));
        Map<Node, Expression> conditions = new IdentityHashMap<>();
        formula.atoms().forEach((atom, node) -> conditions.put(node, (Expression) copier.copy(atom.getCondition())));
        copier.copyReferences();
        terms = new Terms(program);

        Map<Integer, Expression> atoms = new HashMap<>();
        Tableau tableau = new Tableau(monitor, NormalForm.of(formula, false, (condition, truth) -> {
            int atom = monitor.input();
            atoms.put(Circuit.node(atom), Objects.requireNonNull(conditions.get(condition)));
            return truth ? atom : Circuit.not(atom);
        }));
        int failedEarlier = monitor.latch(Circuit.Reset.ZERO);
        int consistent = monitor.and(Circuit.not(failedEarlier), tableau.consistent());
        monitor.setNext(failedEarlier, Circuit.not(consistent));
        Variable bad = variable("@violated", Role.TEMPORARY);
        int violated = monitor.and(consistent, tableau.settled());

        IntStream.range(0, monitor.size()).forEach(node -> evaluate(node, atoms));
        assign(bad, value(violated));
        advanceLatches();
        append(program.getTasks().get(0).getBody());
        FlatProgram flat = new FlatProgram(program);
        referee = new Referee(flat, new Assumptions(assumptions, flat));
        goal = new Goal.Falsified(List.of(new Invariant(flat.compile(terms.not(terms.reference(bad))), false)));
    }

    /** Makes a run of the copy one of the original. */
    void removeGuesses(Trace trace) {
        for (Step step : trace.getSteps()) {
            step.getChoices()
                    .subList(
                            Math.max(0, step.getChoices().size() - guesses),
                            step.getChoices().size())
                    .clear();
        }
    }

    private void evaluate(int node, Map<Integer, Expression> atoms) {
        Variable variable = variable("@monitor" + node, monitor.isLatch(node) ? Role.STATE : Role.TEMPORARY);
        nodes.add(variable);
        Expression atom = atoms.get(node);
        if (atom != null) {
            assign(variable, atom);
        } else if (monitor.isGate(node)) {
            assign(variable, terms.binary(Operator.AND, value(monitor.left(node)), value(monitor.right(node))));
        } else if (monitor.isInput(node)) {
            Choose guess = FACTORY.createChoose();
            guess.setTarget(variable);
            code.add(guess);
            guesses++;
        }
    }

    /** All at once, since one may read another. */
    private void advanceLatches() {
        List<Variable> next = new ArrayList<>();
        for (int i = 0; i < monitor.latchCount(); i++) {
            next.add(variable("@next" + i, Role.TEMPORARY));
            assign(next.get(i), value(monitor.nextAt(i) ^ (isInverted(Circuit.node(monitor.latchAt(i))) ? 1 : 0)));
        }
        for (int i = 0; i < monitor.latchCount(); i++) {
            assign(nodes.get(Circuit.node(monitor.latchAt(i))), terms.reference(next.get(i)));
        }
    }

    /** Variables start at 0, so a latch that starts at 1 is kept negated. */
    private boolean isInverted(int node) {
        return monitor.isLatch(node) && monitor.reset(node) == Circuit.Reset.ONE;
    }

    private Expression value(int literal) {
        Expression variable = terms.reference(nodes.get(Circuit.node(literal)));
        return Circuit.isNegated(literal) == isInverted(Circuit.node(literal)) ? variable : terms.not(variable);
    }

    private Variable variable(String name, Role role) {
        Variable variable = FACTORY.createVariable();
        variable.setName(name);
        variable.setType(terms.bool());
        variable.setRole(role);
        variable.setHidden(true);
        program.getVariables().add(variable);
        return variable;
    }

    private void assign(Variable target, Expression value) {
        Assign assign = FACTORY.createAssign();
        assign.setTarget(terms.reference(target));
        assign.setValue(Terms.owned(value));
        code.add(assign);
    }

    private void append(Body body) {
        for (Instruction instruction : body.getInstructions()) {
            instruction.setNext(Objects.requireNonNullElse(instruction.getNext(), code.get(0)));
            if (instruction instanceof Branch branch) {
                branch.setTarget(Objects.requireNonNullElse(branch.getTarget(), code.get(0)));
            }
        }
        for (int i = 1; i < code.size(); i++) {
            code.get(i - 1).setNext(code.get(i));
        }
        body.getInstructions().addAll(code);
    }
}

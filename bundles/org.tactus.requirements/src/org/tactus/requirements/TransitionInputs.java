package org.tactus.requirements;

import java.util.HashSet;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.tactus.model.InputException;
import org.tactus.model.Span;
import org.tactus.model.program.Assign;
import org.tactus.model.program.Instruction;
import org.tactus.model.program.Program;
import org.tactus.model.program.Reference;
import org.tactus.model.program.Role;
import org.tactus.model.program.Variable;
import org.tactus.model.requirement.Formula;

/** The inputs of a transition belong to no state, so CTL cannot read them, nor what is derived from them. */
final class TransitionInputs {
    private TransitionInputs() {}

    static void refuseIn(Formula formula, Program program, Span source) {
        Set<Variable> outside = program.getVariables().stream()
                .filter(variable -> variable.getRole() == Role.TRANSITION_INPUT)
                .collect(Collectors.toCollection(HashSet::new));
        for (Instruction step = program.getSettled(); step != null; step = step.getNext()) {
            if (step instanceof Assign assign
                    && assign.getTarget() instanceof Reference target
                    && reads(assign.getValue()).anyMatch(outside::contains)) {
                outside.add(target.getVariable());
            }
        }
        reads(formula).filter(outside::contains).findFirst().ifPresent(input -> {
            throw new InputException(
                    source,
                    "input",
                    input.getName() + " belongs to a transition and to no state, so only LTL can read it");
        });
    }

    private static Stream<Variable> reads(EObject whole) {
        return FormulaLowering.parts(whole)
                .flatMap(part -> part instanceof Reference read ? Stream.of(read.getVariable()) : Stream.empty());
    }
}

package org.tactus.verifier.runs;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.tactus.interpreter.Run;
import org.tactus.interpreter.flat.FlatProgram;
import org.tactus.model.requirement.Atom;
import org.tactus.model.requirement.Compound;
import org.tactus.model.requirement.Connective;
import org.tactus.model.requirement.Formula;
import org.tactus.model.requirement.Requirement;
import org.tactus.model.requirement.Specification;
import org.tactus.model.result.Result;
import org.tactus.model.trace.Trace;
import org.tactus.verifier.Subformula;

/** Lists the parts of a violated formula, each with its text and its truth. */
final class Subformulas {
    private final FlatProgram program;
    private final Timeline timeline;
    private final List<Subformula> parts = new ArrayList<>();

    private Subformulas(FlatProgram program, Timeline timeline) {
        this.program = program;
        this.timeline = timeline;
    }

    /** None unless the trace is the counterexample of a result, and that is of an LTL formula. */
    static List<Subformula> along(Run run, Specification specification) {
        Trace trace = run.trace();
        if (!(trace.eContainer() instanceof Result result) || result.getTrace() != trace) {
            return List.of();
        }
        return specification.getRequirements().stream()
                .filter(requirement -> requirement.getName().equals(result.getName()))
                .findFirst()
                .map(Requirement::getFormula)
                .flatMap(formula -> LinearFormula.of(formula, run.program()))
                .map(formula -> along(run, formula))
                .orElse(List.of());
    }

    private static List<Subformula> along(Run run, LinearFormula formula) {
        Subformulas all = new Subformulas(
                run.program(),
                new Timeline(formula, Readings.of(formula, run), run.length(), Timeline.loopOf(run.trace())));
        all.collect(formula.formula(), 0);
        return List.copyOf(all.parts);
    }

    private void collect(Formula part, int depth) {
        parts.add(new Subformula(text(part), depth, timeline.rounds(part)));
        if (part instanceof Compound compound) {
            compound.getOperands().forEach(operand -> collect(operand, depth + 1));
        }
    }

    private String text(Formula part) {
        if (part instanceof Atom atom) {
            return Objects.requireNonNullElseGet(atom.getText(), () -> Spelling.operand(atom, program));
        }
        Compound compound = (Compound) part;
        String symbol = symbol(compound.getConnective());
        List<String> operands =
                compound.getOperands().stream().map(this::operand).toList();
        return operands.size() == 1 ? symbol + operands.get(0) : String.join(symbol, operands);
    }

    private String operand(Formula part) {
        if (part instanceof Atom atom) {
            return Spelling.operand(atom, program);
        }
        return ((Compound) part).getOperands().size() == 1 ? text(part) : "(" + text(part) + ")";
    }

    private static String symbol(Connective connective) {
        return switch (connective) {
            case NOT -> "!";
            case AND -> " & ";
            case OR -> " | ";
            case XOR -> " xor ";
            case IMPLIES -> " -> ";
            case IFF -> " <-> ";
            case INITIALLY -> "initially ";
            case NEXT -> "X ";
            case WEAK_YESTERDAY -> "Z ";
            case RELEASES -> " V ";
            case UNTIL, SINCE, TRIGGERED -> " " + connective.getName().charAt(0) + " ";
            default -> connective.getName().charAt(0) + " ";
        };
    }
}

package org.tactus.smv.editing;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.EcoreUtil2;
import org.tactus.language.editing.Edit;
import org.tactus.language.editing.Fix;
import org.tactus.language.editing.Lines;
import org.tactus.language.xtext.Lexeme;
import org.tactus.language.xtext.Spans;
import org.tactus.model.Diagnostic;
import org.tactus.model.Span;
import org.tactus.smv.grammar.ast.Assignment;
import org.tactus.smv.grammar.ast.Branch;
import org.tactus.smv.grammar.ast.Cases;
import org.tactus.smv.grammar.ast.Claim;
import org.tactus.smv.grammar.ast.Name;
import org.tactus.smv.grammar.ast.Section;
import org.tactus.smv.grammar.ast.Variables;
import org.tactus.smv.syntax.SmvScanner;

/** The quick fixes that only SMV has. */
final class Fixes {
    private Fixes() {}

    static Stream<Fix> of(Diagnostic problem, EObject node) {
        if (problem.code().equals("case") && node instanceof Cases cases) {
            return Stream.of(lastBranch(problem, cases));
        } else if (problem.code().equals("mixed-logic")) {
            return otherLogic(problem, Objects.requireNonNull(EcoreUtil2.getContainerOfType(node, Claim.class)));
        } else if (problem.code().equals("unknown-name") && node instanceof Name name && !name.isCalled()) {
            return Stream.of(
                    problem.message().contains("minus") ? subtraction(problem, name) : declaration(problem, name));
        }
        return Stream.empty();
    }

    /** A variable keeps its value. Elsewhere there is no better guess than the last branch. */
    private static Fix lastBranch(Diagnostic problem, Cases cases) {
        Branch last = cases.getBranches().get(cases.getBranches().size() - 1);
        String value = Spans.text(
                cases.eContainer() instanceof Assignment assignment && "next".equals(assignment.getKeyword())
                        ? assignment.getTarget()
                        : last.getValue());
        String text = Spans.file(cases).text();
        Span span = Spans.of(last);
        String gap = Lines.before(text, span.offset()).isBlank()
                ? Lines.delimiter(text) + Lines.indentation(text, span.offset())
                : " ";
        return new Fix(
                problem, "Add a branch for all other cases", Edit.insert(span.end(), gap + "TRUE : " + value + ";"));
    }

    /** It is offered where all the temporal operators belong to one logic. */
    private static Stream<Fix> otherLogic(Diagnostic problem, Claim claim) {
        List<String> kinds = new SmvScanner()
                .scan(Spans.text(claim.getFormula())).stream().map(Lexeme::kind).toList();
        boolean branching = kinds.stream().anyMatch(kind -> kind.matches("[AE](X|B?[FG])?"));
        if (branching && kinds.stream().anyMatch(kind -> kind.matches("[GFXVYZHOST]"))
                || branching && claim.getKeyword().matches("(CTL)?SPEC")) {
            return Stream.empty();
        }
        String keyword = branching ? "CTLSPEC" : "LTLSPEC";
        return Stream.of(new Fix(
                problem,
                "Change to " + keyword,
                new Edit(Spans.of(claim).offset(), claim.getKeyword().length(), keyword)));
    }

    private static Fix subtraction(Diagnostic problem, Name name) {
        return new Fix(
                problem,
                "Put blanks around the minus",
                new Edit(Spans.of(name).offset() + name.getName().indexOf('-'), 1, " - "));
    }

    private static Fix declaration(Diagnostic problem, Name name) {
        Section first = Scopes.moduleAround(name).getSections().get(0);
        String text = Spans.file(name).text();
        String line = name.getName() + " : boolean;";
        Edit edit;
        if (first instanceof Variables variables
                && variables.getKeyword().equals("VAR")
                && !variables.getDeclarations().isEmpty()) {
            int offset = Spans.of(variables.getDeclarations().get(0)).offset();
            edit = Lines.before(text, offset).isBlank()
                    ? Lines.insertAbove(text, offset, Lines.indentation(text, offset) + line)
                    : Edit.insert(offset, line + " ");
        } else {
            edit = Lines.insertAbove(text, Spans.of(first).offset(), "VAR\n    " + line);
        }
        return new Fix(problem, "Declare " + name.getName() + " as a variable", edit);
    }
}

package org.tactus.iec.editing;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.tactus.iec.grammar.ast.Body;
import org.tactus.iec.grammar.ast.CaseBranch;
import org.tactus.iec.grammar.ast.CaseStatement;
import org.tactus.iec.grammar.ast.Configuration;
import org.tactus.iec.grammar.ast.Declaration;
import org.tactus.iec.grammar.ast.Guarded;
import org.tactus.iec.grammar.ast.Label;
import org.tactus.iec.grammar.ast.Pou;
import org.tactus.iec.grammar.ast.ProgramInstance;
import org.tactus.iec.grammar.ast.ResourceDeclaration;
import org.tactus.iec.grammar.ast.Section;
import org.tactus.iec.grammar.ast.Source;
import org.tactus.iec.grammar.ast.Statement;
import org.tactus.iec.grammar.ast.StructSpec;
import org.tactus.iec.grammar.ast.TaskDeclaration;
import org.tactus.iec.grammar.ast.TypeDeclaration;
import org.tactus.iec.grammar.ast.TypeSpec;
import org.tactus.iec.tree.Members;
import org.tactus.iec.tree.Origin;
import org.tactus.language.editing.OutlineEntry;
import org.tactus.language.editing.Symbol;
import org.tactus.language.xtext.Spans;
import org.tactus.model.Span;

/** The declarations, labels and CASE branches of a file, as a tree in the order of the source. */
final class Outline {
    private Outline() {}

    static List<OutlineEntry> of(Source source) {
        return children(source);
    }

    private static List<OutlineEntry> children(EObject parent) {
        return parent.eContents().stream()
                .flatMap(Outline::entries)
                .sorted(Comparator.comparingInt(entry -> entry.source().offset()))
                .toList();
    }

    private static Stream<OutlineEntry> entries(EObject node) {
        if (node instanceof Pou pou) {
            String result = pou.getResult() == null ? "" : " : " + describe(pou.getResult());
            return entry(pou.getName(), Members.key(pou.getKind()) + result, Symbol.UNIT, node);
        } else if (node instanceof Configuration configuration) {
            return entry(configuration.getName(), "CONFIGURATION", Symbol.UNIT, node);
        } else if (node instanceof ResourceDeclaration resource) {
            return entry(resource.getName(), "RESOURCE", Symbol.UNIT, node);
        } else if (node instanceof TaskDeclaration task) {
            return entry(task.getName(), "TASK", Symbol.UNIT, node);
        } else if (node instanceof ProgramInstance program) {
            return entry(program.getName(), program.getType().getText(), Symbol.VARIABLE, node);
        } else if (node instanceof TypeDeclaration type) {
            return entry(type.getName(), describe(type.getType()), Symbol.TYPE, node);
        } else if (node instanceof Label label) {
            return entry(label.getName(), "", Symbol.LABEL, node);
        } else if (node instanceof CaseBranch branch) {
            Span labels = Spans.between(
                    branch.getLabels().get(0),
                    branch.getLabels().get(branch.getLabels().size() - 1));
            String selector = Origin.of(((CaseStatement) branch.eContainer()).getSelector())
                    .text();
            return Stream.of(new OutlineEntry(
                    Origin.of(Spans.file(node), labels).text(),
                    "CASE " + selector,
                    Symbol.LABEL,
                    labels,
                    children(node)));
        } else if (node instanceof Declaration declaration) {
            List<? extends EObject> names =
                    declaration.getNames().isEmpty() ? List.of(declaration.getAddress()) : declaration.getNames();
            return names.stream()
                    .flatMap(name -> entry(name, describe(declaration.getType()), symbol(declaration), node));
        }
        return groups(node) ? children(node).stream() : Stream.empty();
    }

    private static boolean groups(EObject node) {
        return Stream.of(Section.class, StructSpec.class, Body.class, Statement.class, Guarded.class)
                .anyMatch(type -> type.isInstance(node));
    }

    private static Stream<OutlineEntry> entry(EObject name, String detail, Symbol symbol, EObject node) {
        List<OutlineEntry> children = node instanceof Declaration ? List.of() : children(node);
        return Stream.of(new OutlineEntry(Spans.text(name), detail, symbol, Spans.of(name), children));
    }

    private static String describe(TypeSpec type) {
        return type instanceof StructSpec ? "STRUCT" : Origin.of(type).text();
    }

    private static Symbol symbol(Declaration declaration) {
        if (!(declaration.eContainer() instanceof Section section)) {
            return Symbol.VARIABLE;
        }
        return switch (Members.key(section.getKind())) {
            case "VAR_INPUT", "VAR_IN_OUT" -> Symbol.INPUT;
            case "VAR_OUTPUT" -> Symbol.OUTPUT;
            default ->
                section.getQualifiers().stream().anyMatch("CONSTANT"::equalsIgnoreCase)
                        ? Symbol.CONSTANT
                        : Symbol.VARIABLE;
        };
    }
}

package org.tactus.smv.editing;

import java.util.Optional;
import java.util.stream.Collectors;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.tactus.language.editing.Symbol;
import org.tactus.language.xtext.Mended;
import org.tactus.language.xtext.Spans;
import org.tactus.model.Span;
import org.tactus.smv.elaboration.Library;
import org.tactus.smv.grammar.ast.Cast;
import org.tactus.smv.grammar.ast.Claim;
import org.tactus.smv.grammar.ast.Declaration;
import org.tactus.smv.grammar.ast.Define;
import org.tactus.smv.grammar.ast.Definition;
import org.tactus.smv.grammar.ast.Expr;
import org.tactus.smv.grammar.ast.Identifier;
import org.tactus.smv.grammar.ast.Index;
import org.tactus.smv.grammar.ast.Name;
import org.tactus.smv.grammar.ast.Source;
import org.tactus.smv.grammar.ast.Variables;

/**
 * The declaration of a name, as the text has it.
 *
 * @param node a module, a parameter, the declaration of a variable, a DEFINE, a symbol or a specification
 * @param word where its name stands in the mended text
 */
record Declared(String name, EObject node, Span word) {
    static Optional<Declared> of(EObject node) {
        if (node instanceof Definition module) {
            return Optional.of(new Declared(module.getName(), node, Library.nameOf(module)));
        } else if (node instanceof Identifier parameter) {
            return Optional.of(new Declared(parameter.getName(), node, Spans.of(node)));
        }
        return pathOf(node)
                .map(Declared::withoutIndices)
                .flatMap(path ->
                        wordOf(path).map(word -> new Declared(Spans.file(node).text(word), node, word)));
    }

    /** The path that a node declares. A symbol declares itself. */
    static Optional<Expr> pathOf(EObject node) {
        if (node instanceof Declaration variable) {
            return Optional.of(variable.getTarget());
        } else if (node instanceof Define define) {
            return Optional.of(define.getTarget());
        } else if (node instanceof Claim claim) {
            return Optional.ofNullable(claim.getLabel());
        }
        return node instanceof Name symbol ? Optional.of(symbol) : Optional.empty();
    }

    static Expr withoutIndices(Expr path) {
        return path instanceof Index index ? withoutIndices(index.getOwner()) : path;
    }

    /** Where the name stands that this node has itself. */
    static Optional<Span> wordOf(EObject node) {
        EStructuralFeature name = node.eClass().getEStructuralFeature("name");
        return name == null || node instanceof Cast ? Optional.empty() : Optional.of(Spans.of(node, name));
    }

    Symbol symbol() {
        if (node instanceof Declaration) {
            return switch (((Variables) node.eContainer()).getKeyword()) {
                case "IVAR" -> Symbol.INPUT;
                case "FROZENVAR" -> Symbol.CONSTANT;
                default -> Symbol.VARIABLE;
            };
        } else if (node instanceof Definition) {
            return Symbol.UNIT;
        } else if (node instanceof Identifier) {
            return Symbol.INPUT;
        } else if (node instanceof Claim) {
            return Symbol.REQUIREMENT;
        }
        return node instanceof Define ? Symbol.OUTPUT : Symbol.CONSTANT;
    }

    /** Its type, or else what it is. */
    String detail(Mended<Source> text) {
        if (node instanceof Declaration variable) {
            return text.text(variable.getType());
        } else if (node instanceof Claim claim) {
            return claim.getKeyword();
        } else if (node instanceof Definition) {
            return "module";
        }
        return node instanceof Identifier ? "parameter" : node instanceof Define ? "DEFINE" : "symbol";
    }

    String signature(Mended<Source> text) {
        if (node instanceof Definition module) {
            String parameters =
                    module.getParameters().stream().map(Identifier::getName).collect(Collectors.joining(", "));
            return "MODULE " + name + (parameters.isEmpty() ? "" : "(" + parameters + ")");
        } else if (node instanceof Declaration) {
            return ((Variables) node.eContainer()).getKeyword() + " " + name + " : " + detail(text);
        } else if (node instanceof Define define) {
            return "DEFINE " + name + " := " + text.text(define.getValue());
        }
        return node instanceof Claim ? text.text(node) : detail(text) + " " + name;
    }
}

package org.tactus.smv.syntax;

import org.eclipse.emf.ecore.EObject;
import org.tactus.language.xtext.Spans;
import org.tactus.model.Span;
import org.tactus.smv.grammar.ast.Expr;
import org.tactus.smv.grammar.ast.Link;
import org.tactus.smv.grammar.ast.Prefixed;

/** An expression with its operators grouped. What stands within brackets is grouped when it is reached. */
public sealed interface Tree {
    /** The node at which its text starts. */
    EObject first();

    EObject last();

    default Span span() {
        return Spans.between(first(), last());
    }

    /** As it was written, on one line and without comments. */
    default String text() {
        String text = Spans.file(first()).text(span());
        return text.replaceAll("(?s)/--.*?--/|--[^\\r\\n]*", " ").replaceAll("\\s+", " ");
    }

    static Tree of(Expr expression) {
        return new Precedence(expression, false).tree();
    }

    /** Within A[...] and E[...], the until binds loosest of all. */
    static Tree ofPath(Expr expression) {
        return new Precedence(expression, true).tree();
    }

    /** An operand that has no operator outside its own brackets. */
    record Leaf(Expr node) implements Tree {
        @Override
        public EObject first() {
            return node;
        }

        @Override
        public EObject last() {
            return node;
        }
    }

    /** An operator before its operand. */
    record Unary(Prefixed first, Tree operand) implements Tree {
        public String operator() {
            return first.getOperator();
        }

        @Override
        public EObject last() {
            return operand.last();
        }
    }

    /** An operator between its operands. The link of c ? a : b has the a. */
    record Infix(Link link, Tree left, Tree right) implements Tree {
        public String operator() {
            return link.getOperator();
        }

        @Override
        public EObject first() {
            return left.first();
        }

        @Override
        public EObject last() {
            return right.last();
        }
    }
}

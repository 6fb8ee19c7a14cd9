package org.tactus.smv.elaboration;

import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.tactus.language.xtext.Spans;
import org.tactus.model.InputException;
import org.tactus.model.requirement.Connective;
import org.tactus.model.requirement.Kind;
import org.tactus.smv.grammar.ast.Brackets;
import org.tactus.smv.grammar.ast.Claim;
import org.tactus.smv.grammar.ast.Prefixed;
import org.tactus.smv.grammar.ast.Quantified;
import org.tactus.smv.kernel.Limits;
import org.tactus.smv.kernel.Property;
import org.tactus.smv.kernel.Site;
import org.tactus.smv.kernel.Temporal;
import org.tactus.smv.kernel.Temporal.Connected;
import org.tactus.smv.kernel.Temporal.Proposition;
import org.tactus.smv.kernel.Term;
import org.tactus.smv.syntax.Tree;

/** Reads the formula of one specification. Each largest part without a temporal operator becomes one proposition. */
final class Claims {
    private static final int LONGEST_WINDOW = 200;
    private static final Map<String, Connective> BOOLEAN = Map.of(
            "!", Connective.NOT,
            "&", Connective.AND,
            "|", Connective.OR,
            "xor", Connective.XOR,
            "!=", Connective.XOR,
            "xnor", Connective.IFF,
            "<->", Connective.IFF,
            "=", Connective.IFF,
            "->", Connective.IMPLIES);
    private static final Map<String, Connective> LINEAR = Map.ofEntries(
            Map.entry("G", Connective.GLOBALLY),
            Map.entry("F", Connective.FINALLY),
            Map.entry("X", Connective.NEXT),
            Map.entry("U", Connective.UNTIL),
            Map.entry("V", Connective.RELEASES),
            Map.entry("Y", Connective.YESTERDAY),
            Map.entry("Z", Connective.WEAK_YESTERDAY),
            Map.entry("H", Connective.HISTORICALLY),
            Map.entry("O", Connective.ONCE),
            Map.entry("S", Connective.SINCE),
            Map.entry("T", Connective.TRIGGERED));
    private static final Pattern BRANCHING = Pattern.compile("[AE](X|B?[FG])");

    private final Expressions expressions;
    private final Steps steps;
    private final Claim claim;
    private final Site site;
    private final Kind kind;

    Claims(Expressions expressions, Steps steps, Claim claim, Site site) {
        this.expressions = expressions;
        this.steps = steps;
        this.claim = claim;
        this.site = site;
        kind = switch (claim.getKeyword()) {
            case "SPEC", "CTLSPEC" -> Kind.CTL;
            case "LTLSPEC" -> Kind.LTL;
            case "INVARSPEC" -> Kind.INVARIANT;
            default -> Kind.UNSUPPORTED;
        };
    }

    Property property(String name) {
        Tree tree = Tree.of(claim.getFormula());
        String instance = site.instance().name();
        String text = tree.text().replaceFirst(";$", "") + (instance.isEmpty() ? "" : " IN " + instance);
        if (kind == Kind.UNSUPPORTED) {
            return new Property(name, kind, claim.getKeyword() + " " + text, site.source(), Optional.empty());
        }
        Temporal formula = formula(tree);
        return new Property(
                name,
                kind,
                text,
                site.source(),
                Optional.of(kind == Kind.INVARIANT ? new Connected(Connective.GLOBALLY, formula) : formula));
    }

    /** Whether its outermost operator is temporal. */
    static boolean isTemporal(Tree tree) {
        String operator = operatorOf(tree);
        return LINEAR.containsKey(operator)
                || operator.equals("BU")
                || BRANCHING.matcher(operator).matches();
    }

    private static String operatorOf(Tree tree) {
        if (tree instanceof Tree.Unary unary) {
            return unary.operator();
        }
        return tree instanceof Tree.Infix infix ? infix.operator() : "";
    }

    private static List<Tree> operandsOf(Tree tree) {
        if (tree instanceof Tree.Leaf leaf) {
            return leaf.node() instanceof Brackets brackets ? List.of(Tree.of(brackets.getInner())) : List.of();
        }
        return tree instanceof Tree.Infix infix
                ? List.of(infix.left(), infix.right())
                : List.of(((Tree.Unary) tree).operand());
    }

    private boolean hasTemporal(Tree tree) {
        expressions.algebra.limits().spend(1);
        return isTemporal(tree)
                || tree instanceof Tree.Leaf leaf && leaf.node() instanceof Quantified
                || operandsOf(tree).stream().anyMatch(this::hasTemporal);
    }

    private Temporal formula(Tree tree) {
        String operator = operatorOf(tree);
        if (!hasTemporal(tree) || !operator.isEmpty() && !isTemporal(tree) && !BOOLEAN.containsKey(operator)) {
            return proposition(tree);
        } else if (tree instanceof Tree.Leaf leaf) {
            return leaf.node() instanceof Quantified quantified
                    ? until(quantified)
                    : formula(operandsOf(tree).get(0));
        } else if (isTemporal(tree)) {
            EObject sign = tree instanceof Tree.Infix infix ? infix.link() : tree.first();
            requireLogic(LINEAR.containsKey(operator) ? Kind.LTL : Kind.CTL, operator, sign);
        }
        List<Temporal> operands = operandsOf(tree).stream().map(this::formula).toList();
        if (tree instanceof Tree.Unary unary && unary.first().getLow() != null) {
            return windowed(unary.first(), operands.get(0));
        }
        return new Connected(connective(operator, tree), operands);
    }

    private static Connective connective(String operator, Tree tree) {
        if (operator.equals("BU")) {
            throw new InputException(tree.span(), "syntax", "BU stands within A[...] or E[...]");
        } else if (BRANCHING.matcher(operator).matches()) {
            return quantify(operator.startsWith("A"), Objects.requireNonNull(LINEAR.get(operator.substring(1))));
        }
        return Objects.requireNonNull(BOOLEAN.getOrDefault(operator, LINEAR.get(operator)));
    }

    private static Connective quantify(boolean all, Connective linear) {
        return Connective.valueOf((all ? "ALL_" : "EXISTS_") + linear.name());
    }

    private void requireLogic(Kind logic, String operator, EObject sign) {
        if (logic != kind) {
            String cause = kind == Kind.INVARIANT
                    ? "INVARSPEC takes a condition without one"
                    : "a formula cannot mix CTL and LTL, and " + claim.getKeyword() + " takes " + kind.name();
            throw new InputException(
                    Spans.file(sign).span(Spans.of(sign).offset(), operator.length()),
                    "mixed-logic",
                    operator + " is an operator of " + logic.name() + ", but " + cause);
        }
    }

    private Temporal until(Quantified quantified) {
        requireLogic(Kind.CTL, quantified.getQuantifier(), quantified);
        if (!(Tree.ofPath(quantified.getInner()) instanceof Tree.Infix infix)
                || !infix.operator().matches("B?U")) {
            throw Problems.error(quantified, "syntax", "the brackets need an until, as in A[p U q]");
        }
        boolean all = quantified.getQuantifier().equals("A");
        Temporal left = formula(infix.left());
        Temporal right = formula(infix.right());
        if (infix.operator().equals("U")) {
            return new Connected(quantify(all, Connective.UNTIL), left, right);
        }
        UnaryOperator<Temporal> step =
                rest -> new Connected(Connective.AND, left, new Connected(quantify(all, Connective.NEXT), rest));
        return unroll(infix.link(), infix.link().getLow(), infix.link().getHigh(), step, Connective.OR, right);
    }

    private Temporal windowed(Prefixed node, Temporal operand) {
        String operator = node.getOperator();
        Connective step = switch (operator) {
            case "G", "F" -> Connective.NEXT;
            case "H" -> Connective.WEAK_YESTERDAY;
            case "O" -> Connective.YESTERDAY;
            default -> quantify(operator.startsWith("A"), Connective.NEXT);
        };
        Connective join = operator.matches(".*[GH]") ? Connective.AND : Connective.OR;
        return unroll(node, node.getLow(), node.getHigh(), rest -> new Connected(step, rest), join, operand);
    }

    /** Joins the formula at each distance in the window, as in X (p | X p) for F[1, 2] p. */
    private static Temporal unroll(
            EObject node, String low, String high, UnaryOperator<Temporal> step, Connective join, Temporal formula) {
        if (new BigInteger(low).compareTo(new BigInteger(high)) > 0) {
            throw Problems.error(node, "range", "the window from " + low + " to " + high + " is empty");
        } else if (new BigInteger(high).compareTo(BigInteger.valueOf(LONGEST_WINDOW)) > 0) {
            throw Problems.error(
                    node, Limits.CODE, "a window ends after at most 200 steps; count longer ones in a variable");
        }
        Temporal rest = formula;
        for (int distance = Integer.parseInt(high) - 1; distance >= 0; distance--) {
            rest = distance < Integer.parseInt(low) ? step.apply(rest) : new Connected(join, formula, step.apply(rest));
        }
        return rest;
    }

    /** What speaks of a transition is known only in the state after it. Inputs that no transition allows do not count. */
    private Temporal proposition(Tree tree) {
        Operand operand = expressions.operand(tree, site.instance());
        Term condition = operand.truth();
        if (kind == Kind.CTL) {
            Reading.STATE.require(operand, "CTL");
        }
        if (condition.has(Term.Trait.NEXT) || kind == Kind.INVARIANT && condition.has(Term.Trait.INPUT)) {
            Temporal met = new Proposition(steps.monitor(condition, site), "(" + tree.text() + ") on the way here");
            return kind == Kind.LTL ? new Connected(Connective.NEXT, met) : met;
        }
        return new Proposition(
                steps.observe(condition, site), tree.text(), premises(tree).toList());
    }

    /** Of the implications that a condition demands. One that reads a transition is left out, since it would need state. */
    private Stream<Proposition> premises(Tree tree) {
        List<Tree> operands = operandsOf(tree);
        if (tree instanceof Tree.Leaf || operatorOf(tree).equals("&")) {
            return operands.stream().flatMap(this::premises);
        } else if (!operatorOf(tree).equals("->")) {
            return Stream.empty();
        }
        Term premise = expressions.operand(operands.get(0), site.instance()).truth();
        Stream<Proposition> own = premise.has(Term.Trait.NEXT) || premise.has(Term.Trait.INPUT)
                ? Stream.empty()
                : Stream.of(new Proposition(
                        steps.observe(premise, site), operands.get(0).text()));
        return Stream.concat(own, premises(operands.get(1)));
    }
}

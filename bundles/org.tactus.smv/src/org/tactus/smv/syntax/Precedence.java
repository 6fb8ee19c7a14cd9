package org.tactus.smv.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.tactus.language.xtext.Spans;
import org.tactus.model.InputException;
import org.tactus.smv.grammar.ast.Chain;
import org.tactus.smv.grammar.ast.Expr;
import org.tactus.smv.grammar.ast.Link;
import org.tactus.smv.grammar.ast.Prefixed;
import org.tactus.smv.kernel.Limits;

/** Groups a chain of operators as NuSMV does, by precedence climbing. */
final class Precedence {
    /** The loosest first. */
    private static final List<List<String>> LEVELS = Stream.of(
                    "BU",
                    "->",
                    "<->",
                    "?",
                    "| xor xnor",
                    "&",
                    "U V S T",
                    "= != < > <= >=",
                    "in",
                    "union",
                    "..",
                    "<< >>",
                    "+ -",
                    "* / mod",
                    "::")
            .map(level -> List.of(level.split(" ")))
            .toList();

    private static final int COMPARISON = levelOf("=");
    private static final Set<String> TO_THE_RIGHT = Set.of("->", "?");
    private static final Set<String> ASSOCIATIVE = Set.of("&", "|", "union");
    private static final Set<String> TIGHT_PREFIXES = Set.of("!", "-", "+");

    private final Expr first;
    private final List<Link> links;
    private final boolean path;
    private int next;
    private int depth;

    Precedence(Expr expression, boolean path) {
        first = expression instanceof Chain chain ? chain.getFirst() : expression;
        links = expression instanceof Chain chain ? chain.getLinks() : List.of();
        this.path = path;
    }

    Tree tree() {
        return climb(first, 0);
    }

    private static int levelOf(String operator) {
        int level = 0;
        while (!LEVELS.get(level).contains(operator)) {
            level++;
        }
        return level;
    }

    private int levelOf(Link link) {
        return path && link.getOperator().equals("U") ? 0 : levelOf(link.getOperator());
    }

    private Tree climb(Expr start, int loosest) {
        int outer = depth;
        Tree left = operand(start);
        while (next < links.size() && levelOf(links.get(next)) >= loosest) {
            if (++depth > Limits.DEEPEST) {
                throw new InputException(
                        Spans.of(links.get(next)), Limits.CODE, "this chains more than 10,000 operators");
            }
            String operator = links.get(next).getOperator();
            int level = levelOf(links.get(next)) + (TO_THE_RIGHT.contains(operator) ? 0 : 1);
            List<Link> run = new ArrayList<>();
            List<Tree> operands = new ArrayList<>(List.of(left));
            do {
                Link link = links.get(next++);
                run.add(link);
                operands.add(climb(link.getOperand(), level));
            } while (ASSOCIATIVE.contains(operator)
                    && next < links.size()
                    && links.get(next).getOperator().equals(operator));
            left = balanced(run, operands);
        }
        depth = outer;
        return left;
    }

    /** Generated models have conjunctions of thousands. */
    private static Tree balanced(List<Link> run, List<Tree> operands) {
        if (run.isEmpty()) {
            return operands.get(0);
        }
        int middle = run.size() / 2;
        return new Tree.Infix(
                run.get(middle),
                balanced(run.subList(0, middle), operands.subList(0, middle + 1)),
                balanced(run.subList(middle + 1, run.size()), operands.subList(middle + 1, operands.size())));
    }

    /** A temporal operator takes in a comparison, but no until and no conjunction. */
    private Tree operand(Expr start) {
        if (!(start instanceof Prefixed prefixed)) {
            return new Tree.Leaf(start);
        }
        Expr operand = prefixed.getOperand();
        return new Tree.Unary(
                prefixed,
                TIGHT_PREFIXES.contains(prefixed.getOperator()) ? operand(operand) : climb(operand, COMPARISON));
    }
}

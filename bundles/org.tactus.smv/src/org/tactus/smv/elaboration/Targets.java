package org.tactus.smv.elaboration;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.tactus.language.xtext.Spans;
import org.tactus.model.InputException;
import org.tactus.smv.elaboration.Hierarchy.Placed;
import org.tactus.smv.elaboration.Meanings.Equation;
import org.tactus.smv.grammar.ast.Assignment;
import org.tactus.smv.grammar.ast.Expr;
import org.tactus.smv.kernel.Cell;
import org.tactus.smv.syntax.Tree;

/** Finds the variables that the assignments write, and refuses two that would write the same. */
final class Targets {
    /** When an assignment applies. */
    enum Time {
        INIT,
        NEXT,
        ALWAYS;

        static Time of(Assignment assignment) {
            return assignment.getKeyword() == null
                    ? ALWAYS
                    : valueOf(assignment.getKeyword().toUpperCase(Locale.ROOT));
        }

        String spell(Cell cell) {
            return this == ALWAYS ? cell.name() : name().toLowerCase(Locale.ROOT) + "(" + cell.name() + ")";
        }
    }

    private final Expressions expressions;
    private final Map<Cell, List<Equation>> equations = new HashMap<>();

    Targets(Expressions expressions) {
        this.expressions = expressions;
    }

    void add(Placed<Assignment> assignment) {
        Expr path = assignment.node().getTarget();
        Names names = expressions.names;
        String name = names.target(path, assignment.instance())
                .filter(found -> names.find(found).isPresent())
                .orElseThrow(() -> names.spell(path, assignment.instance())
                                .flatMap(names::find)
                                .isPresent()
                        ? noVariable(path)
                        : names.unknown(path, assignment.instance()));
        Tree tree = Tree.of(assignment.node().getValue());
        List<Value> once = new ArrayList<>();
        add(name, assignment, tree, () -> {
            if (once.isEmpty()) {
                once.add(expressions.value(tree, assignment.instance()));
            }
            return once.get(0);
        });
    }

    private static InputException noVariable(Expr path) {
        return Problems.error(
                path, "not-assignable", "'" + Spans.text(path) + "' stands for no variable, so it cannot be assigned");
    }

    private void add(String name, Placed<Assignment> assignment, Tree tree, Supplier<Value> value) {
        Entity entity = expressions.names.find(name).orElseThrow();
        if (entity instanceof Entity.Array array) {
            List<String> elements = array.elements(name).toList();
            IntStream.range(0, elements.size())
                    .forEach(i -> add(elements.get(i), assignment, tree, () -> element(value.get(), array, i, tree)));
        } else if (entity instanceof Entity.Variable variable) {
            add(variable.cell(), new Equation(assignment, () -> {
                Operand operand = Expressions.scalar(value.get(), tree);
                operand.requireLike(variable.cell().type());
                return operand;
            }));
        } else {
            throw noVariable(assignment.node().getTarget());
        }
    }

    private static Value element(Value value, Entity.Array array, int index, Tree tree) {
        return Expressions.row(value, array.low(), array.length(), tree)
                .elements()
                .get(index);
    }

    private void add(Cell cell, Equation equation) {
        Assignment node = equation.assignment().node();
        Time time = Time.of(node);
        if (cell.kind() == Cell.Kind.INPUT) {
            throw Problems.error(
                    node.getTarget(),
                    "not-assignable",
                    cell.name() + " is an IVAR, so it cannot be assigned; constrain it with TRANS");
        } else if (cell.kind() == Cell.Kind.FROZEN && time != Time.INIT) {
            throw Problems.error(
                    node.getTarget(),
                    "not-assignable",
                    cell.name() + " is a FROZENVAR, so only init(...) can assign it");
        }
        List<Equation> others = equations.computeIfAbsent(cell, key -> new ArrayList<>());
        others.forEach(other -> refuseClash(cell, other.assignment(), equation.assignment()));
        others.add(equation);
    }

    /** Each process may have a next of its own, as only one of them runs. */
    private static void refuseClash(Cell cell, Placed<Assignment> first, Placed<Assignment> second) {
        Time one = Time.of(first.node());
        Time other = Time.of(second.node());
        boolean apart = one == other
                ? one == Time.NEXT
                        && !first.instance().process().equals(second.instance().process())
                : one != Time.ALWAYS && other != Time.ALWAYS;
        if (!apart) {
            String instance = first.instance().name();
            throw Problems.error(
                    second.node(),
                    "assigned-twice",
                    "%s is assigned twice: line %d assigns %s already%s"
                            .formatted(
                                    cell.name(),
                                    first.site().source().line(),
                                    one.spell(cell),
                                    instance.isEmpty() ? "" : ", in " + instance));
        }
    }

    List<Equation> of(Cell cell, Time time) {
        return equations.getOrDefault(cell, List.of()).stream()
                .filter(equation -> Time.of(equation.assignment().node()) == time)
                .toList();
    }

    /** Whether only other processes assign the variable's next value. */
    boolean isKeptBy(String process, Cell cell) {
        List<Equation> writers = of(cell, Time.NEXT);
        return !writers.isEmpty()
                && writers.stream()
                        .noneMatch(
                                each -> each.assignment().instance().process().equals(process));
    }

    /** Those of the form x := e. */
    Map<Cell, Equation> invariant() {
        Map<Cell, Equation> found = new HashMap<>();
        equations.keySet().forEach(cell -> of(cell, Time.ALWAYS).forEach(equation -> found.put(cell, equation)));
        return found;
    }
}

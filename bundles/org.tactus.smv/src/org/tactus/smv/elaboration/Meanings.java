package org.tactus.smv.elaboration;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.tactus.language.xtext.Spans;
import org.tactus.model.InputException;
import org.tactus.model.Span;
import org.tactus.smv.grammar.ast.Assignment;
import org.tactus.smv.grammar.ast.Expr;
import org.tactus.smv.kernel.Algebra;
import org.tactus.smv.kernel.Cell;
import org.tactus.smv.kernel.Term;
import org.tactus.smv.syntax.Tree;

/**
 * The values of declared names, each worked out when it is first needed. A variable with x := e is treated as a DEFINE unless
 * e is a set, so it takes no room in the state.
 */
final class Meanings {
    /** What an assignment gives to one scalar. The value is worked out when it is asked for. */
    record Equation(Hierarchy.Placed<Assignment> assignment, Supplier<Operand> value) {}

    private final Expressions expressions;
    private final Map<String, Value> known = new HashMap<>();
    private final Map<String, InputException> broken = new HashMap<>();
    private final Set<String> open = new LinkedHashSet<>();
    private final Map<Cell, Equation> equations = new HashMap<>();
    private Optional<Cell> selector = Optional.empty();

    Meanings(Expressions expressions) {
        this.expressions = expressions;
    }

    /** Takes what is known only once all is declared. What was worked out for the types is forgotten. */
    void complete(Optional<Cell> processSelector, Map<Cell, Equation> all) {
        selector = processSelector;
        equations.putAll(all);
        known.clear();
    }

    Value ofUse(String name, Expr use) {
        Entity entity = expressions.names.find(name).orElseThrow();
        if (entity instanceof Entity.Part) {
            throw Problems.error(
                    use, "type", "'" + Spans.text(use) + "' is an instance of a module, but a value is needed here");
        }
        Value value = of(name);
        boolean parameter = entity instanceof Entity.Macro macro && macro.parameter();
        // A truth value or a word cannot be taken for a symbol.
        if (!parameter
                && expressions.names.symbol(use).isPresent()
                && value instanceof Value.Scalar scalar
                && Operand.isEnumerable(scalar.term().type())) {
            throw Problems.error(
                    use,
                    "ambiguous-name",
                    "'" + Spans.text(use) + "' is both a symbol of an enumeration and a name in this module");
        }
        return value;
    }

    Value of(String name) {
        if (broken.containsKey(name)) {
            throw broken.get(name);
        } else if (!known.containsKey(name)) {
            if (!open.add(name)) {
                throw circle(name);
            }
            try {
                known.put(name, derive(name, expressions.names.find(name).orElseThrow()));
            } catch (InputException e) {
                broken.put(name, e);
                throw e;
            } finally {
                open.remove(name);
            }
        }
        return Objects.requireNonNull(known.get(name));
    }

    private InputException circle(String name) {
        Span source = expressions.names.find(name).orElseThrow() instanceof Entity.Variable variable
                ? Objects.requireNonNull(equations.get(variable.cell()))
                        .assignment()
                        .site()
                        .source()
                : expressions.names.sourceOf(name);
        return Schedule.circle(
                source, open.stream().dropWhile(each -> !each.equals(name)).toList());
    }

    private Value derive(String name, Entity entity) {
        if (entity instanceof Entity.Macro macro) {
            return expressions.value(Tree.of(macro.body()), macro.scope());
        } else if (entity instanceof Entity.Array array) {
            return new Value.Row(array.low(), array.elements(name).map(this::of).toList());
        } else if (entity instanceof Entity.Running running) {
            return new Value.Scalar(runs(running.process()));
        } else if (entity instanceof Entity.Variable variable) {
            return new Value.Scalar(read(variable.cell()));
        }
        throw new InputException(
                expressions.names.sourceOf(name),
                "type",
                "'" + name + "' is an instance of a module, and is used as a value");
    }

    private Term read(Cell cell) {
        Equation equation = equations.get(cell);
        if (equation != null) {
            Term value = Reading.STATE.require(equation.value().get(), "an assignment without next");
            if (!value.has(Term.Trait.SET)) {
                return expressions.store(
                        value, cell, equation.assignment().site().source());
            }
        }
        return expressions.algebra.read(cell);
    }

    /** Whether the process takes the step. Without processes, the whole model takes each. */
    Term runs(String process) {
        Algebra algebra = expressions.algebra;
        return selector.map(cell -> expressions.members.equal(algebra.read(cell), algebra.symbol(process)))
                .orElse(algebra.truth(true));
    }
}

package org.tactus.iec.checking;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.tactus.iec.grammar.ast.Bounds;
import org.tactus.iec.grammar.ast.CaseStatement;
import org.tactus.iec.grammar.ast.Expression;
import org.tactus.iec.tree.Action;
import org.tactus.iec.tree.Builtin;
import org.tactus.iec.tree.Code;
import org.tactus.iec.tree.DataType;
import org.tactus.iec.tree.Elementary;
import org.tactus.iec.tree.Enumeration;
import org.tactus.iec.tree.Field;
import org.tactus.iec.tree.Origin;
import org.tactus.iec.tree.Path;
import org.tactus.iec.tree.Value;
import org.tactus.language.xtext.Spans;
import org.tactus.model.InputException;
import org.tactus.model.support.Interval;

/** Checks a CASE. One step works out the selector and goes to the first branch that has its value. */
record Cases(Statements statements) {
    void add(CaseStatement statement) {
        List<Action> actions = statements.actions();
        List<Action.Mark> starts = Stream.generate(Action.Mark::new)
                .limit(statement.getBranches().size())
                .toList();
        Action.Mark end = new Action.Mark();
        Action.Mark otherwise = new Action.Mark();
        statements.step(Spans.of(statement.getSelector()), () -> dispatch(statement, starts, otherwise));
        for (int index = 0; index < starts.size(); index++) {
            actions.add(starts.get(index));
            statements.addAll(statement.getBranches().get(index).getStatements());
            actions.add(Action.Jump.always(end));
        }
        actions.add(otherwise);
        statements.addAll(statement.getOtherwise());
        actions.add(end);
    }

    private List<Action> dispatch(CaseStatement statement, List<Action.Mark> starts, Action.Mark otherwise) {
        List<Action> actions = new ArrayList<>();
        Value selector = selector(statement.getSelector(), actions);
        NavigableMap<BigInteger, BigInteger> taken = new TreeMap<>();
        for (int index = 0; index < starts.size(); index++) {
            for (Bounds label : statement.getBranches().get(index).getLabels()) {
                try {
                    Interval range = range(label, selector.type());
                    warnIfTaken(label, range, taken);
                    actions.add(new Action.Implied(
                            new Action.Jump(isIn(selector, range, Origin.of(label)), true, starts.get(index))));
                } catch (InputException failure) {
                    failure.diagnostics().forEach(statements.problems());
                }
            }
        }
        actions.add(Action.Jump.always(otherwise));
        return actions;
    }

    /** A plain variable is compared itself, so that the analyser learns its value in each branch. */
    private Value selector(Expression expression, List<Action> actions) {
        Operand operand = statements.operand(expression);
        DataType type = operand.type();
        Value value = type instanceof Enumeration || type == Elementary.BOOL
                ? operand.value()
                : operand.number().value();
        if (type instanceof DataType.Untyped) {
            value = operand.as(Elementary.LINT);
        } else if (value instanceof Value.Read read && isFixed(read.path())) {
            return value;
        }
        Origin origin = Origin.of(expression);
        Field held = Field.of("@selector", origin.source(), Field.Kind.INTERMEDIATE, value.type());
        actions.add(new Action.Store(new Path.Whole(held), value, origin));
        return new Value.Read(held);
    }

    private static boolean isFixed(Path path) {
        return path instanceof Path.Whole || path instanceof Path.Member member && isFixed(member.owner());
    }

    private Interval range(Bounds label, DataType type) {
        BigInteger lower = number(label.getLower(), type);
        Interval range = new Interval(lower, label.getUpper() == null ? lower : number(label.getUpper(), type));
        if (range.size().signum() <= 0) {
            throw Code.CASE_LABEL.at(label, "the range %s is empty", range);
        }
        return range;
    }

    /** As on CODESYS, an integer's label may be a value of an enumeration, and the other way round. */
    private BigInteger number(Expression expression, DataType type) {
        Operand label = statements.operand(expression);
        boolean alike = label.type() instanceof DataType.OpenEnumerator
                || label.type() instanceof Enumeration && type instanceof Enumeration
                || type == Elementary.BOOL;
        if (alike) {
            return Initializers.constant(label.with(label.as(type)));
        }
        BigInteger number = Initializers.constant(label.type() instanceof Enumeration ? label : label.number());
        Interval values = type instanceof Enumeration enumeration ? enumeration.range() : Conversions.range(type);
        if (!values.contains(number)) {
            throw Code.OUT_OF_RANGE.at(expression, "%s does not fit %s (%s)", number, type.name(), values);
        }
        return number;
    }

    /** The map has the disjoint ranges so far, from each lower end to its upper. */
    private void warnIfTaken(Bounds label, Interval range, NavigableMap<BigInteger, BigInteger> taken) {
        Map.Entry<BigInteger, BigInteger> below = taken.floorEntry(range.upper());
        if (below != null && below.getValue().compareTo(range.lower()) >= 0) {
            statements
                    .problems()
                    .accept(Code.CASE_LABEL.warning(
                            Spans.of(label),
                            "an earlier label has the value %s too, and wins",
                            below.getKey().max(range.lower())));
        } else {
            taken.put(range.lower(), range.upper());
        }
    }

    private static Value isIn(Value selector, Interval range, Origin origin) {
        Value lower = new Value.Constant(selector.type(), range.lower());
        if (range.isSingle()) {
            return new Value.Applied(Builtin.EQ, Elementary.BOOL, List.of(selector, lower), origin);
        }
        Value upper = new Value.Constant(selector.type(), range.upper());
        return new Value.Applied(Builtin.LE, Elementary.BOOL, List.of(lower, selector, upper), origin);
    }
}

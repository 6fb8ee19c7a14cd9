package org.tactus.iec.checking;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.tactus.iec.tree.Action;
import org.tactus.iec.tree.Builtin;
import org.tactus.iec.tree.Call;
import org.tactus.iec.tree.Code;
import org.tactus.iec.tree.Constants;
import org.tactus.iec.tree.DataType;
import org.tactus.iec.tree.Elementary;
import org.tactus.iec.tree.Field;
import org.tactus.iec.tree.Origin;
import org.tactus.iec.tree.Path;
import org.tactus.iec.tree.Value;
import org.tactus.model.support.Interval;

/** The arguments EN and ENO of one call, and the others. */
record ExecutionControl(Optional<Actual> en, Optional<Actual> eno, List<Actual> others) {
    /** A callee that declares one of the names has an ordinary parameter there. */
    static ExecutionControl among(List<Actual> actuals, Predicate<String> declared) {
        List<Actual> others = new ArrayList<>(actuals);
        Optional<Actual> en = declared.test("EN") ? Optional.empty() : remove("EN", false, others);
        Optional<Actual> eno = declared.test("ENO") ? Optional.empty() : remove("ENO", true, others);
        return new ExecutionControl(en, eno, others);
    }

    private static Optional<Actual> remove(String key, boolean output, List<Actual> actuals) {
        List<Actual> found = actuals.stream()
                .filter(actual -> actual.name().map(Project::key).equals(Optional.of(key)))
                .toList();
        if (found.size() > 1) {
            throw Code.ARGUMENTS.at(found.get(1).node(), "%s is given twice", key);
        } else if (found.size() == 1 && found.get(0).output() != output) {
            throw Code.ARGUMENTS.at(
                    found.get(0).node(),
                    output ? "ENO is an output, so it takes =>" : "EN is an input, so it takes :=");
        }
        actuals.removeAll(found);
        return found.stream().findFirst();
    }

    /** For a unit with this ENO. */
    Optional<Call.Enabling> enabling(Field flag) {
        if (en.isEmpty() && eno.isEmpty()) {
            return Optional.empty();
        }
        Value condition = en.map(actual -> actual.operand().as(Elementary.BOOL)).orElse(Value.TRUE);
        return Optional.of(new Call.Enabling(
                condition,
                flag,
                eno.map(actual -> actual.receive(new Path.Whole(flag), flag)).stream()
                        .toList()));
    }

    /** The call of a standard function, which gives its type's default if it is not enabled. */
    Value around(Value applied, String function, List<Operand> operands, Origin origin) {
        Field flag = Field.of("ENO", origin.source(), Field.Kind.INTERMEDIATE, Elementary.BOOL);
        Optional<Call.Enabling> enabling = enabling(flag);
        if (enabling.isEmpty()) {
            return applied;
        }
        DataType type = applied.type() instanceof DataType.Untyped untyped
                ? new DataType.Untyped(untyped.range().hull(Interval.of(BigInteger.ZERO)))
                : applied.type();
        if (!type.isScalar() || type instanceof DataType.OpenEnumerator) {
            throw Code.UNSUPPORTED.at(
                    origin.source(), "EN and ENO are not supported where %s gives %s", function, type.name());
        }
        Path result = new Path.Whole(Field.of("@result", origin.source(), Field.Kind.INTERMEDIATE, type));
        Action.Mark end = new Action.Mark();
        List<Action> actions = new ArrayList<>(List.of(
                new Action.Store(new Path.Whole(flag), enabling.get().condition(), origin),
                new Action.Store(result, new Value.Constant(type, Constants.defaultOf(type)), origin),
                new Action.Implied(new Action.Jump(new Value.Read(flag), false, end)),
                operands.get(0).with(applied).storeIn(result, origin)));
        if (eno.isPresent()) {
            succeeds(function, operands, origin)
                    .ifPresent(value -> actions.add(new Action.Store(new Path.Whole(flag), value, origin)));
        }
        actions.add(end);
        actions.addAll(enabling.get().reports());
        return new Value.Computed(actions, new Value.Read(result));
    }

    /** ENO is FALSE after a division by zero, and after a selector out of range. */
    private static Optional<Value> succeeds(String function, List<Operand> operands, Origin origin) {
        boolean divides = function.startsWith("DIV");
        if (!divides && !function.equals("MUX")) {
            return Optional.empty();
        }
        Operand risky = operands.get(divides ? 1 : 0);
        if (risky.value().hasEffects()) {
            throw Code.UNSUPPORTED.at(
                    risky.node(), "a call here is not supported together with ENO; store its result first");
        }
        Operand zero = risky.with(Value.Constant.untyped(BigInteger.ZERO));
        Operand last = risky.with(Value.Constant.untyped(BigInteger.valueOf(operands.size() - 2)));
        Operators operators = new Operators(origin);
        return Optional.of(
                divides
                        ? operators.apply(Builtin.NE, List.of(risky, zero))
                        : operators.apply(Builtin.LE, List.of(zero, risky, last)));
    }
}

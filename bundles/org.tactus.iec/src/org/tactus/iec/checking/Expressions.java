package org.tactus.iec.checking;

import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.tactus.iec.grammar.ast.AstPackage;
import org.tactus.iec.grammar.ast.Binary;
import org.tactus.iec.grammar.ast.Computation;
import org.tactus.iec.grammar.ast.Expression;
import org.tactus.iec.grammar.ast.FunctionCall;
import org.tactus.iec.grammar.ast.Literal;
import org.tactus.iec.grammar.ast.MemberAccess;
import org.tactus.iec.grammar.ast.Name;
import org.tactus.iec.grammar.ast.NameUse;
import org.tactus.iec.grammar.ast.Unary;
import org.tactus.iec.tree.Action;
import org.tactus.iec.tree.Builtin;
import org.tactus.iec.tree.Code;
import org.tactus.iec.tree.DataType;
import org.tactus.iec.tree.Elementary;
import org.tactus.iec.tree.Enumeration;
import org.tactus.iec.tree.Field;
import org.tactus.iec.tree.Members;
import org.tactus.iec.tree.Origin;
import org.tactus.iec.tree.Path;
import org.tactus.iec.tree.Value;
import org.tactus.language.xtext.Spans;

/** Types expressions, which are also the operands of IL. */
record Expressions(Scope scope) {
    private static final Map<String, Builtin> SIGNS = Map.ofEntries(
            Map.entry("+", Builtin.ADD),
            Map.entry("-", Builtin.SUB),
            Map.entry("*", Builtin.MUL),
            Map.entry("/", Builtin.DIV),
            Map.entry("MOD", Builtin.MOD),
            Map.entry("&", Builtin.AND),
            Map.entry("AND", Builtin.AND),
            Map.entry("OR", Builtin.OR),
            Map.entry("XOR", Builtin.XOR),
            Map.entry("=", Builtin.EQ),
            Map.entry("<>", Builtin.NE),
            Map.entry("<", Builtin.LT),
            Map.entry("<=", Builtin.LE),
            Map.entry(">", Builtin.GT),
            Map.entry(">=", Builtin.GE));

    Operand operand(Expression expression) {
        scope.project().depth.enter(1, expression);
        try {
            return new Operand(value(expression), expression, false);
        } finally {
            scope.project().depth.leave(1);
        }
    }

    private Value value(Expression expression) {
        if (expression instanceof Literal literal) {
            return new LiteralValues(scope).of(literal);
        } else if (expression instanceof Binary binary) {
            return binary(binary, List.of(operand(binary.getLeft()), operand(binary.getRight())));
        } else if (expression instanceof Unary unary) {
            return unary(unary, operand(unary.getOperand()));
        } else if (expression instanceof FunctionCall call) {
            Calls calls = new Calls(scope);
            return calls.value(call.getFunction(), () -> calls.actuals(call.getArguments()), Origin.of(call));
        } else if (expression instanceof Computation computation) {
            return Instructions.computed(scope, computation);
        }
        Optional<Value> enumerator = enumerator(expression);
        return enumerator.isPresent() ? enumerator.get() : read(expression);
    }

    private Value binary(Binary binary, List<Operand> operands) {
        Origin origin = new Origin(
                Spans.of(binary, AstPackage.Literals.BINARY__OPERATOR),
                Origin.of(binary).text());
        String sign = Members.key(binary.getOperator());
        return switch (sign) {
            case "AND_THEN", "OR_ELSE" -> shortCircuit(operands, sign.equals("OR_ELSE"), origin);
            case "+" ->
                new Operators(origin)
                        .apply(Builtin.ADD, operands.stream().map(this::counted).toList());
            case "**" -> new Operators(origin).apply(Builtin.EXPT, operands);
            default -> new Operators(origin).apply(Objects.requireNonNull(SIGNS.get(sign)), operands);
        };
    }

    /** A sum of truth values counts those that are TRUE. */
    private Operand counted(Operand operand) {
        if (operand.type() != Elementary.BOOL) {
            return operand;
        }
        Origin origin = Origin.of(operand.node());
        if (operand.node().eContainer() instanceof Binary sum
                && (sum.getLeft() == operand.node() || !(sum.getLeft() instanceof Binary))) {
            scope.project()
                    .problems
                    .add(Code.NONSTANDARD.warning(
                            Spans.of(sum.getLeft()),
                            "the standard does not add BOOL values; Tactus counts TRUE as 1, as BOOL_TO_INT does"));
        }
        return operand.with(new Operators(origin)
                .apply(
                        Builtin.SEL,
                        List.of(
                                operand,
                                operand.with(Value.Constant.untyped(BigInteger.ZERO)),
                                operand.with(Value.Constant.untyped(BigInteger.ONE)))));
    }

    /** The second operand, with its faults, is worked out only if the first does not have the deciding value. */
    private static Value shortCircuit(List<Operand> operands, boolean deciding, Origin origin) {
        Path result = new Path.Whole(Field.of("@result", origin.source(), Field.Kind.INTERMEDIATE, Elementary.BOOL));
        Action.Mark end = new Action.Mark();
        return new Value.Computed(
                List.of(
                        operands.get(0).storeIn(result, origin),
                        new Action.Implied(new Action.Jump(new Value.Read(result), deciding, end)),
                        operands.get(1).storeIn(result, origin),
                        end),
                new Value.Read(result));
    }

    private Value read(Expression expression) {
        Path path = new Paths(scope).of(expression);
        Project project = scope.project();
        if (expression instanceof NameUse use
                && project.enumerators
                        .getOrDefault(Project.key(use.getName()), Map.of())
                        .containsKey(path.type())) {
            project.problems.add(Code.HIDES_VALUE.warning(
                    Spans.of(use),
                    "this is the variable %1$s; for the value of that name, write %2$s#%1$s",
                    path.text(),
                    path.type().name()));
        }
        return new Value.Read(path);
    }

    private static Value unary(Unary unary, Operand operand) {
        Operators operators = new Operators(Origin.of(unary));
        if (unary.getOperator().equalsIgnoreCase("NOT")) {
            return operators.apply(Builtin.NOT, List.of(operand));
        }
        if (operand.type().isReal()) {
            return unary.getOperator().equals("-")
                    ? new RealOperators(Origin.of(unary)).negated(operand)
                    : operand.value();
        }
        boolean time = TimeOperators.isDuration(operand.type());
        Value zero =
                time ? new Value.Constant(operand.type(), BigInteger.ZERO) : Value.Constant.untyped(BigInteger.ZERO);
        return operators.apply(
                unary.getOperator().equals("-") ? Builtin.SUB : Builtin.ADD,
                List.of(operand.with(zero), time ? operand : operand.number()));
    }

    /** {@code Red} or {@code Colour.Red}, unless a variable has that name. */
    private Optional<Value> enumerator(Expression expression) {
        Project project = scope.project();
        if (expression instanceof NameUse use && !scope.hasVariable(use.getName())) {
            String name = use.getName().getText();
            Map<Enumeration, Name> owners = project.enumerators.getOrDefault(Members.key(name), Map.of());
            return owners.entrySet().stream().findFirst().map(owner -> {
                project.links.put(use.getName(), Spans.of(owner.getValue()));
                return owners.size() == 1
                        ? new LiteralValues(scope).enumerator(owner.getKey(), use, name)
                        : new Value.Constant(new DataType.OpenEnumerator(name), BigInteger.ZERO);
            });
        } else if (expression instanceof MemberAccess access
                && access.getOwner() instanceof NameUse owner
                && !scope.hasVariable(owner.getName())) {
            Deferred<Project.Declared> declared = project.types.get(Project.key(owner.getName()));
            if (declared != null && Types.modelled(declared.get(owner).type()) instanceof Enumeration type) {
                project.links.put(owner.getName(), Spans.of(declared.name()));
                Name member = access.getMember();
                return Optional.of(new LiteralValues(scope).enumerator(type, member, member.getText()));
            }
        }
        return Optional.empty();
    }
}

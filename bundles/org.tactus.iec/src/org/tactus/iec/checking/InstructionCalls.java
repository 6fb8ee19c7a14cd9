package org.tactus.iec.checking;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.tactus.iec.grammar.ast.Expression;
import org.tactus.iec.grammar.ast.Name;
import org.tactus.iec.grammar.ast.NameUse;
import org.tactus.iec.grammar.ast.Operation;
import org.tactus.iec.tree.Action;
import org.tactus.iec.tree.Code;
import org.tactus.iec.tree.Elementary;
import org.tactus.iec.tree.Origin;
import org.tactus.iec.tree.Routine;

/** The forms that a call takes in IL, for one instruction. */
record InstructionCalls(Scope scope, Sequence sequence, Operation operation, Origin origin) {
    /** The name of a function as the operator. */
    void function() {
        Name name = operation.getOperator();
        boolean takesNone = scope.function(name)
                .filter(callee -> callee.parameters().isEmpty())
                .isPresent();
        function(name, () -> takesNone && operation.getOperands().isEmpty() ? bracketed() : actuals());
    }

    void standard(StandardFunction function) {
        sequence.load(new Calls(scope).standard(function, operation.getOperator(), actuals(), origin), origin);
    }

    private void function(Name name, Supplier<List<Actual>> actuals) {
        Calls calls = new Calls(scope);
        Optional<Routine> typeless =
                scope.function(name).filter(callee -> callee.result().isEmpty());
        if (typeless.isPresent()) {
            sequence.add(new Action.Invoke(calls.bind(typeless.get(), Optional.empty(), actuals.get(), origin)));
            sequence.lose(name.getText() + " has no type, so it leaves none");
        } else {
            sequence.load(calls.value(name, actuals, origin), origin);
        }
    }

    /** Arguments in brackets are complete. Without brackets, the current result is the first. */
    private List<Actual> actuals() {
        if (operation.getArguments() != null) {
            if (!operation.getOperands().isEmpty()) {
                throw Code.OPERAND.at(operation, "a call has either operands or arguments in brackets, not both");
            }
            return bracketed();
        }
        List<Actual> actuals = new ArrayList<>();
        for (Expression operand : operation.getOperands()) {
            actuals.add(Actual.positional(new Expressions(scope).operand(operand)));
        }
        actuals.add(0, Actual.positional(sequence.read(operation.getOperator())));
        return actuals;
    }

    private List<Actual> bracketed() {
        return new Calls(scope).actuals(operation.getArguments());
    }

    /** CAL, CALC or CALCN. A call that is skipped assigns no argument. */
    void call(Mnemonic mnemonic) {
        Name operator = operation.getOperator();
        if (operation.getOperands().size() != 1) {
            throw Code.OPERAND.at(
                    operation, "%s takes one instance, and its arguments in brackets", operator.getText());
        }
        Expression callee = operation.getOperands().get(0);
        Action.Mark end = new Action.Mark();
        if (mnemonic.conditional()) {
            sequence.add(new Action.Jump(sequence.read(operator).as(Elementary.BOOL), mnemonic.negated(), end));
        }
        if (callee instanceof NameUse use && new Calls(scope).namesFunction(use.getName())) {
            Current before = sequence.current();
            function(use.getName(), this::bracketed);
            if (mnemonic.conditional() && !sequence.current().equals(before)) {
                sequence.lose("its type depends on whether " + use.getName().getText() + " was called");
            }
        } else {
            sequence.add(new Action.Invoke(new Calls(scope).block(callee, this::bracketed, origin)));
            sequence.afterCall();
        }
        sequence.add(end);
    }

    /** An operator such as IN or CLK. */
    void input(Expression instance) {
        Name operator = operation.getOperator();
        Supplier<List<Actual>> actuals =
                () -> List.of(new Actual(Optional.of(operator), false, false, sequence.read(operator)));
        sequence.add(new Action.Invoke(new Calls(scope).block(instance, actuals, origin)));
        sequence.afterCall();
    }
}

package org.tactus.iec.checking;

import java.math.BigInteger;
import java.util.Optional;
import java.util.function.Consumer;
import org.tactus.iec.grammar.ast.TaskDeclaration;
import org.tactus.iec.tree.Code;
import org.tactus.iec.tree.Constants;
import org.tactus.iec.tree.Elementary;
import org.tactus.iec.tree.Value;
import org.tactus.model.Diagnostic;
import org.tactus.model.InputException;

/** The arguments of a task. */
record TaskSettings(Optional<Integer> priority, Optional<Integer> interval, Optional<Value> event) {
    /** Those of the background, where the programs without a task run. */
    static final TaskSettings NONE = new TaskSettings(Optional.empty(), Optional.empty(), Optional.empty());

    static TaskSettings of(TaskDeclaration task, Scope scope, Consumer<Diagnostic> problems) {
        Optional<Integer> priority = Optional.empty();
        Optional<Integer> interval = Optional.empty();
        Optional<Value> event = Optional.empty();
        try {
            for (Actual actual : new Calls(scope).actuals(task.getArguments())) {
                Operand operand = actual.operand();
                switch (actual.name()
                        .filter(name -> !actual.output())
                        .map(Project::key)
                        .orElse("")) {
                    case "PRIORITY" -> priority = Optional.of(priority(operand));
                    case "INTERVAL" -> interval = interval(operand);
                    case "SINGLE" -> event = Optional.of(operand.value()).filter(value -> !value.equals(Value.FALSE));
                    default ->
                        throw Code.ARGUMENTS.at(actual.node(), "a task takes INTERVAL, PRIORITY and SINGLE, by name");
                }
            }
        } catch (InputException failure) {
            failure.diagnostics().forEach(problems);
        }
        return new TaskSettings(priority, interval, event);
    }

    /** The time from each release to the next, if it is fixed. */
    Optional<Integer> period() {
        return interval.filter(any -> event.isEmpty());
    }

    private static int priority(Operand operand) {
        BigInteger priority = Initializers.constant(operand.number());
        if (priority.signum() < 0 || priority.bitLength() > Short.SIZE) {
            throw Code.OUT_OF_RANGE.at(operand.node(), "a priority is from 0, the most urgent, to 65535");
        }
        return priority.intValue();
    }

    /** With an interval of 0, or one that the program can change, a cycle may take any time. */
    private static Optional<Integer> interval(Operand operand) {
        return Constants.of(operand.as(Elementary.TIME))
                .filter(time -> time.signum() > 0)
                .map(BigInteger::intValueExact);
    }
}

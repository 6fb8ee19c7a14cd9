package org.tactus.iec.checking;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;
import org.tactus.iec.grammar.ast.Argument;
import org.tactus.iec.grammar.ast.ArgumentList;
import org.tactus.iec.grammar.ast.Expression;
import org.tactus.iec.grammar.ast.Name;
import org.tactus.iec.grammar.ast.NameUse;
import org.tactus.iec.grammar.ast.Operation;
import org.tactus.iec.tree.Call;
import org.tactus.iec.tree.Code;
import org.tactus.iec.tree.DataType;
import org.tactus.iec.tree.Field;
import org.tactus.iec.tree.Members;
import org.tactus.iec.tree.Origin;
import org.tactus.iec.tree.Path;
import org.tactus.iec.tree.Routine;
import org.tactus.iec.tree.Value;
import org.tactus.model.InputException;

/** Matches the arguments of calls to parameters. */
record Calls(Scope scope) {
    List<Actual> actuals(@Nullable ArgumentList list) {
        List<Actual> actuals = new ArrayList<>();
        for (Argument argument : list == null ? List.<Argument>of() : list.getArguments()) {
            if (argument.getValue() != null) {
                Operand operand = new Expressions(scope).operand(argument.getValue());
                actuals.add(new Actual(
                        Optional.ofNullable(argument.getName()), argument.isOutput(), argument.isNegated(), operand));
            }
        }
        return actuals;
    }

    /** For a place where an instance could stand too, and wins. */
    boolean namesFunction(Name name) {
        String key = Project.key(name);
        if (scope.variable(name)
                .or(() -> scope.program(name))
                .filter(field -> field.type().holdsInstance())
                .isPresent()) {
            return false;
        }
        return scope.function(name).isPresent()
                || StandardFunction.named(key).isPresent()
                || StandardFunction.isUnmodelled(key);
    }

    /** The arguments are asked for only once the function is known, so that a wrong name is reported first. */
    Value value(Name name, Supplier<List<Actual>> actuals, Origin origin) {
        Optional<Routine> function = scope.function(name);
        if (function.isEmpty()) {
            StandardFunction standard =
                    StandardFunction.named(Project.key(name)).orElseThrow(() -> unknown(name));
            if (!scope.standard()) {
                scope.project().missing.add(Project.key(name));
            }
            return standard(standard, name, actuals.get(), origin);
        }
        Field result = function.get()
                .result()
                .orElseThrow(() -> Code.TYPE_MISMATCH.at(name, "%s has no type, so it gives no value", name.getText()));
        Call call = bind(function.get(), Optional.empty(), actuals.get(), origin);
        return new Value.Result(call, Types.modelled(result.type()).base());
    }

    private InputException unknown(Name name) {
        Project project = scope.project();
        if (StandardFunction.isUnmodelled(Project.key(name))) {
            project.missing.add(Project.key(name));
            return Code.UNSUPPORTED.at(
                    name,
                    "the function %s is not supported, as Tactus models no addresses in memory and no absolute time",
                    Project.key(name));
        } else if (scope.hasVariable(name)) {
            return Code.UNKNOWN_FUNCTION.at(name, "%s is a variable, not an operator or a function", name.getText());
        }
        boolean instruction = name.eContainer() instanceof Operation;
        return project.absent(
                Code.UNKNOWN_FUNCTION,
                name,
                instruction ? "there is no operator or function named %s" : "there is no function named %s",
                () -> Stream.concat(instruction ? Mnemonic.names() : Stream.empty(), functionNames(project)));
    }

    static Stream<String> functionNames(Project project) {
        return Stream.concat(project.unitNames(Routine.Kind.FUNCTION), StandardFunction.names());
    }

    Value standard(StandardFunction function, Name name, List<Actual> all, Origin origin) {
        ExecutionControl control = ExecutionControl.among(all, word -> false);
        List<Actual> actuals = control.others();
        List<String> parameters = function.parameters(actuals.size());
        Map<String, Actual> given = match(name.getText(), parameters, List.of(), actuals, origin);
        List<Operand> operands = new ArrayList<>();
        for (String parameter : parameters) {
            Actual actual = given.get(parameter);
            if (actual == null) {
                throw Code.ARGUMENTS.at(origin.source(), "%s needs the argument %s", name.getText(), parameter);
            }
            operands.add(actual.operand());
        }
        return control.around(function.apply(operands, origin), Project.key(name), operands, origin);
    }

    Call block(Expression instance, Supplier<List<Actual>> actuals, Origin origin) {
        Path path = new Paths(scope).of(instance);
        if (!(path.type() instanceof Routine block)) {
            throw Code.TYPE_MISMATCH.at(
                    instance,
                    "%s is %s, not an instance of a function block",
                    path.text(),
                    path.type().name());
        }
        if (instance instanceof NameUse use && block.kind() == Routine.Kind.PROGRAM) {
            scope.project().unit(block.name()).orElseThrow().use(use.getName());
        }
        return bind(block, Optional.of(Paths.writable(path, instance)), actuals.get(), origin);
    }

    Call bind(Routine callee, Optional<Path> instance, List<Actual> all, Origin origin) {
        ExecutionControl control =
                ExecutionControl.among(all, word -> callee.members().find(word).isPresent());
        List<Actual> actuals = control.others();
        List<String> parameters = callee.parameters().stream().map(Field::name).toList();
        List<String> outputs = callee.members().all().stream()
                .filter(field -> field.kind() == Field.Kind.OUTPUT)
                .map(Field::name)
                .toList();
        Map<String, Actual> given =
                complete(callee, actuals).orElseGet(() -> match(callee.name(), parameters, outputs, actuals, origin));
        Call call = new Call(
                callee,
                instance,
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>(),
                control.enabling(scope.project().enableOutput(callee)),
                origin.source());
        for (Map.Entry<String, Actual> entry : given.entrySet()) {
            pass(entry.getValue(), callee.members().find(entry.getKey()).orElseThrow(), call);
        }
        for (Field parameter : callee.parameters()) {
            if (parameter.kind() == Field.Kind.IN_OUT && !given.containsKey(Members.key(parameter.name()))) {
                throw Code.ARGUMENTS.at(
                        origin.source(), "each call of %s must give the in-out %s", callee.name(), parameter.name());
            }
        }
        return call;
    }

    /** A call without names may list the outputs too, each where it is declared. */
    private static Optional<Map<String, Actual>> complete(Routine callee, List<Actual> actuals) {
        List<Field> all = callee.members().all().stream()
                .filter(field -> field.isParameter()
                        || field.kind() == Field.Kind.OUTPUT && !callee.result().equals(Optional.of(field)))
                .toList();
        if (actuals.size() != all.size()
                || actuals.stream().anyMatch(actual -> actual.name().isPresent())) {
            return Optional.empty();
        }
        Map<String, Actual> given = new LinkedHashMap<>();
        all.forEach(field -> given.put(Members.key(field.name()), actuals.get(given.size())));
        return Optional.of(given);
    }

    private void pass(Actual actual, Field parameter, Call call) {
        Operand operand = actual.operand();
        Origin origin = Origin.of(operand.node());
        DataType type = Types.modelled(parameter.type());
        actual.name().ifPresent(name -> scope.project().links.put(name, parameter.source()));
        if (parameter.kind() == Field.Kind.INPUT) {
            call.inputs().add(new Call.Input(parameter, operand.as(type), origin));
            return;
        }
        if (parameter.kind() == Field.Kind.IN_OUT) {
            Path variable = actual.variable(parameter);
            if (variable instanceof Path.Bit || !variable.type().sameAs(type)) {
                throw Code.TYPE_MISMATCH.at(
                        operand.node(),
                        "the in-out %s needs a variable of exactly the type %s, and %s is %s",
                        parameter.name(),
                        type.name(),
                        operand,
                        variable instanceof Path.Bit
                                ? "a single bit"
                                : variable.type().name());
            }
            call.inOuts().add(new Call.InOut(parameter, variable));
        } else {
            call.outputs().add(actual.receive(new Path.Returned(parameter), parameter));
        }
    }

    /** The arguments in the order of the source, by the keys of their parameters. */
    private Map<String, Actual> match(
            String callee, List<String> parameters, List<String> outputs, List<Actual> actuals, Origin origin) {
        List<Actual> inputs =
                actuals.stream().filter(actual -> !actual.output()).toList();
        boolean positional = !inputs.isEmpty() && inputs.get(0).name().isEmpty();
        for (Actual input : inputs) {
            if (input.name().isEmpty() != positional) {
                throw Code.ARGUMENTS.at(input.node(), "either all the arguments of a call have names, or none has");
            }
        }
        if (positional && inputs.size() != parameters.size()) {
            throw Code.ARGUMENTS.at(
                    origin.source(),
                    "%s takes %s, but gets %d%s",
                    callee,
                    parameters.isEmpty()
                            ? "no arguments"
                            : parameters.size() + " (" + String.join(", ", parameters) + ")",
                    inputs.size(),
                    inputs.get(0).operand().current() ? ", counting the current result" : "");
        }
        Set<String> inputKeys = parameters.stream().map(Members::key).collect(Collectors.toSet());
        Set<String> outputKeys = outputs.stream().map(Members::key).collect(Collectors.toSet());
        Iterator<String> inOrder = parameters.iterator();
        Map<String, Actual> given = new LinkedHashMap<>();
        for (Actual actual : actuals) {
            String name = actual.name().map(Name::getText).orElseGet(inOrder::next);
            if (!(actual.output() ? outputKeys : inputKeys).contains(Members.key(name))) {
                throw noParameter(callee, actual, name, parameters, outputs);
            } else if (given.put(Members.key(name), actual) != null) {
                throw Code.ARGUMENTS.at(actual.node(), "%s is given twice", name);
            }
        }
        return given;
    }

    private InputException noParameter(
            String callee, Actual actual, String name, List<String> parameters, List<String> outputs) {
        List<String> known = actual.output() ? outputs : parameters;
        if ((actual.output() ? parameters : outputs).stream().anyMatch(name::equalsIgnoreCase)) {
            String advice = actual.output() ? "an input, so it takes :=" : "an output, so it takes =>";
            return Code.ARGUMENTS.at(actual.node(), "%s is %s", name, advice);
        }
        String hint = scope.project().suggestions.hint(name, known::stream);
        if (hint.isEmpty() && !known.isEmpty() && known.size() <= 8) {
            hint = "; it has " + String.join(", ", known);
        }
        return Code.ARGUMENTS.at(
                actual.node(), "%s has no %s %s%s", callee, actual.output() ? "output" : "input", name, hint);
    }
}

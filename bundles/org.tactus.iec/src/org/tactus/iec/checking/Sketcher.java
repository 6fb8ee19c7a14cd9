package org.tactus.iec.checking;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.xtext.EcoreUtil2;
import org.tactus.iec.grammar.ast.Argument;
import org.tactus.iec.grammar.ast.ArgumentList;
import org.tactus.iec.grammar.ast.Binary;
import org.tactus.iec.grammar.ast.CaseStatement;
import org.tactus.iec.grammar.ast.Expression;
import org.tactus.iec.grammar.ast.FunctionCall;
import org.tactus.iec.grammar.ast.MemberAccess;
import org.tactus.iec.grammar.ast.Name;
import org.tactus.iec.grammar.ast.NameUse;
import org.tactus.iec.grammar.ast.NamedSpec;
import org.tactus.iec.grammar.ast.Operation;
import org.tactus.iec.grammar.ast.SimpleStatement;
import org.tactus.iec.grammar.ast.Source;
import org.tactus.iec.grammar.ast.Subscript;
import org.tactus.iec.grammar.ast.Unary;
import org.tactus.iec.tree.DataType;
import org.tactus.iec.tree.Elementary;
import org.tactus.iec.tree.Members;
import org.tactus.iec.tree.Routine;
import org.tactus.model.InputException;
import org.tactus.model.SourceFile;

/** Sketches the unknown units that no file declares, from what one body does with them. Everything else has been checked. */
record Sketcher(Scope scope, Map<String, Sketch> sketches) {
    static List<SourceFile> declarations(Project project, List<Source> sources) {
        Map<String, Sketch> sketches = new LinkedHashMap<>();
        for (Source source : sources) {
            for (Name name : EcoreUtil2.getAllContentsOfType(source, Name.class)) {
                String key = Project.key(name);
                if (project.unknown.contains(key)
                        && namesUnit(name)
                        && !project.declares(key)
                        && Types.standard(key).isEmpty()) {
                    sketches.putIfAbsent(key, new Sketch(name));
                }
            }
        }
        for (Definition user : List.copyOf(project.definitions)) {
            if (!user.isStandard() && !user.isUnknown() && !sketches.isEmpty()) {
                user.syntax()
                        .eAllContents()
                        .forEachRemaining(new Sketcher(user.variables().scope(), sketches)::visit);
            }
        }
        return sketches.values().stream().map(Sketch::declaration).toList();
    }

    /** As a type or as a function. An instance that is named like its type is declared before it is called. */
    private static boolean namesUnit(Name name) {
        EObject owner = name.eContainer();
        return owner instanceof NamedSpec
                || owner instanceof FunctionCall
                || owner instanceof Operation
                || owner.eContainer() instanceof SimpleStatement statement
                        && statement.getTarget() == owner
                        && statement.getArguments() != null;
    }

    private void visit(EObject node) {
        if (node instanceof MemberAccess access) {
            boolean written = node.eContainer() instanceof SimpleStatement statement && statement.getTarget() == node
                    || node.eContainer() instanceof Operation operation
                            && Project.key(operation.getOperator()).matches("STN?|S|R");
            blockOf(access.getOwner())
                    .ifPresent(block -> block.add(access.getMember().getText(), written, expected(access)));
        } else if (node instanceof FunctionCall call) {
            function(call.getFunction()).ifPresent(function -> {
                function.addResult(expected(call));
                arguments(function, call.getArguments());
            });
        } else if (node instanceof SimpleStatement call) {
            blockOf(call.getTarget())
                    .or(() -> call.getTarget() instanceof NameUse use ? function(use.getName()) : Optional.empty())
                    .ifPresent(callee -> arguments(callee, call.getArguments()));
        } else if (node instanceof Operation operation) {
            instruction(operation);
        }
    }

    private void instruction(Operation operation) {
        List<Expression> operands = operation.getOperands();
        operands.stream()
                .limit(1)
                .flatMap(operand -> blockOf(operand).stream())
                .forEach(block -> arguments(block, operation.getArguments()));
        function(operation.getOperator()).ifPresent(function -> {
            function.addResult(beside(operation, 1));
            arguments(function, operation.getArguments());
            if (operation.getArguments() == null) {
                function.add("IN1", true, beside(operation, -1));
                IntStream.range(0, operands.size())
                        .forEach(index -> function.add("IN" + (index + 2), true, typeOf(operands.get(index))));
            }
        });
    }

    private void arguments(Sketch callee, @Nullable ArgumentList list) {
        int position = 0;
        for (Argument argument : list == null ? List.<Argument>of() : list.getArguments()) {
            String name = argument.getName() == null
                    ? "IN" + ++position
                    : argument.getName().getText();
            if (argument.getValue() != null && !Members.key(name).matches("ENO?")) {
                callee.add(name, !argument.isOutput(), typeOf(argument.getValue()));
            }
        }
    }

    private Optional<Sketch> function(Name name) {
        return Optional.ofNullable(sketches.get(Project.key(name)));
    }

    /** Only if it is the instance itself, and no part of one. */
    private Optional<Sketch> blockOf(Expression instance) {
        if (instance instanceof Subscript element) {
            return blockOf(element.getArray());
        } else if (instance instanceof MemberAccess access
                && lacking(access.getOwner()).isPresent()) {
            return Optional.empty();
        }
        return lacking(instance).map(sketches::get);
    }

    /** The key of the absent type for which this variable cannot be used. */
    private Optional<String> lacking(Expression variable) {
        try {
            new Paths(scope).of(variable);
            return Optional.empty();
        } catch (InputException failure) {
            return Optional.ofNullable(
                    scope.project().absent.get(failure.diagnostics().get(0)));
        }
    }

    private Sketch.Guess typeOf(Expression expression) {
        try {
            return Sketch.Guess.of(new Expressions(scope).operand(expression).type());
        } catch (InputException failure) {
            return blockOf(expression)
                    .flatMap(block -> lacking(expression))
                    .map(key -> new Sketch.Guess(key, Optional.empty()))
                    .orElse(Sketch.Guess.NONE);
        }
    }

    /** The type that suits the place where this stands. */
    private Sketch.Guess expected(Expression expression) {
        EObject owner = expression.eContainer();
        if (owner instanceof SimpleStatement assignment && assignment.getValue() != null) {
            return typeOf(assignment.getValue() == expression ? assignment.getTarget() : assignment.getValue());
        } else if (owner instanceof Binary binary) {
            Sketch.Guess other = typeOf(binary.getLeft() == expression ? binary.getRight() : binary.getLeft());
            return binary.getOperator().matches("[<>=]+") || other.certain().isPresent()
                    ? other
                    : other.with(expected(binary), false);
        } else if (owner instanceof Unary unary) {
            return expected(unary);
        } else if (owner instanceof Argument argument) {
            return parameter(argument);
        } else if (owner instanceof Operation operation) {
            return beside(operation, Project.key(operation.getOperator()).matches("LDN?") ? 1 : -1);
        }
        return owner instanceof CaseStatement || owner instanceof Subscript
                ? new Sketch.Guess("DINT", Optional.empty())
                : Sketch.Guess.NONE;
    }

    private Sketch.Guess parameter(Argument argument) {
        EObject call = argument.eContainer().eContainer();
        Sketch.Guess callee =
                call instanceof SimpleStatement statement ? typeOf(statement.getTarget()) : Sketch.Guess.NONE;
        Optional<DataType> type = callee.certain()
                .filter(block -> block instanceof Routine && argument.getName() != null)
                .flatMap(block ->
                        ((Routine) block).members().find(argument.getName().getText()))
                .map(field -> field.type().base());
        if (call instanceof FunctionCall function) {
            // Such as INT_TO_WORD.
            type = Elementary.named(Project.key(function.getFunction()).split("_TO_")[0])
                    .map(from -> from);
        }
        return type.map(Sketch.Guess::of).orElse(Sketch.Guess.NONE);
    }

    /** The type of the operand of the next or the previous instruction. */
    private Sketch.Guess beside(Operation operation, int distance) {
        List<EObject> lines = operation.eContainer().eContents();
        int index = lines.indexOf(operation) + distance;
        return index >= 0
                        && index < lines.size()
                        && lines.get(index) instanceof Operation other
                        && other.getOperands().size() == 1
                ? typeOf(other.getOperands().get(0))
                : Sketch.Guess.NONE;
    }
}

package org.tactus.iec.checking;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.tactus.iec.grammar.ast.InstructionList;
import org.tactus.iec.grammar.ast.LeftOut;
import org.tactus.iec.grammar.ast.Pou;
import org.tactus.iec.grammar.ast.StatementList;
import org.tactus.iec.syntax.Pragmas;
import org.tactus.iec.tree.Action;
import org.tactus.iec.tree.Builtin;
import org.tactus.iec.tree.Code;
import org.tactus.iec.tree.Elementary;
import org.tactus.iec.tree.Field;
import org.tactus.iec.tree.Members;
import org.tactus.iec.tree.Origin;
import org.tactus.iec.tree.Path;
import org.tactus.iec.tree.Value;
import org.tactus.language.xtext.Spans;
import org.tactus.model.Diagnostic;

/** Checks the body of a program, a block or a function, and adds what its declarations imply. */
record Bodies(Definition definition, Consumer<Diagnostic> problems) {
    List<Action> check(Pou pou) {
        Scope scope = definition.variables().scope();
        Origin origin = Origin.of(pou.getName());
        List<Action> actions = new ArrayList<>();
        definition.variables().edges().forEach(edge -> actions.add(detect(edge, scope)));
        List<Field> flags = List.of(
                Field.of("EN", origin.source(), Field.Kind.INTERMEDIATE, Elementary.BOOL),
                scope.project().enableOutput(definition.routine()));
        flags.stream()
                .filter(flag -> definition.variables().find(flag.name()).isEmpty())
                .forEach(flag -> scope.implicit().put(flag.name(), flag));
        Action.Mark exit = new Action.Mark();
        if (pou.getBody() instanceof InstructionList instructions) {
            actions.addAll(new InstructionFlow(scope, instructions, exit).check(problems));
        } else if (pou.getBody() instanceof StatementList statements) {
            new Statements(scope, actions, problems, exit, Optional.empty()).addAll(statements.getStatements());
        } else if (pou.getBody() instanceof LeftOut missing) {
            refuse(pou, missing);
            return actions;
        }
        actions.add(exit);
        flags.stream()
                .filter(scope.mentioned()::contains)
                .forEach(flag -> actions.add(0, new Action.Store(new Path.Whole(flag), Value.TRUE, origin)));
        definition
                .routine()
                .result()
                .filter(result -> !scope.mentioned().contains(result))
                .ifPresent(result -> problems.accept(Code.NO_RESULT.warning(
                        origin.source(),
                        "nothing is stored in %s, so the function always gives its initial value",
                        result.name())));
        return actions;
    }

    /** It is an error only where the unit is needed. */
    private void refuse(Pou pou, LeftOut missing) {
        String message = "%s has %s, which Tactus cannot read"
                .formatted(pou.getName().getText(), Pragmas.describeLeftOut(missing.getPragma()));
        problems.accept(Code.NOT_IMPORTED.warning(Spans.of(missing), "%s", message));
        problems.accept(Diagnostic.error(
                Spans.of(missing),
                Code.NOT_IMPORTED.id(),
                message + "; --unknown " + pou.getName().getText() + " gives it free outputs"));
    }

    /** Inside the body, the input's name stands for its edge. */
    private static Action detect(Variables.Edge edge, Scope scope) {
        Field input = edge.input();
        Origin origin = new Origin(input.source(), input.name());
        Field detected = new Field(
                input.name(),
                input.source(),
                Field.Kind.INTERMEDIATE,
                Field.Access.READ_ONLY,
                Elementary.BOOL,
                List.of(),
                Optional.empty());
        scope.implicit().put(Members.key(input.name()), detected);
        Value level = edge.rising() ? new Value.Read(input) : not(new Value.Read(input), origin);
        Value reached = new Value.Applied(
                Builtin.AND, Elementary.BOOL, List.of(level, not(new Value.Read(edge.memory()), origin)), origin);
        List<Action> actions = List.of(
                new Action.Store(new Path.Whole(detected), reached, origin),
                new Action.Store(new Path.Whole(edge.memory()), level, origin));
        return new Action.Step(input.source(), actions, Optional.empty());
    }

    private static Value not(Value value, Origin origin) {
        return new Value.Applied(Builtin.NOT, Elementary.BOOL, List.of(value), origin);
    }
}

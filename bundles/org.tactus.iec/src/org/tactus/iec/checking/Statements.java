package org.tactus.iec.checking;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.tactus.iec.grammar.ast.AssertionStatement;
import org.tactus.iec.grammar.ast.CaseStatement;
import org.tactus.iec.grammar.ast.Expression;
import org.tactus.iec.grammar.ast.ForStatement;
import org.tactus.iec.grammar.ast.Guarded;
import org.tactus.iec.grammar.ast.IfStatement;
import org.tactus.iec.grammar.ast.JumpStatement;
import org.tactus.iec.grammar.ast.NameUse;
import org.tactus.iec.grammar.ast.RepeatStatement;
import org.tactus.iec.grammar.ast.SimpleStatement;
import org.tactus.iec.grammar.ast.Statement;
import org.tactus.iec.grammar.ast.WhileStatement;
import org.tactus.iec.tree.Action;
import org.tactus.iec.tree.Code;
import org.tactus.iec.tree.Elementary;
import org.tactus.iec.tree.Members;
import org.tactus.iec.tree.Origin;
import org.tactus.iec.tree.Path;
import org.tactus.iec.tree.Routine;
import org.tactus.iec.tree.Value;
import org.tactus.language.xtext.Spans;
import org.tactus.model.Diagnostic;
import org.tactus.model.InputException;
import org.tactus.model.Span;

/**
 * Checks the statements of ST, and adds them to the actions.
 *
 * @param exit the end of the body
 * @param loop the innermost one around the statements
 */
record Statements(
        Scope scope,
        List<Action> actions,
        Consumer<Diagnostic> problems,
        Action.Mark exit,
        Optional<Loops.Exits> loop) {
    void addAll(List<Statement> statements) {
        for (Statement statement : statements) {
            if (statement instanceof SimpleStatement simple) {
                step(Spans.of(simple), () -> simple(simple));
            } else if (statement instanceof AssertionStatement pragma) {
                step(Spans.of(pragma), () -> List.of(Assertions.check(pragma.getAssertion(), scope)));
            } else if (statement instanceof IfStatement choice) {
                choice(choice);
            } else if (statement instanceof CaseStatement selection) {
                new Cases(this).add(selection);
            } else if (statement instanceof ForStatement counted) {
                new Loops(this).add(counted);
            } else if (statement instanceof WhileStatement guarded) {
                new Loops(this).add(guarded);
            } else if (statement instanceof RepeatStatement repeated) {
                new Loops(this).add(repeated);
            } else if (statement instanceof JumpStatement jump) {
                step(Spans.of(jump), () -> List.of(Action.Jump.always(target(jump))));
            }
        }
    }

    /** If the work fails, the statements that follow are still checked. */
    void step(Span source, Supplier<List<Action>> work) {
        try {
            actions.add(new Action.Step(source, work.get(), Optional.empty()));
        } catch (InputException failure) {
            failure.diagnostics().forEach(problems);
        }
    }

    /** A step that goes to the target if the condition has this truth value. */
    void test(Expression condition, boolean when, Action.Mark target) {
        step(
                Spans.of(condition),
                () -> List.of(new Action.Jump(operand(condition).as(Elementary.BOOL), when, target)));
    }

    Operand operand(Expression expression) {
        return new Expressions(scope).operand(expression);
    }

    private List<Action> simple(SimpleStatement statement) {
        if (statement.getValue() == null) {
            return List.of(call(statement));
        }
        return statement.getLatch() == null ? assignments(statement) : latch(statement);
    }

    /** In {@code a := b := c}, b gets c, and then a gets b. */
    private List<Action> assignments(SimpleStatement statement) {
        List<Expression> chain = new ArrayList<>(List.of(statement.getTarget(), statement.getValue()));
        chain.addAll(statement.getChain());
        List<Action> stores = new ArrayList<>();
        for (int index = chain.size() - 2; index >= 0; index--) {
            Path target = new Paths(scope).writable(chain.get(index));
            if (index > 0 && target.hasEffects()) {
                throw Code.UNSUPPORTED.at(
                        chain.get(index), "a call in an index inside a chain of assignments is not supported");
            }
            stores.add(operand(chain.get(index + 1)).storeIn(target, Origin.of(statement)));
        }
        return stores;
    }

    /** {@code S=} or {@code R=}. */
    private List<Action> latch(SimpleStatement statement) {
        Path target = new Paths(scope).writable(statement.getTarget());
        if (target.type() != Elementary.BOOL) {
            throw new Operand(new Value.Read(target), statement.getTarget(), false).mismatch("BOOL");
        }
        Action.Mark end = new Action.Mark();
        Value level = statement.getLatch().equalsIgnoreCase("S=") ? Value.TRUE : Value.FALSE;
        return List.of(
                new Action.Implied(new Action.Jump(operand(statement.getValue()).as(Elementary.BOOL), false, end)),
                new Action.Store(target, level, Origin.of(statement)),
                end);
    }

    private Action call(SimpleStatement statement) {
        Calls calls = new Calls(scope);
        Origin origin = Origin.of(statement);
        Supplier<List<Actual>> actuals = () -> calls.actuals(statement.getArguments());
        if (statement.getTarget() instanceof NameUse use && calls.namesFunction(use.getName())) {
            Optional<Routine> function = scope.function(use.getName());
            if (function.isPresent()) {
                return new Action.Invoke(calls.bind(function.get(), Optional.empty(), actuals.get(), origin));
            }
            Value unused = calls.value(use.getName(), actuals, origin);
            return new Action.Store(scope.accumulators().holder(unused.type(), origin.source()), unused, origin);
        }
        return new Action.Invoke(calls.block(statement.getTarget(), actuals, origin));
    }

    private void choice(IfStatement statement) {
        Action.Mark end = new Action.Mark();
        for (Guarded branch : statement.getBranches()) {
            Action.Mark next = new Action.Mark();
            test(branch.getCondition(), false, next);
            addAll(branch.getStatements());
            actions.add(Action.Jump.always(end));
            actions.add(next);
        }
        addAll(statement.getOtherwise());
        actions.add(end);
    }

    private Action.Mark target(JumpStatement jump) {
        String keyword = Members.key(jump.getKeyword());
        if (keyword.equals("RETURN")) {
            return exit;
        }
        Loops.Exits exits = loop.orElseThrow(() ->
                Code.LOOP.at(jump, "%s can stand only inside FOR, WHILE or REPEAT; RETURN leaves the body", keyword));
        return keyword.equals("EXIT") ? exits.after() : exits.nextPass();
    }
}

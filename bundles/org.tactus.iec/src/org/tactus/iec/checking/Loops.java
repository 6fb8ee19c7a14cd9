package org.tactus.iec.checking;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import org.tactus.iec.grammar.ast.AstPackage;
import org.tactus.iec.grammar.ast.Expression;
import org.tactus.iec.grammar.ast.ForStatement;
import org.tactus.iec.grammar.ast.RepeatStatement;
import org.tactus.iec.grammar.ast.Statement;
import org.tactus.iec.grammar.ast.WhileStatement;
import org.tactus.iec.tree.Action;
import org.tactus.iec.tree.Builtin;
import org.tactus.iec.tree.Code;
import org.tactus.iec.tree.Constants;
import org.tactus.iec.tree.Elementary;
import org.tactus.iec.tree.Origin;
import org.tactus.iec.tree.Path;
import org.tactus.iec.tree.Value;
import org.tactus.language.xtext.Spans;
import org.tactus.model.Span;

/** Checks FOR, WHILE and REPEAT. Each pass starts with a step of the loop's own, at which the termination check points. */
record Loops(Statements statements) {
    /** Where CONTINUE and EXIT go. */
    record Exits(Action.Mark nextPass, Action.Mark after) {}

    void add(WhileStatement loop) {
        Exits exits = new Exits(place(), new Action.Mark());
        statements.test(loop.getCondition(), false, exits.after());
        body(loop.getStatements(), exits);
        statements.actions().addAll(List.of(Action.Jump.always(exits.nextPass()), exits.after()));
    }

    void add(RepeatStatement loop) {
        Action.Mark start = place();
        Exits exits = new Exits(new Action.Mark(), new Action.Mark());
        statements.step(Spans.of(loop, AstPackage.Literals.REPEAT_STATEMENT__START), List::of);
        body(loop.getStatements(), exits);
        statements.actions().add(exits.nextPass());
        statements.test(loop.getCondition(), false, start);
        statements.actions().add(exits.after());
    }

    /** The end and the increment are worked out anew for each pass, and the counter wraps, as on CODESYS. */
    void add(ForStatement loop) {
        Exits exits = new Exits(new Action.Mark(), new Action.Mark());
        Span first = Spans.between(loop.getCounter(), loop.getFirst());
        statements.step(
                first,
                () -> List.of(
                        statements.operand(loop.getFirst()).storeIn(counter(loop), Origin.of(loop.getCounter()))));
        Action.Mark start = place();
        Origin last = Origin.of(loop.getLast());
        statements.step(
                last.source(),
                () -> List.of(new Action.Implied(new Action.Jump(goesOn(loop, last), false, exits.after()))));
        body(loop.getStatements(), exits);
        statements.actions().add(exits.nextPass());
        Origin end = new Origin(
                Spans.of(loop, AstPackage.Literals.FOR_STATEMENT__END),
                "counting " + Origin.of(loop.getCounter()).text() + " on");
        statements.step(end.source(), () -> List.of(advance(loop, end), Action.Jump.always(start)));
        statements.actions().add(exits.after());
    }

    private Action.Mark place() {
        Action.Mark mark = new Action.Mark();
        statements.actions().add(mark);
        return mark;
    }

    private void body(List<Statement> body, Exits exits) {
        new Statements(
                        statements.scope(),
                        statements.actions(),
                        statements.problems(),
                        statements.exit(),
                        Optional.of(exits))
                .addAll(body);
    }

    private Path counter(ForStatement loop) {
        pure(loop.getCounter());
        return new Paths(statements.scope()).writable(loop.getCounter());
    }

    private Value goesOn(ForStatement loop, Origin origin) {
        Operators operators = new Operators(origin);
        Operand increment = increment(loop);
        Optional<BigInteger> known = Constants.of(increment.value());
        if (known.isPresent() || !Conversions.range(increment.type()).isSigned()) {
            boolean falls = known.filter(number -> number.signum() < 0).isPresent();
            return operators.apply(
                    falls ? Builtin.GE : Builtin.LE,
                    List.of(
                            pure(loop.getCounter()),
                            statements.operand(loop.getLast()).number()));
        }
        List<Operand> ends = List.of(pure(loop.getCounter()), pure(loop.getLast()));
        Value falls = operators.apply(
                Builtin.LT, List.of(increment, increment.with(Value.Constant.untyped(BigInteger.ZERO))));
        return new Value.Applied(
                Builtin.SEL,
                Elementary.BOOL,
                List.of(falls, operators.apply(Builtin.LE, ends), operators.apply(Builtin.GE, ends)),
                origin);
    }

    private Action advance(ForStatement loop, Origin origin) {
        Operand counter = pure(loop.getCounter());
        Operand increment = increment(loop);
        // An unsigned counter can count down too.
        Optional<BigInteger> negative = Constants.of(increment.value())
                .filter(number -> number.signum() < 0
                        && !Conversions.range(counter.type()).isSigned());
        Value next = new Operators(origin)
                .apply(
                        negative.isPresent() ? Builtin.SUB : Builtin.ADD,
                        List.of(
                                counter,
                                negative.map(number -> increment.with(Value.Constant.untyped(number.negate())))
                                        .orElse(increment)));
        return counter.with(next).storeIn(counter(loop), origin);
    }

    private Operand increment(ForStatement loop) {
        return loop.getIncrement() == null
                ? new Operand(Value.Constant.untyped(BigInteger.ONE), loop.getCounter(), false)
                : pure(loop.getIncrement());
    }

    /** For what a pass reads more than once. */
    private Operand pure(Expression expression) {
        Operand operand = statements.operand(expression).number();
        if (operand.value().hasEffects()) {
            throw Code.UNSUPPORTED.at(
                    expression, "a call in this part of a FOR is not supported; store its result first");
        }
        return operand;
    }
}

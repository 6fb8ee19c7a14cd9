package org.tactus.iec.checking;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.tactus.iec.grammar.ast.AssertionLine;
import org.tactus.iec.grammar.ast.Bracket;
import org.tactus.iec.grammar.ast.BracketEnd;
import org.tactus.iec.grammar.ast.Computation;
import org.tactus.iec.grammar.ast.Expression;
import org.tactus.iec.grammar.ast.Line;
import org.tactus.iec.grammar.ast.Name;
import org.tactus.iec.grammar.ast.Operation;
import org.tactus.iec.tree.Action;
import org.tactus.iec.tree.Builtin;
import org.tactus.iec.tree.Code;
import org.tactus.iec.tree.Elementary;
import org.tactus.iec.tree.Field;
import org.tactus.iec.tree.Origin;
import org.tactus.iec.tree.Path;
import org.tactus.iec.tree.Routine;
import org.tactus.iec.tree.Value;
import org.tactus.language.xtext.Spans;
import org.tactus.model.Diagnostic;
import org.tactus.model.InputException;
import org.tactus.model.Span;

/** Checks the instructions of IL, apart from labels and jumps, and adds them to a sequence. */
record Instructions(Scope scope, Sequence sequence) {
    /** An argument that is written as instructions in brackets. */
    static Value computed(Scope scope, Computation computation) {
        List<Diagnostic> problems = new ArrayList<>();
        Sequence inner = new Sequence(scope.accumulators(), Current.NOTHING, problems::add);
        Value result = scope.accumulators().inBrackets(() -> {
            computation.getLines().forEach(new Instructions(scope, inner)::add);
            problems.removeIf(problem -> !problem.isError());
            if (!problems.isEmpty()) {
                throw new InputException(problems);
            }
            return inner.read(computation).value();
        });
        return new Value.Computed(inner.steps(), result);
    }

    void add(Line line) {
        if (line instanceof Bracket bracket) {
            bracket(bracket);
            return;
        }
        Origin origin = Origin.of(line);
        sequence.step(origin.source(), () -> {
            if (line instanceof Operation operation) {
                operation(operation, origin);
            } else if (line instanceof AssertionLine pragma) {
                sequence.add(Assertions.check(pragma.getAssertion(), scope));
            } else {
                throw Code.BRACKET.at(line, "a label cannot stand inside brackets");
            }
        });
    }

    private void bracket(Bracket bracket) {
        Name operator = bracket.getOperator();
        Expression first = bracket.getOperand();
        Span opening = Spans.between(operator, first == null ? operator : first);
        Origin origin = new Origin(opening, operator.getText() + "( ... )");
        Sequence inner = sequence.inner();
        Supplier<Operand> result = scope.accumulators().inBrackets(() -> {
            inner.step(opening, () -> {
                if (first != null) {
                    inner.load(new Expressions(scope).operand(first).value(), origin);
                }
            });
            bracket.getLines().forEach(new Instructions(scope, inner)::add);
            return outcome(inner, bracket.getEnd());
        });
        inner.steps().forEach(sequence::add);
        sequence.step(Spans.of(bracket.getEnd()), () -> {
            List<Operand> operands = List.of(sequence.read(operator), result.get());
            sequence.load(combine(Mnemonic.of(operator).orElseThrow(), operands, origin), origin);
        });
    }

    /** The result is read at the level of the bracket, but a failure belongs to the step that closes it. */
    private static Supplier<Operand> outcome(Sequence inner, BracketEnd end) {
        try {
            Operand result = inner.read(end);
            return () -> result;
        } catch (InputException failure) {
            return () -> {
                throw failure;
            };
        }
    }

    private void operation(Operation operation, Origin origin) {
        Name name = operation.getOperator();
        Optional<Mnemonic> known = Mnemonic.of(name)
                .filter(found -> found.kind() != Mnemonic.Kind.INPUT
                        || scope.function(name).isEmpty());
        InstructionCalls calls = new InstructionCalls(scope, sequence, operation, origin);
        if (known.isEmpty()) {
            calls.function();
            return;
        }
        Mnemonic mnemonic = known.get();
        switch (mnemonic.kind()) {
            case LOAD -> load(mnemonic, onlyOperand(operation), calls, origin);
            case STORE -> store(mnemonic, operation, origin);
            case SET -> set(mnemonic, operation, calls, origin);
            case COMBINE -> combine(mnemonic, operation, calls, origin);
            case CALL -> calls.call(mnemonic);
            case INPUT -> calls.input(onlyOperand(operation));
            default -> throw Code.BRACKET.at(name, "%s cannot stand inside brackets", name.getText());
        }
    }

    static Expression onlyOperand(Operation operation) {
        String operator = operation.getOperator().getText();
        if (operation.getArguments() != null) {
            throw Code.OPERAND.at(
                    operation.getArguments(),
                    "%s takes no arguments in brackets; a call has a line of its own",
                    operator);
        } else if (operation.getOperands().size() != 1) {
            throw Code.OPERAND.at(operation, "%s takes one operand", operator);
        }
        return operation.getOperands().get(0);
    }

    private void load(Mnemonic mnemonic, Expression source, InstructionCalls calls, Origin origin) {
        Operand operand = new Expressions(scope).operand(source);
        if (!mnemonic.negated() && operand.type() instanceof Routine block && hasInput(block, mnemonic.base())) {
            calls.input(source);
        } else {
            sequence.load(modified(mnemonic, operand, origin).value(), origin);
        }
    }

    private static boolean hasInput(Routine block, String name) {
        return block.members().find(name).filter(Field::isParameter).isPresent();
    }

    private void store(Mnemonic mnemonic, Operation operation, Origin origin) {
        Path target = new Paths(scope).writable(onlyOperand(operation));
        Operand value = modified(mnemonic, sequence.read(operation.getOperator()), origin);
        sequence.add(value.storeIn(target, origin));
    }

    private void set(Mnemonic mnemonic, Operation operation, InstructionCalls calls, Origin origin) {
        Expression operand = onlyOperand(operation);
        Path target = new Paths(scope).writable(operand);
        if (target.type() instanceof Routine) {
            calls.input(operand);
            return;
        } else if (target.type() != Elementary.BOOL) {
            throw new Operand(new Value.Read(target), operand, false).mismatch("BOOL");
        }
        Action.Mark end = new Action.Mark();
        sequence.add(new Action.Jump(sequence.read(operation.getOperator()).as(Elementary.BOOL), false, end));
        sequence.add(new Action.Store(target, mnemonic.base().equals("S") ? Value.TRUE : Value.FALSE, origin));
        sequence.add(end);
    }

    private void combine(Mnemonic mnemonic, Operation operation, InstructionCalls calls, Origin origin) {
        boolean unary = mnemonic.base().equals("NOT");
        if (!mnemonic.negated()
                && (operation.getArguments() != null || operation.getOperands().size() > 1)) {
            calls.standard(StandardFunction.named(mnemonic.base()).orElseThrow());
        } else if (unary && !operation.getOperands().isEmpty()) {
            throw Code.OPERAND.at(operation, "NOT takes no operand, as it inverts the current result; LDN takes one");
        } else if (unary) {
            sequence.load(combine(mnemonic, List.of(sequence.read(operation.getOperator())), origin), origin);
        } else {
            Operand right = new Expressions(scope).operand(onlyOperand(operation));
            sequence.load(combine(mnemonic, List.of(sequence.read(operation.getOperator()), right), origin), origin);
        }
    }

    private static Value combine(Mnemonic mnemonic, List<Operand> given, Origin origin) {
        List<Operand> operands = new ArrayList<>(given);
        operands.set(given.size() - 1, modified(mnemonic, given.get(given.size() - 1), origin));
        return new Operators(origin).apply(Builtin.valueOf(mnemonic.base()), operands);
    }

    private static Operand modified(Mnemonic mnemonic, Operand operand, Origin origin) {
        return mnemonic.negated() ? operand.with(new Operators(origin).apply(Builtin.NOT, List.of(operand))) : operand;
    }
}

package org.tactus.engine.abstraction;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.eclipse.jdt.annotation.Nullable;
import org.tactus.engine.abstraction.Instruction.Compute.Kind;
import org.tactus.engine.domain.AbstractValue;
import org.tactus.interpreter.Interpreter;
import org.tactus.interpreter.flat.FlatProgram;
import org.tactus.interpreter.flat.Node;
import org.tactus.model.Span;
import org.tactus.model.program.Operator;
import org.tactus.model.program.Role;
import org.tactus.model.support.Computation;

/** Turns expressions into three-address code, and gives a register to each value that it meets. */
final class Emitter {
    final List<Instruction> instructions = new ArrayList<>();
    final List<Word> words = new ArrayList<>();
    final Map<AbstractValue, Integer> constants = new HashMap<>();
    /** For each input that is read, the register that has it as it was at the start of the step. */
    final Map<Integer, Integer> samples = new TreeMap<>();

    private final FlatProgram program;
    private final Interpreter coldStart;
    private final Map<Integer, Integer> variables = new HashMap<>();
    private final Map<int[], int[]> arrays = new IdentityHashMap<>();
    private @Nullable Span source;

    Emitter(FlatProgram program) {
        this.program = program;
        coldStart = new Interpreter(program);
    }

    /** The code that follows stands for this place in the source. */
    void at(@Nullable Span span) {
        source = span;
    }

    Guard guard(Guard.Kind kind) {
        return new Guard(kind, source, -1);
    }

    int register(Word word) {
        words.add(word);
        return words.size() - 1;
    }

    int constant(AbstractValue value) {
        return constants.computeIfAbsent(value, key -> register(new Word(value.width(), value.signed())));
    }

    int zero(int like) {
        return constant(words.get(like).exact(BigInteger.ZERO));
    }

    Word wordOf(int slot) {
        return Word.of(program.slots().type(slot));
    }

    AbstractValue initial(int slot) {
        return wordOf(slot).exact(coldStart.value(slot));
    }

    boolean isInput(int slot) {
        Role role = program.slots().variable(slot).getRole();
        return role == Role.INPUT || role == Role.IN_OUT || role == Role.PARAMETER || role == Role.TRANSITION_INPUT;
    }

    int sample(int slot) {
        return samples.computeIfAbsent(slot, key -> register(wordOf(slot)));
    }

    /** What no step writes needs no register of its own. */
    int variable(int slot) {
        if (program.isWritten(slot)) {
            return variables.computeIfAbsent(slot, key -> register(wordOf(slot)));
        } else if (isInput(slot)) {
            return sample(slot);
        }
        return program.slots().variable(slot).getRole() == Role.TEMPORARY
                ? constant(wordOf(slot).exact(BigInteger.ZERO))
                : constant(initial(slot));
    }

    void copy(int target, int value) {
        instructions.add(new Instruction.Copy(target, value));
    }

    void assign(Node.Location target, Node value) {
        if (target instanceof Node.Indexed array) {
            instructions.add(new Instruction.Store(
                    elements(array), value(array.index()), value(value), guard(Guard.Kind.INDEX)));
        } else if (value.operands().isEmpty()) {
            copy(variable(((Node.Scalar) target).slot()), value(value));
        } else {
            compute(variable(((Node.Scalar) target).slot()), value);
        }
    }

    /** The register that has the value. */
    int value(Node node) {
        if (node instanceof Node.Literal literal) {
            return constant(Word.of(node).exact(literal.value()));
        } else if (node instanceof Node.Scalar scalar) {
            return variable(scalar.slot());
        } else if (node instanceof Node.Sampled sampled) {
            return sample(sampled.slot());
        }
        return compute(register(Word.of(node)), node);
    }

    private int compute(int target, Node node) {
        int[] operands = node.operands().stream().mapToInt(this::value).toArray();
        if (node instanceof Node.Indexed array) {
            instructions.add(
                    new Instruction.Load(target, elements(array), operands[0], zero(target), guard(Guard.Kind.INDEX)));
            return target;
        } else if (node instanceof Node.Operation operation) {
            return binary(target, operation.operator(), operands[0], operands[1]);
        } else if (node instanceof Node.Applied applied) {
            return emit(target, Kind.PRIMITIVE, Operator.ADD, Optional.of(applied.computation()), operands);
        } else if (node instanceof Node.Selection) {
            return apply(target, Kind.SELECT, operands);
        }
        return apply(target, node instanceof Node.Resized ? Kind.RESIZE : Kind.INVERT, operands);
    }

    int binary(int target, Operator operator, int left, int right) {
        boolean shifts = operator == Operator.SHIFT_LEFT || operator == Operator.SHIFT_RIGHT;
        int second = shifts ? apply(register(new Word(words.get(right).width(), false)), Kind.RESIZE, right) : right;
        return emit(target, Kind.BINARY, operator, Optional.empty(), left, second);
    }

    int apply(int target, Kind kind, int... operands) {
        return emit(target, kind, Operator.ADD, Optional.empty(), operands);
    }

    private int emit(int target, Kind kind, Operator operator, Optional<Computation> computation, int... operands) {
        int last = operands.length - 1;
        instructions.add(new Instruction.Compute(
                target,
                kind,
                operator,
                computation,
                operands[0],
                operands[Math.min(1, last)],
                operands[last],
                words.get(operands[0]),
                words.get(target),
                source));
        return target;
    }

    private int[] elements(Node.Indexed array) {
        return arrays.computeIfAbsent(
                array.slots(), slots -> Arrays.stream(slots).map(this::variable).toArray());
    }
}

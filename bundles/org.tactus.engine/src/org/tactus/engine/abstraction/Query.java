package org.tactus.engine.abstraction;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tactus.interpreter.flat.FlatProgram;
import org.tactus.interpreter.flat.Node;
import org.tactus.model.program.Primitive;

/**
 * A program, and what a model checker wants to know of its steps.
 *
 * @param allowed a step that does not meet it is no part of any run
 * @param atoms each state has one truth value for each
 */
public record Query(FlatProgram program, Condition allowed, List<Condition> atoms) {
    List<Condition> leaves() {
        return Stream.concat(Stream.of(allowed), atoms.stream())
                .flatMap(Condition::leaves)
                .toList();
    }

    /** Whether its slice of the program applies one of these functions. */
    public boolean applies(Set<Primitive> functions) {
        if (functions.isEmpty()) {
            return false;
        }
        Slice slice = new Slice(this, false, () -> {});
        return IntStream.range(0, program.body().length())
                .filter(slice::contains)
                .mapToObj(program.body()::at)
                .flatMap(code -> code.expressions().stream())
                .anyMatch(node -> applies(node, functions));
    }

    private static boolean applies(Node node, Set<Primitive> functions) {
        return node instanceof Node.Applied applied
                        && functions.contains(applied.computation().primitive())
                || node.operands().stream().anyMatch(operand -> applies(operand, functions));
    }
}

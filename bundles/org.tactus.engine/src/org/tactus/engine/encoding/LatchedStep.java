package org.tactus.engine.encoding;

import java.util.List;
import java.util.Set;
import org.tactus.engine.circuit.Circuit;
import org.tactus.interpreter.flat.FlatProgram;
import org.tactus.interpreter.flat.Node;
import org.tactus.interpreter.flat.Slots;
import org.tactus.model.program.Instruction;
import org.tactus.model.program.Variable;

/** The step before, as the latches of a transition system hold it. What is derived from the state is derived again. */
final class LatchedStep {
    private final ExpressionEncoder expressions;
    private final Store values;
    private final int isState;

    LatchedStep(FlatProgram program, Circuit circuit, Store latches, List<Integer> stored) {
        if (!program.model().isInitialIsStep()) {
            throw new IllegalStateException(program.model().getName() + " is no transition system");
        }
        Slots slots = program.slots();
        FreeWords free = new FreeWords(circuit);
        Store start = latches.fork();
        int typed = Circuit.TRUE;
        for (int slot : stored) {
            Variable input = slots.variable(slot).getCarries();
            if (input != null) {
                start.set(slots.of(input), latches.get(slot));
            }
            typed = circuit.and(typed, free.isValue(latches.get(slot), slots.type(slot)));
        }
        expressions = new ExpressionEncoder(circuit, start);
        BodyEncoder rest = new BodyEncoder(program, circuit, expressions, free, new int[0], Set.of(), () -> false);
        Instruction settled = program.model().getSettled();
        values = settled == null ? start : rest.encodeFrom(program.body().placeOf(settled), start);
        isState = circuit.and(typed, rest.admitted);
    }

    int holds(Node condition) {
        return expressions.bit(condition, values);
    }

    int isState() {
        return isState;
    }
}

package org.tactus.verifier.proofs;

import java.util.Arrays;
import java.util.Optional;
import org.tactus.engine.circuit.Circuit;
import org.tactus.engine.encoding.Encoding;
import org.tactus.interpreter.flat.FlatProgram;
import org.tactus.model.program.BitVectorType;
import org.tactus.model.program.Notation;
import org.tactus.model.support.Format;
import org.tactus.verifier.runs.Names;

/**
 * A variable as the latches hold it.
 *
 * @param latches their indices, the least significant first. A parameter has only those that its range needs
 * @param type none for a truth value
 */
record StateVariable(String name, int[] latches, boolean signed, Optional<BitVectorType> type) {
    /** The variable of each latch, by its index. A latch that the verifier added has a name that starts with @. */
    static StateVariable[] byLatch(FlatProgram program, Encoding encoding, int latchCount) {
        Circuit circuit = encoding.circuit();
        StateVariable[] variables = new StateVariable[Math.max(latchCount, circuit.latchCount())];
        int first = circuit.index(Circuit.node(encoding.isFirstStep()));
        Arrays.setAll(
                variables,
                latch -> new StateVariable(
                        latch == first ? "@first" : "@latch" + latch, new int[] {latch}, false, Optional.empty()));
        Names names = new Names(program);
        for (int slot = 0; slot < program.slots().count(); slot++) {
            int[] word = encoding.wordBefore(slot);
            int[] latches = Arrays.stream(word)
                    .map(Circuit::node)
                    .filter(circuit::isLatch)
                    .map(circuit::index)
                    .distinct()
                    .toArray();
            BitVectorType type = program.slots().type(slot);
            StateVariable named = new StateVariable(
                    names.of(slot),
                    latches,
                    type.isSigned() && word[word.length - 1] != Circuit.FALSE,
                    Optional.of(type).filter(number -> number.getNotation() != Notation.BOOLEAN));
            Arrays.stream(latches).forEach(latch -> variables[latch] = named);
        }
        return variables;
    }

    Optional<Format> format() {
        return type.map(Format::of);
    }

    int bitOf(int latch) {
        int bit = 0;
        while (latches[bit] != latch) {
            bit++;
        }
        return bit;
    }
}

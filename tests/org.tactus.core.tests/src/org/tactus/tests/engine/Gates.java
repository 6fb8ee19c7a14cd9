package org.tactus.tests.engine;

import java.math.BigInteger;
import java.util.BitSet;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.stream.IntStream;
import org.tactus.engine.circuit.Circuit;
import org.tactus.engine.circuit.Simulation;
import org.tactus.engine.circuit.Witness;
import org.tactus.engine.circuit.Words;

/** An operation on two free words, so that nothing of it is folded away. */
final class Gates {
    final Circuit circuit = new Circuit();
    private final int[] first;
    private final int[] second;

    Gates(int firstWidth, int secondWidth) {
        first = IntStream.generate(circuit::input).limit(firstWidth).toArray();
        second = IntStream.generate(circuit::input).limit(secondWidth).toArray();
    }

    BinaryOperator<BigInteger> of(BinaryOperator<int[]> operation, boolean signed) {
        int[] result = operation.apply(first, second);
        return (a, b) -> {
            BitSet inputs = new BitSet();
            IntStream.range(0, first.length).filter(a::testBit).forEach(inputs::set);
            IntStream.range(0, second.length).filter(b::testBit).forEach(bit -> inputs.set(first.length + bit));
            Simulation frame = new Simulation(circuit, new Witness(new BitSet(), List.of(inputs)));
            frame.advance();
            return Words.value(result, signed, frame::value);
        };
    }
}

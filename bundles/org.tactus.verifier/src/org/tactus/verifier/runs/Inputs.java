package org.tactus.verifier.runs;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import org.tactus.interpreter.flat.FlatProgram;
import org.tactus.model.program.BitVectorType;
import org.tactus.model.support.Ranges;

/** The inputs of a program, as a trace holds them. */
public final class Inputs {
    private Inputs() {}

    /** In the order of a step's values. */
    public static List<String> names(FlatProgram program) {
        return Arrays.stream(program.inputs())
                .mapToObj(slot -> program.slots().variable(slot).getName())
                .toList();
    }

    /** Zero, or as near to it as the type allows. */
    public static BigInteger atRest(BitVectorType type) {
        return BigInteger.ZERO.max(Ranges.lower(type)).min(Ranges.upper(type));
    }
}

package org.tactus.verifier;

import java.math.BigInteger;
import org.tactus.model.program.Notation;
import org.tactus.model.support.Reals;
import org.tactus.model.support.Strings;

/** The value of a signal, as a number and in the language's own spelling, such as TRUE or T#40ms. The notation says how the number stands for it. */
public record Value(BigInteger number, Notation notation, String text) {
    /** What to draw. It is not finite for NaN and the infinities, and is the length of a string. */
    public double magnitude() {
        if (Reals.include(notation)) {
            return Reals.of(notation).value(number);
        }
        return Strings.include(notation) ? Strings.of(notation).length(number) : number.doubleValue();
    }

    @Override
    public String toString() {
        return text;
    }
}

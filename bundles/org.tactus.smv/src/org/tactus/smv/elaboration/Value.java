package org.tactus.smv.elaboration;

import java.math.BigInteger;
import java.util.List;
import org.tactus.smv.kernel.Term;

/** What an expression stands for. */
sealed interface Value {
    /** One value, or a set of them. */
    record Scalar(Term term) implements Value {}

    /** An array, whose first element has the index low. */
    record Row(BigInteger low, List<Value> elements) implements Value {}
}

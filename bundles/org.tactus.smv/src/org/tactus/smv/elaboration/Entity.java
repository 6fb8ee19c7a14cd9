package org.tactus.smv.elaboration;

import java.math.BigInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tactus.smv.grammar.ast.Expr;
import org.tactus.smv.kernel.Cell;
import org.tactus.smv.kernel.Instance;

/** What a full name is declared as. */
sealed interface Entity {
    /** A scalar variable. */
    record Variable(Cell cell, Instance owner) implements Entity {}

    /** Its elements are declared under their own full names. */
    record Array(BigInteger low, int length) implements Entity {
        Stream<String> elements(String name) {
            return IntStream.range(0, length).mapToObj(i -> name + "[" + low.add(BigInteger.valueOf(i)) + "]");
        }
    }

    /** An instance of a module. */
    record Part(Instance instance) implements Entity {}

    /** A DEFINE, or a parameter with its argument. The expression is read in the instance that has its text. */
    record Macro(Expr body, Instance scope, boolean parameter) implements Entity {}

    /** Whether the process takes the step. */
    record Running(String process) implements Entity {}
}

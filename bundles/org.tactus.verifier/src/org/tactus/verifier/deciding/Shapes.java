package org.tactus.verifier.deciding;

import java.util.List;
import java.util.OptionalInt;
import org.eclipse.jdt.annotation.Nullable;
import org.tactus.engine.ltl.Shape;
import org.tactus.engine.ltl.Shape.Loopback;
import org.tactus.model.InputException;
import org.tactus.model.Span;
import org.tactus.verifier.Options;

/** What the options --bound, --exact-bound and --loopback ask of a counterexample to an LTL formula. */
final class Shapes {
    private Shapes() {}

    /** As in NuSMV, a loopback that is a number rules out the finite ones. */
    static Shape of(Options options) {
        OptionalInt transitions = options.exactBound() ? options.bound() : OptionalInt.empty();
        if (options.loopback().equals("all") || options.loopback().equals("none")) {
            return new Shape(
                    true, options.loopback().equals("all") ? new Loopback.Any() : new Loopback.None(), transitions);
        }
        int number = Integer.parseInt(options.loopback());
        return new Shape(false, number < 0 ? new Loopback.Length(-number) : new Loopback.At(number), transitions);
    }

    /**
     * @param formula the first one that they apply to
     * @throws InputException if the options contradict each other
     */
    static void validate(Options options, @Nullable Span formula) {
        Shape shape = of(options);
        int bound = options.bound().orElse(Integer.MAX_VALUE);
        if (options.exactBound() && options.bound().isEmpty()) {
            throw new InputException(null, "option", "--exact-bound needs a --bound");
        } else if (shape.isPrescribed() && !List.of("auto", "bmc").contains(options.engine())) {
            throw new InputException(
                    null, "option", "--exact-bound and --loopback are for the engine bmc, not " + options.engine());
        } else if (shape.loopback() instanceof Loopback.At at && at.step() >= bound
                || shape.loopback() instanceof Loopback.Length length && length.steps() > bound) {
            String choices = bound == 0
                    ? "that leaves no transition for a loop"
                    : "a loop can go back to a step from 0 to %d, or have a length from -1 to -%d"
                            .formatted(bound - 1, bound);
            throw new InputException(
                    formula,
                    "loopback",
                    "the loopback %s is outside the bound %d: %s".formatted(options.loopback(), bound, choices));
        }
    }

    /** The counterexamples of this shape, as in "no counterexample ...". */
    static String describe(Shape shape, int bound) {
        String size = (shape.transitions().isPresent() ? "at" : "up to") + " bound " + bound;
        if (shape.loopback() instanceof Loopback.At at) {
            return size + " with the loopback " + at.step();
        } else if (shape.loopback() instanceof Loopback.Length length) {
            return size + " with a loop of length " + length.steps();
        }
        return size + (shape.loopback() instanceof Loopback.None ? " with no loop" : "");
    }
}

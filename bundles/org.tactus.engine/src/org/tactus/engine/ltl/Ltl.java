package org.tactus.engine.ltl;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.tactus.engine.circuit.Circuit;

/**
 * A formula of linear temporal logic with past, in negation normal form, over the literals of a circuit. Formulas share
 * their parts, so they are told apart by identity and walked through {@link #parts}.
 */
public sealed interface Ltl {
    Ltl TRUE = new Literal(Circuit.TRUE);
    Ltl FALSE = new Literal(Circuit.FALSE);

    /** True in a frame in which the literal is. */
    record Literal(int literal) implements Ltl {}

    /** An operator with two operands. */
    sealed interface Binary extends Ltl {
        Ltl left();

        Ltl right();
    }

    /** An operator that looks at later frames. */
    sealed interface Future extends Ltl {}

    /** An operator that looks at earlier frames. */
    sealed interface Past extends Ltl {}

    /** Both. */
    record And(Ltl left, Ltl right) implements Binary {}

    /** Either. */
    record Or(Ltl left, Ltl right) implements Binary {}

    /** X. */
    record Next(Ltl operand) implements Future {}

    /** U: the right operand comes true, and the left is true until then. */
    record Until(Ltl left, Ltl right) implements Binary, Future {}

    /** V: the right operand is true for ever, or up to and including a frame in which the left is. */
    record Release(Ltl left, Ltl right) implements Binary, Future {}

    /** Y, or Z if it is true in the first frame. */
    record Yesterday(Ltl operand, boolean atFirst) implements Past {}

    /** S, the mirror image of U. */
    record Since(Ltl left, Ltl right) implements Binary, Past {}

    /** T, the mirror image of V. */
    record Triggered(Ltl left, Ltl right) implements Binary, Past {}

    default List<Ltl> operands() {
        if (this instanceof Binary binary) {
            return List.of(binary.left(), binary.right());
        } else if (this instanceof Next next) {
            return List.of(next.operand());
        }
        return this instanceof Yesterday yesterday ? List.of(yesterday.operand()) : List.of();
    }

    /** Each subformula once, after its operands. */
    default List<Ltl> parts() {
        List<Ltl> parts = new ArrayList<>();
        collect(this, Collections.newSetFromMap(new IdentityHashMap<>()), parts);
        return parts;
    }

    private static void collect(Ltl formula, Set<Ltl> seen, List<Ltl> parts) {
        if (seen.add(formula)) {
            formula.operands().forEach(operand -> collect(operand, seen, parts));
            parts.add(formula);
        }
    }

    /** Formulas that together say the same, and of which none is a conjunction. */
    default List<Ltl> conjuncts() {
        Set<Ltl> demanded = Collections.newSetFromMap(new IdentityHashMap<>());
        demanded.add(this);
        List<Ltl> parts = parts();
        for (int i = parts.size() - 1; i >= 0; i--) {
            if (parts.get(i) instanceof And both && demanded.remove(both)) {
                demanded.addAll(both.operands());
            }
        }
        return parts.stream().filter(demanded::contains).toList();
    }

    default IntStream literals() {
        return parts().stream().filter(Literal.class::isInstance).mapToInt(part -> ((Literal) part).literal());
    }

    /** Whether each run that meets it does so within a finite prefix: it is the negation of a safety formula. */
    default boolean isGuarantee() {
        return parts().stream().noneMatch(Release.class::isInstance);
    }

    /** How deeply past operators are nested. After so many rounds of a loop, each further round has the same truth values. */
    default int pastDepth() {
        Map<Ltl, Integer> depths = new IdentityHashMap<>();
        for (Ltl part : parts()) {
            int below = part.operands().stream()
                    .mapToInt(operand -> depths.getOrDefault(operand, 0))
                    .max()
                    .orElse(0);
            depths.put(part, below + (part instanceof Past ? 1 : 0));
        }
        return depths.getOrDefault(this, 0);
    }
}

package org.tactus.smv.kernel;

import java.util.List;
import org.tactus.model.requirement.Connective;

/** A formula over the states of a run. */
public sealed interface Temporal {
    /** A condition on one state and the inputs with which it is left. */
    record Proposition(Term condition, String text, List<Proposition> premises) implements Temporal {
        public Proposition(Term condition, String text) {
            this(condition, text, List.of());
        }
    }

    /** A temporal or a Boolean operator over formulas. */
    record Connected(Connective connective, List<Temporal> operands) implements Temporal {
        public Connected(Connective connective, Temporal... operands) {
            this(connective, List.of(operands));
        }
    }
}

package org.tactus.engine.reduction;

import org.tactus.engine.Outcome;
import org.tactus.engine.circuit.Proof;
import org.tactus.engine.circuit.SafetyProblem;
import org.tactus.engine.circuit.Witness;

/** Another problem with the same answer as an original one, and the way back for its evidence. */
public sealed interface Reduction
        permits ConeOfInfluence,
                Correspondence,
                InternalSignals,
                KnownInvariants,
                KnownRanges,
                Preprocessing,
                SatSweeping,
                Unreduced {
    SafetyProblem problem();

    /** A run of the same length in the original. */
    Witness restore(Witness witness);

    /** An invariant of the original. */
    Proof restore(Proof proof);

    default Outcome restore(Outcome outcome) {
        if (outcome instanceof Outcome.Proved proved) {
            return new Outcome.Proved(restore(proved.proof()));
        }
        if (outcome instanceof Outcome.Refuted refuted) {
            return new Outcome.Refuted(restore(refuted.witness()), refuted.shortest());
        }
        return outcome;
    }
}

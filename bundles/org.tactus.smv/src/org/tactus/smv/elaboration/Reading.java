package org.tactus.smv.elaboration;

import org.tactus.smv.kernel.Term;

/** How much of a transition an expression may read. */
enum Reading {
    STATE,
    STATE_AND_INPUTS;

    /** Takes what to call the place where the expression stands. */
    Term require(Operand operand, String place) {
        if (operand.term().has(Term.Trait.NEXT)) {
            throw operand.error("next", "reads the next state, which is not allowed in " + place);
        } else if (this == STATE && operand.term().has(Term.Trait.INPUT)) {
            throw operand.error(
                    "input",
                    "reads an IVAR or running, which belongs to a transition, and so is not allowed in " + place);
        }
        return operand.term();
    }
}

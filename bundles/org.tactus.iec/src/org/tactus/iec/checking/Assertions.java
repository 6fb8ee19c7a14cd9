package org.tactus.iec.checking;

import java.util.Optional;
import org.tactus.iec.grammar.ast.Assertion;
import org.tactus.iec.tree.Action;
import org.tactus.iec.tree.Code;
import org.tactus.iec.tree.Elementary;
import org.tactus.iec.tree.Origin;
import org.tactus.iec.tree.Value;

/** Checks the assertions that stand in pragmas. */
final class Assertions {
    private Assertions() {}

    /** The controller never runs it, so it must not be able to change anything. */
    static Action check(Assertion assertion, Scope scope) {
        Value condition =
                new Expressions(scope).operand(assertion.getCondition()).as(Elementary.BOOL);
        if (condition.hasEffects()) {
            throw Code.UNSUPPORTED.at(assertion.getCondition(), "an assertion can call only the standard functions");
        }
        return new Action.Assert(
                condition, Optional.ofNullable(assertion.getLabel()), Origin.of(assertion.getCondition()));
    }
}

package org.tactus.verifier.deciding;

import java.util.Map;
import java.util.function.BiPredicate;
import org.tactus.verifier.Evidence;

/**
 * Which of a unit's questions to answer, and with what.
 *
 * @param takes gets the place of a question among all, and the question
 * @param known by question
 */
public record Docket(Purpose purpose, BiPredicate<Integer, String> takes, Map<String, Evidence> known) {
    public static final Docket ALL = new Docket(Purpose.VERIFY, (place, question) -> true, Map.of());

    /** How far to go. */
    public enum Purpose {
        /** The engines run where the known evidence fails, and what holds is examined for vacuity. */
        VERIFY,
        /** The same, but only the verdicts matter. */
        DECIDE,
        /** No engine runs. */
        RECHECK
    }

    public static Docket recheck(Map<String, Evidence> known) {
        return new Docket(Purpose.RECHECK, ALL.takes, known);
    }
}

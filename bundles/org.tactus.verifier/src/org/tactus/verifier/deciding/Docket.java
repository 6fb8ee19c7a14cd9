package org.tactus.verifier.deciding;

import java.util.Map;
import java.util.function.BiPredicate;
import org.tactus.verifier.Evidence;

/**
 * Which of a unit's questions to answer, and with what.
 *
 * @param takes gets the place of a question among all, and the question
 * @param known by question
 * @param searches whether the engines may run where the known evidence fails
 */
public record Docket(BiPredicate<Integer, String> takes, Map<String, Evidence> known, boolean searches) {
    public static final Docket ALL = new Docket((place, question) -> true, Map.of(), true);
}

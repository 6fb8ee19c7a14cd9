package org.tactus.graph;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.tactus.model.result.Result;

/**
 * The work of the engine refine.
 *
 * @param refinements how often a value was split
 */
public record Effort(long stored, long created, long refinements, long lemmas, long rebuilds) {
    /** Nothing if another engine has decided the result. */
    public static Optional<Effort> of(Result result) {
        Map<String, Long> counts = new HashMap<>();
        result.getCounters().forEach(counter -> counts.put(counter.getName(), counter.getValue()));
        Function<String, Long> count = name -> counts.getOrDefault(name, 0L);
        return Optional.ofNullable(counts.get("storedStates"))
                .map(stored -> new Effort(
                        stored,
                        count.apply("createdStates"),
                        count.apply("refinements"),
                        count.apply("lemmas"),
                        count.apply("rebuilds")));
    }

    /** Such as "3 states stored and 12 created, 4 refinements, 2 lemmas, 1 rebuild." */
    public String words() {
        return String.format(
                Locale.ROOT,
                "%s stored and %,d created, %s, %s%s.",
                count(stored, "state"),
                created,
                count(refinements, "refinement"),
                count(lemmas, "lemma"),
                rebuilds == 0 ? "" : ", " + count(rebuilds, "rebuild"));
    }

    public static String count(long number, String noun) {
        return number == 0
                ? "no " + noun + "s"
                : String.format(Locale.ROOT, "%,d %s%s", number, noun, number == 1 ? "" : "s");
    }
}

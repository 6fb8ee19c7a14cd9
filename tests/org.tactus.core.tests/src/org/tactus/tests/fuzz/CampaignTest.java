package org.tactus.tests.fuzz;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.tactus.model.result.Result;
import org.tactus.model.result.Verdict;

/** A quick slice of the campaign, and evidence that it can fail. */
class CampaignTest {
    private static final int SEEDS = 24;

    @Test
    void aSliceFindsNothing() {
        Campaign campaign = new Campaign(true, Campaign::verify);

        assertEquals(
                List.of(),
                LongStream.range(0, SEEDS)
                        .mapToObj(campaign::run)
                        .flatMap(List::stream)
                        .toList());
        for (Dialect dialect : Dialect.values()) {
            assertTrue(campaign.counts().get("programs in " + dialect) > SEEDS / 8, campaign.counts()::toString);
        }
        for (String common : List.of("verdicts holds", "verdicts violated", "damaged texts refused")) {
            assertTrue(campaign.counts().get(common) > SEEDS / 2, campaign.counts()::toString);
        }
    }

    @Test
    void aWrongHoldsIsFoundAndShrunk() {
        Campaign campaign = new Campaign(true, (subject, options) -> {
            List<Result> results = options.engine().equals("pdr") ? Campaign.verify(subject, options) : List.of();
            results.stream()
                    .filter(result -> result.getVerdict() == Verdict.VIOLATED)
                    .forEach(result -> result.setVerdict(Verdict.HOLDS));
            return results;
        });

        String report = LongStream.range(0, SEEDS)
                .mapToObj(campaign::run)
                .flatMap(List::stream)
                .findFirst()
                .orElseThrow();

        assertTrue(report.lines().findFirst().orElseThrow().endsWith("pdr: wrong holds"), report);
        assertTrue(report.lines().count() < 15, report);
    }

    @Test
    void eachVariationChangesTheText() {
        Specimen threads = new Specimen(Dialect.QUARTZ, "{ { a { b } } || { c } }", "");
        assertEquals(
                "{ { c } || { a { b } } }",
                Variation.SWAPPED_BRANCHES.apply(threads, new Random(0)).program());
        for (Dialect dialect : Dialect.values()) {
            Specimen specimen = dialect.generate(new Random(1));
            assertNotEquals(specimen, Variation.RENAMING.apply(specimen, new Random(0)));
            assertNotEquals(specimen, Variation.DEAD_CODE.apply(specimen, new Random(0)));
        }
    }
}

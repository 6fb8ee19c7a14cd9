package org.tactus.tests.fuzz;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.BiFunction;
import org.tactus.model.result.Result;
import org.tactus.verifier.Options;
import org.tactus.verifier.deciding.ProgramVerifier;
import org.tactus.verifier.loading.Subject;

/** Hunts for wrong answers of Tactus, with one random program for each seed. {@code releng/fuzz} runs it. */
public final class Campaign {
    private static final int SEEDS_BETWEEN_REPORTS = 1000;

    /** Each is prime to the number of dialects, which take turns. */
    private static final int SEEDS_FOR_DAMAGE = 3;

    private static final int SEEDS_FOR_A_VARIANT = 11;
    private static final int SEEDS_FOR_ALL_ENGINES = 25;

    /** Later ones are likely to be the same fault again. */
    private static final int SHRUNK_OF_A_KIND = Integer.getInteger("shrunk", 2);

    private final boolean thorough;
    private final BiFunction<Subject, Options, List<Result>> verifier;
    private final Map<String, Integer> counts = new TreeMap<>();

    /** @param thorough whether each program is put to every question and every engine */
    Campaign(boolean thorough, BiFunction<Subject, Options, List<Result>> verifier) {
        this.thorough = thorough;
        this.verifier = verifier;
    }

    /** Takes the first seed and the number of seeds. */
    public static void main(String[] arguments) {
        long first = Long.parseLong(arguments[0]);
        long end = first + Long.parseLong(arguments[1]);
        Campaign campaign = new Campaign(Boolean.getBoolean("thorough"), Campaign::verify);
        boolean faultless = true;
        for (long seed = first; seed < end; seed++) {
            List<String> findings = campaign.run(seed);
            findings.forEach(System.out::println);
            faultless &= findings.isEmpty();
            if ((seed + 1) % SEEDS_BETWEEN_REPORTS == 0 || seed + 1 == end) {
                System.out.println("Seeds " + first + " to " + seed + ": " + campaign.counts);
            }
        }
        System.exit(faultless ? 0 : 1);
    }

    static List<Result> verify(Subject subject, Options options) {
        return new ProgramVerifier(subject, options, new Patience())
                .verify()
                .report()
                .getResults();
    }

    Map<String, Integer> counts() {
        return counts;
    }

    /** Returns a report on each finding. */
    List<String> run(long seed) {
        Trial trial = new Trial(seed, isDue(seed, SEEDS_FOR_ALL_ENGINES), verifier, this::count);
        Random random = new Random(trial.random().nextLong());
        Dialect dialect = Dialect.values()[Math.floorMod(seed, Dialect.values().length)];
        Specimen specimen = dialect.generate(random);
        List<String> reports = new ArrayList<>();
        ask(trial, specimen, this::compare).ifPresent(reports::add);
        if (isDue(seed, SEEDS_FOR_DAMAGE)) {
            ask(trial, Damage.of(specimen, random), Trial::parsers).ifPresent(reports::add);
        }
        return reports;
    }

    private boolean isDue(long seed, int period) {
        return thorough || seed % period == 0;
    }

    private Optional<Finding> compare(Trial trial, Specimen specimen) {
        return Trial.guarded(() -> {
            Optional<Trial.Known> known = trial.know(specimen);
            trial.count().accept((known.isPresent() ? "programs in " : "left out in ") + specimen.dialect());
            return known.flatMap(own -> trial.engines(own)
                    .or(() -> isDue(trial.seed(), SEEDS_FOR_A_VARIANT) ? trial.variant(own) : Optional.empty()));
        });
    }

    private Optional<String> ask(
            Trial trial, Specimen specimen, BiFunction<Trial, Specimen, Optional<Finding>> question) {
        return question.apply(trial, specimen).map(finding -> {
            String heading = "Seed " + trial.seed() + ": " + finding.kind();
            if (count("found " + finding.kind()) > SHRUNK_OF_A_KIND) {
                return heading;
            }
            Trial again = new Trial(trial.seed(), trial.thorough(), verifier, uncounted -> {});
            Specimen small = Shrinking.of(
                    specimen,
                    smaller -> question.apply(again, smaller)
                            .filter(same -> same.kind().equals(finding.kind()))
                            .isPresent());
            return heading + "\n" + question.apply(again, small).orElse(finding).detail() + "\n" + small;
        });
    }

    private int count(String what) {
        return counts.merge(what, 1, Integer::sum);
    }
}

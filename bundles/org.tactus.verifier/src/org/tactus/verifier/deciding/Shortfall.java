package org.tactus.verifier.deciding;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.tactus.engine.Outcome;
import org.tactus.engine.encoding.EncodingAbandoned;
import org.tactus.engine.refinement.Counts;
import org.tactus.engine.refinement.Exploration;
import org.tactus.engine.refinement.Level;
import org.tactus.verifier.Options;

/**
 * Tells the user why a search has fallen short of a verdict.
 *
 * @param over whether it was cancelled or its time is up
 */
record Shortfall(Options options, boolean cancelled, boolean over) {
    String whyOver() {
        String limit = BigDecimal.valueOf(options.timeout().toMillis(), 3)
                .stripTrailingZeros()
                .toPlainString();
        return cancelled ? "cancelled" : "out of time after " + limit + " s";
    }

    String whyAbandoned(EncodingAbandoned encoding) {
        return over ? whyOver() : encoding.getMessage();
    }

    /** Why an outcome is neither a proof nor a counterexample. */
    String whyUndecided(Outcome outcome) {
        if (outcome instanceof Outcome.Bounded bounded) {
            return noneWithin(bounded.bound() + 1L) + ", and no proof"
                    + (bounded.failedStep().isPresent() ? ": the induction fails at k = " + bounded.bound() : "");
        } else if (outcome instanceof Outcome.TooLong wait) {
            return String.format(
                    Locale.ROOT,
                    "a counterexample would have to wait for %,d cycles, which is too long to replay; verify with a longer cycle time or a shorter preset",
                    wait.cycles());
        } else if (outcome instanceof Outcome.Stopped stopped) {
            return whyOver() + (stopped.framesCleared() > 0 ? "; " + noneWithin(stopped.framesCleared()) : "");
        }
        return Results.OUT_OF_MEMORY;
    }

    /** How far refine came before the time or the memory ran out, and what may help. */
    String advice(Exploration exploration) {
        Counts counts = exploration.counts();
        List<String> remedies = new ArrayList<>();
        if (exploration.measuresAVaryingTime()) {
            remedies.add("a fixed --cycle-time");
        }
        if (exploration.level() != Level.ALL) {
            remedies.add("--abstraction all");
        }
        remedies.add(over ? "a longer --timeout" : "more memory (-Xmx in TACTUS_OPTS)");
        remedies.add("narrower ranges for the inputs");
        return String.format(
                Locale.ROOT,
                "; %,d states stored and %,d created%s",
                counts.stored(),
                counts.created(),
                cancelled ? "" : "; try " + String.join(", or ", remedies));
    }

    private String noneWithin(long steps) {
        return "no counterexample within " + steps + (steps == 1 ? " step" : " steps") + contextBound();
    }

    /** The words for the runs that were looked at, if they were not all. */
    String contextBound() {
        int most = options.preemptions();
        return Search.interleaves(options)
                ? " with at most " + most + (most == 1 ? " pre-emption" : " pre-emptions")
                : "";
    }
}

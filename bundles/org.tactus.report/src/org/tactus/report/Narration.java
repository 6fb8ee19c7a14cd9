package org.tactus.report;

import org.tactus.model.result.Result;
import org.tactus.model.result.Verdict;
import org.tactus.model.trace.Trace;

/** The sentence that introduces a run, in every format. */
public final class Narration {
    private Narration() {}

    public static String violation(Result result, String stepName) {
        Trace run = result.getTrace();
        int steps = run.getSteps().size();
        return run.getLoop() != null
                ? "%s is violated by a run that %s.".formatted(result.getName(), repetition(run, stepName))
                : "%s is violated in %s %d%s."
                        .formatted(
                                result.getName(),
                                stepName,
                                steps,
                                run.isShortest() && steps > 1 ? ", and in no shorter run" : "");
    }

    public static String witness(Result result, String stepName) {
        Trace run = result.getWitness();
        String end = run.getLoop() != null
                ? repetition(run, stepName)
                : "ends with " + stepName + " " + run.getSteps().size();
        return result.getVerdict() == Verdict.HOLDS
                ? "%s holds. A run that it asks for %s.".formatted(result.getName(), end)
                : "%s is violated, which no single run can show. This one leads to where that is settled, and %s."
                        .formatted(result.getName(), end);
    }

    /** For a result that is not known to hold. */
    static String finding(Result result, String stepName) {
        if (result.getTrace() != null) {
            return violation(result, stepName);
        }
        return result.getName() + " is " + (result.getVerdict() == Verdict.VIOLATED ? "violated" : "undecided")
                + (result.getReason() == null ? "." : ": " + result.getReason() + ".");
    }

    private static String repetition(Trace lasso, String stepName) {
        int first = lasso.getLoop() + 1;
        int last = lasso.getSteps().size();
        return "repeats " + stepName + (first == last ? " " + last : "s " + first + " to " + last) + " for ever";
    }
}

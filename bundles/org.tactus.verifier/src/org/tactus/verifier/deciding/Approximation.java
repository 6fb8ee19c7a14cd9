package org.tactus.verifier.deciding;

import java.util.SortedSet;
import java.util.stream.Collectors;
import org.tactus.engine.evidence.EvidenceException;
import org.tactus.model.program.Primitive;
import org.tactus.model.result.Result;
import org.tactus.model.result.Verdict;

/**
 * The functions that bear on a question, and whose results the circuit leaves free. With any, the circuit has runs that the
 * program has not. A proof about all runs still stands, and so does a run that the interpreter has replayed.
 */
record Approximation(SortedSet<Primitive> functions) {
    boolean isExact() {
        return functions.isEmpty();
    }

    /**
     * Runs a decision, and takes back what it cannot know.
     *
     * @param universal whether the question speaks only of all runs
     */
    void around(Result result, boolean universal, Runnable decision) {
        if (isExact()) {
            decision.run();
            return;
        }
        try {
            decision.run();
        } catch (EvidenceException e) {
            withdraw(result, "what the engine found does not replay in the interpreter");
            return;
        }
        if (result.getVerdict() == Verdict.VIOLATED && !(result.isChecked() && result.getTrace() != null)) {
            withdraw(result, "no single run shows a violation");
        } else if (result.getVerdict() == Verdict.HOLDS && !universal) {
            withdraw(result, "CTL that asks for some run needs an exact model");
        } else if (result.getVerdict() != Verdict.VIOLATED) {
            Results.warn(result, this + ", so the model has more runs than the program");
        }
    }

    private void withdraw(Result result, String reason) {
        result.setTrace(null);
        result.setWitness(null);
        Results.unknown(result, this + ", and " + reason);
    }

    String names() {
        return functions.stream()
                .map(function -> switch (function) {
                    case TO_STRING -> "conversion to a string";
                    case FROM_STRING -> "conversion from a string";
                    default -> function.name();
                })
                .collect(Collectors.joining(", "));
    }

    @Override
    public String toString() {
        return names() + (functions.size() == 1 ? " is" : " are") + " over-approximated";
    }
}

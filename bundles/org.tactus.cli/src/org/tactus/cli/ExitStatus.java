package org.tactus.cli;

import java.util.List;
import org.tactus.model.Diagnostic;
import org.tactus.model.result.Result;
import org.tactus.model.result.Verdict;
import org.tactus.verifier.Findings;

/** What the process returns. Scripts depend on the numbers. */
final class ExitStatus {
    static final int WELL = 0;
    static final int VIOLATED = 1;
    static final int BAD_INPUT = 2;
    static final int UNDECIDED = 3;
    static final int OWN_FAULT = 4;

    private ExitStatus() {}

    /** An error in some unit comes first, since it may hide a violation. */
    static int of(Findings findings) {
        return of(
                findings.results()
                        .filter(result -> result.getWaiver() == null)
                        .map(Result::getVerdict)
                        .toList(),
                findings.errors());
    }

    static int of(List<Verdict> verdicts, List<Diagnostic> errors) {
        if (!errors.isEmpty()) {
            return BAD_INPUT;
        }
        if (verdicts.contains(Verdict.VIOLATED)) {
            return VIOLATED;
        }
        return verdicts.stream().allMatch(Verdict.HOLDS::equals) ? WELL : UNDECIDED;
    }
}

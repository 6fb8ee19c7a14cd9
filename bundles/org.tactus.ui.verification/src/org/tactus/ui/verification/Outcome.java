package org.tactus.ui.verification;

import java.util.List;
import java.util.Optional;
import org.tactus.model.Diagnostic;
import org.tactus.model.result.Result;
import org.tactus.report.Dossier;
import org.tactus.verifier.Verification;

/** How far a verification has come, or how it has ended. */
public sealed interface Outcome {
    /** The requirements that are decided so far. */
    default List<Result> results() {
        return List.of();
    }

    /**
     * The engines are at work, and have done so many of a count of requirements or planted faults.
     *
     * @param activity in the user's words
     * @param engines in their own, or empty
     */
    record Running(List<Result> decided, int done, int count, String activity, String engines) implements Outcome {
        @Override
        public List<Result> results() {
            return decided;
        }
    }

    /**
     * Every requirement has its verdict, even after cancelling.
     *
     * @param dossier all that a report says, if a program was verified since the IDE started
     */
    record Finished(Verification verification, Optional<Dossier> dossier) implements Outcome {
        Finished(Verification verification) {
            this(verification, Optional.empty());
        }

        @Override
        public List<Result> results() {
            return verification.report().getResults();
        }
    }

    /** The input is wrong. */
    record Refused(List<Diagnostic> diagnostics) implements Outcome {}

    /** The user has to say which of these units is meant. */
    record Ambiguous(List<String> units) implements Outcome {}

    /** The memory ran out before any requirement was reached. Later on, that makes a single verdict unknown. */
    record Exhausted() implements Outcome {}

    /** A fault of Tactus. */
    record Failed(Throwable fault) implements Outcome {}
}

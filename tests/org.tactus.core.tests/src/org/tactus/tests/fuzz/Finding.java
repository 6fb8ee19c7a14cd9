package org.tactus.tests.fuzz;

import java.util.Arrays;
import java.util.stream.Collectors;
import org.tactus.engine.evidence.EvidenceException;

/**
 * A fault of Tactus.
 *
 * @param kind what must stay the same while its specimen shrinks
 */
record Finding(String kind, String detail) {
    private static final int FRAMES = 6;

    static Finding of(Throwable thrown) {
        if (thrown instanceof EvidenceException) {
            return new Finding("rejected evidence", thrown.getMessage());
        }
        return thrown.getCause() != null
                ? of(thrown.getCause())
                : new Finding(
                        "crash with " + thrown.getClass().getSimpleName(),
                        Arrays.stream(thrown.getStackTrace())
                                .map(String::valueOf)
                                .filter(frame -> frame.contains("org.tactus"))
                                .limit(FRAMES)
                                .collect(Collectors.joining("\n  at ", thrown.getMessage() + "\n  at ", "")));
    }
}

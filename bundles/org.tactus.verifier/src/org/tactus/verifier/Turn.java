package org.tactus.verifier;

import java.util.Optional;
import org.tactus.model.Span;

/**
 * A stretch of a step in which one release of a task runs without a pre-emption.
 *
 * @param time the milliseconds since the cold start
 * @param firstStop with the end, which is exclusive, its part of the step's stops
 * @param starts whether the release starts here, and does not resume
 * @param preemption empty if the release finishes, or the step has no result
 */
public record Turn(
        String task, long time, int firstStop, int endStop, boolean starts, Optional<Preemption> preemption) {
    /** The release is suspended just before it reads or writes this shared variable. */
    public record Preemption(Span source, String variable, boolean write) {}
}

package org.tactus.verifier;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.tactus.model.Span;

/** One answer to "why?": a line of an explanation, whose own causes are worked out when they are asked for. Any thread may call. */
public interface Reason {
    /** What it tells of. */
    enum Kind {
        /** A variable has the value that a statement gave it. */
        WRITE,
        /** An input was read, a free choice was made, or time passed. It has no causes. */
        INPUT,
        /** A variable has the value that it starts with. Its causes are the writes that did not happen. */
        INITIAL,
        /** A statement did not write a variable. */
        NO_WRITE,
        /** A condition or a jump sent control this way. */
        CONDITION,
        /** A built-in check failed. */
        FAULT,
        /** The causes lie too far back to follow. */
        UNFOLLOWED
    }

    Kind kind();

    /** Such as "belt = TRUE, written in cycle 4". Like events of many steps are one reason. */
    String text();

    /** The statement, or for an input or an initial value the declaration. */
    Optional<Span> source();

    /** The last point of the run at which it happened. */
    Position position();

    default List<Reason> causes() {
        return causes(Monitor.SILENT);
    }

    /**
     * On a long run this can take seconds.
     *
     * @throws CancellationException if the monitor cancels. They can be asked for again
     */
    List<Reason> causes(Monitor monitor);
}

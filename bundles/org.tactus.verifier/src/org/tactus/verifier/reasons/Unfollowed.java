package org.tactus.verifier.reasons;

import java.util.List;
import java.util.Optional;
import org.tactus.model.Span;
import org.tactus.verifier.Monitor;
import org.tactus.verifier.Position;
import org.tactus.verifier.Reason;

/** Stands for the causes that were too many to follow. */
record Unfollowed(Position position) implements Reason {
    @Override
    public Kind kind() {
        return Kind.UNFOLLOWED;
    }

    @Override
    public String text() {
        return "and earlier causes, which are too many to follow";
    }

    @Override
    public Optional<Span> source() {
        return Optional.empty();
    }

    @Override
    public List<Reason> causes(Monitor monitor) {
        return List.of();
    }
}

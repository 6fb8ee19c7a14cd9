package org.tactus.verifier.runs;

import java.util.List;
import java.util.Optional;
import org.tactus.model.SourceFile;
import org.tactus.model.Span;
import org.tactus.verifier.Position;
import org.tactus.verifier.Replay;
import org.tactus.verifier.Stop;
import org.tactus.verifier.Value;

/** A run that has the values of its steps, but no instructions and no source. */
abstract class BareReplay implements Replay {
    @Override
    public List<Stop> stops(int step) {
        return List.of();
    }

    @Override
    public List<Value> values(Position position) {
        return values(position.step());
    }

    @Override
    public Position violation() {
        return new Position(steps() - 1, 0);
    }

    @Override
    public Optional<SourceFile> source(Span span) {
        return Optional.empty();
    }
}

package org.tactus.graph.wave;

import java.util.List;
import java.util.Optional;
import org.tactus.graph.Lane;
import org.tactus.verifier.Position;
import org.tactus.verifier.Replay;

/** One row of a waveform. However long the run, it has at most a few pieces for each pixel on view. */
public interface Wave {
    /** Anything narrower is merged into a blur. */
    double NARROWEST = 2;

    /** Pieces reach this far beyond the window, so that no false edge shows at its border. */
    double OVERHANG = 8;

    /** It decides how the wave is drawn. */
    enum Kind {
        BOOLEAN,
        NUMBER,
        /** A number as a curve about its zero line, in a higher row. */
        PLOT,
        /** Its values have no order worth drawing. */
        ENUMERATION,
        /** A part of the formula, whose levels are 0 for false, 1 for true, and between them for open. */
        TRUTH,
        /** A task, whose levels are 1 while it runs and 0 while it is pre-empted. It has no piece while it is idle. */
        TASK
    }

    Lane lane();

    Kind kind();

    /** Those on view, from left to right. A signal leaves no gaps. */
    List<Piece> pieces(Axis axis);

    default String name() {
        return lane().signal().name();
    }

    /** What stands beside the name while the time cursor is there. */
    default String textAt(Position cursor) {
        return lane().at(cursor.step()).text();
    }

    /** Such as "belt = TRUE". */
    default String describe(Position position) {
        return name().strip()
                + (isSignal() ? " = " : " is ")
                + lane().at(position.step())
                + (matters(position.step()) ? "" : ", which does not matter");
    }

    /** The instruction at this point of the axis, if the wave tells the parts of a step apart. */
    default Optional<Position> positionAt(Axis axis, double x) {
        return Optional.empty();
    }

    /** Whether it is a variable of the program, of which one can ask why. */
    default boolean isSignal() {
        return kind() != Kind.TRUTH && kind() != Kind.TASK;
    }

    default boolean matters(int step) {
        return true;
    }

    /** The level of the number 0. */
    default double zero() {
        return 0;
    }

    /** The same wave, knowing which of its values matter. The first call for a run can take a second. */
    default Wave sliced(Replay replay) {
        return this;
    }

    /** The same wave as a plot or as a plain lane, if it is a number that changes. */
    default Wave plotted(boolean plot) {
        return this;
    }
}

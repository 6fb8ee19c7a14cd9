package org.tactus.graph.wave;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import org.tactus.graph.Lane;
import org.tactus.graph.Stretch;
import org.tactus.verifier.Replay;
import org.tactus.verifier.Truth;
import org.tactus.verifier.Value;

/** One signal as a waveform draws it. However long the run, it has at most a few pieces for each pixel on view. */
public final class Wave {
    /** Anything narrower is merged into a blur. */
    private static final double NARROWEST = 2;

    /** Pieces reach this far beyond the window, so that no false edge shows at its border. */
    private static final double OVERHANG = 8;

    /** It decides how the wave is drawn. */
    public enum Kind {
        BOOLEAN,
        NUMBER,
        /** Its values have no order worth drawing. */
        ENUMERATION,
        /** A part of the formula, whose levels are 0 for false, 1 for true, and between them for open. */
        TRUTH
    }

    private final Lane lane;
    private final Kind kind;
    private final int steps;
    private final double least;
    private final double range;
    private final BitSet idle;

    private Wave(Lane lane, Kind kind, int steps, double least, double range, BitSet idle) {
        this.kind = kind;
        this.lane = lane;
        this.steps = steps;
        this.least = least;
        this.range = range;
        this.idle = idle;
    }

    public static Wave of(Lane lane, int steps) {
        DoubleSummaryStatistics numbers = numbers(lane, new Stretch(0, steps - 1));
        // With 0 as the floor, a signal that is always TRUE lies high.
        double least = Math.min(0, numbers.getMin());
        Kind kind = switch (lane.at(0).notation()) {
            case BOOLEAN -> Kind.BOOLEAN;
            case ENUMERATION, STRING, WIDE_STRING -> Kind.ENUMERATION;
            default -> Kind.NUMBER;
        };
        double range = numbers.getMax() - least;
        return new Wave(lane, kind, steps, least, range > 0 ? range : 1, new BitSet());
    }

    static Wave ofTruth(Lane lane, int steps) {
        return new Wave(lane, Kind.TRUTH, steps, Truth.FALSE.ordinal(), Truth.TRUE.ordinal(), new BitSet());
    }

    /** The same wave, knowing which of its values matter. The first call for a run can take a second. */
    public Wave sliced(Replay replay) {
        BitSet found = new BitSet();
        for (int step = 0; lane.isInput() && step < steps; step++) {
            found.set(step, !replay.matters(name(), step));
        }
        return new Wave(lane, kind, steps, least, range, found);
    }

    public Lane lane() {
        return lane;
    }

    public String name() {
        return lane.signal().name();
    }

    public Kind kind() {
        return kind;
    }

    /** Whether it is a variable of the program, of which one can ask why. */
    public boolean isSignal() {
        return kind != Kind.TRUTH;
    }

    public boolean matters(int step) {
        return !idle.get(step);
    }

    /** Those on view, from left to right and without gaps. */
    public List<Piece> pieces(Axis axis) {
        List<Piece> pieces = new ArrayList<>();
        int last = axis.stepAt(axis.window() + OVERHANG);
        int step = axis.stepAt(-OVERHANG);
        while (step <= last) {
            Optional<Stretch> ramp = axis.waits().at(step).filter(axis::folds).filter(lane::variesIn);
            Stretch stretch = new Stretch(step, ramp.isPresent() ? ramp.get().last() : endOfValue(step));
            if (ramp.isEmpty() && axis.width(stretch) < NARROWEST) {
                stretch = new Stretch(step, Math.max(stretch.last(), axis.stepAt(axis.x(step) + NARROWEST) - 1));
            }
            pieces.add(piece(axis, stretch, ramp));
            step = stretch.last() + 1;
        }
        return pieces;
    }

    /** The last step with this value, and with the same bearing on the violation. */
    private int endOfValue(int step) {
        int flip = idle.get(step) ? idle.nextClearBit(step) : idle.nextSetBit(step);
        return Math.min(lane.changeAfter(step).orElse(steps), flip < 0 ? steps : flip) - 1;
    }

    private Piece piece(Axis axis, Stretch stretch, Optional<Stretch> ramp) {
        double left = Math.max(-OVERHANG, axis.x(stretch.first()));
        double right = Math.min(axis.window() + OVERHANG, axis.x(stretch.last() + 1));
        boolean matters = idle.nextClearBit(stretch.first()) <= stretch.last();
        if (ramp.isEmpty() && lane.variesIn(stretch)) {
            DoubleSummaryStatistics numbers = numbers(lane, stretch);
            return new Piece(
                    Piece.Shape.BLUR, left, right, level(numbers.getMin()), level(numbers.getMax()), "", matters);
        }
        return new Piece(
                ramp.isPresent() ? Piece.Shape.RAMP : Piece.Shape.FLAT,
                left,
                right,
                level(lane.at(stretch.first()).magnitude()),
                level(lane.at(Math.min(stretch.last(), axis.stepAt(right))).magnitude()),
                lane.textOf(ramp.orElse(stretch)),
                matters);
    }

    /** The infinities lie at the edges, and NaN in the middle. */
    private double level(double number) {
        return Double.isNaN(number) ? 0.5 : Math.max(0, Math.min(1, (number - least) / range));
    }

    private static DoubleSummaryStatistics numbers(Lane lane, Stretch stretch) {
        return lane.valuesIn(stretch).stream()
                .mapToDouble(Value::magnitude)
                .filter(Double::isFinite)
                .summaryStatistics();
    }
}

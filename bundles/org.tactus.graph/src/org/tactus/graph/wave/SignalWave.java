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

/** The wave of a signal, or of a part of the formula. */
final class SignalWave implements Wave {

    private final Lane lane;
    private final Kind kind;
    private final int steps;
    private final double least;
    private final double range;
    private final BitSet idle;

    private SignalWave(Lane lane, Kind kind, int steps, double least, double range, BitSet idle) {
        this.kind = kind;
        this.lane = lane;
        this.steps = steps;
        this.least = least;
        this.range = range;
        this.idle = idle;
    }

    static Wave of(Lane lane, int steps) {
        DoubleSummaryStatistics numbers = numbers(lane, new Stretch(0, steps - 1));
        // With 0 as the floor, a signal that is always TRUE lies high.
        double least = Math.min(0, numbers.getMin());
        Kind kind = switch (lane.at(0).notation()) {
            case BOOLEAN -> Kind.BOOLEAN;
            case ENUMERATION, STRING, WIDE_STRING -> Kind.ENUMERATION;
            default -> Kind.NUMBER;
        };
        double range = Math.max(0, numbers.getMax()) - least;
        return new SignalWave(lane, kind, steps, least, range > 0 ? range : 1, new BitSet());
    }

    static Wave ofTruth(Lane lane, int steps) {
        return new SignalWave(lane, Kind.TRUTH, steps, Truth.FALSE.ordinal(), Truth.TRUE.ordinal(), new BitSet());
    }

    @Override
    public Wave sliced(Replay replay) {
        BitSet found = new BitSet();
        for (int step = 0; lane.isInput() && step < steps; step++) {
            found.set(step, !replay.matters(name(), step));
        }
        return new SignalWave(lane, kind, steps, least, range, found);
    }

    @Override
    public Wave plotted(boolean plot) {
        boolean hasCurve =
                kind == Kind.PLOT || kind == Kind.NUMBER && lane.changeAfter(0).isPresent();
        return hasCurve ? new SignalWave(lane, plot ? Kind.PLOT : Kind.NUMBER, steps, least, range, idle) : this;
    }

    @Override
    public double zero() {
        return level(0);
    }

    @Override
    public Lane lane() {
        return lane;
    }

    @Override
    public Kind kind() {
        return kind;
    }

    @Override
    public boolean matters(int step) {
        return !idle.get(step);
    }

    @Override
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

package org.tactus.graph.wave;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.tactus.graph.Duty;
import org.tactus.graph.Lane;
import org.tactus.graph.Stretch;
import org.tactus.graph.Timetable;
import org.tactus.verifier.Position;
import org.tactus.verifier.Turn;
import org.tactus.verifier.Value;

/** When a task runs, and when it is pre-empted. The turns of a step share its width equally, since their times are unknown. */
record TaskWave(Lane lane, Timetable timetable) implements Wave {
    @Override
    public Kind kind() {
        return Kind.TASK;
    }

    @Override
    public String textAt(Position cursor) {
        return dutyAt(cursor).kind().word();
    }

    @Override
    public String describe(Position position) {
        Duty duty = dutyAt(position);
        return name() + (duty.kind() == Duty.Kind.RUNS ? " " : " is ") + duty.describe();
    }

    private Duty dutyAt(Position position) {
        List<Turn> turns = timetable.steps().get(position.step());
        return Duty.of(name(), turns, Duty.turnAt(turns, position.stop()));
    }

    /** The last instruction of the turn there. */
    @Override
    public Optional<Position> positionAt(Axis axis, double x) {
        int step = axis.stepAt(x);
        List<Turn> turns = timetable.steps().get(step);
        int index = (int) ((x - axis.x(step)) / axis.width(new Stretch(step, step)) * turns.size());
        return turns.stream()
                .skip(Math.max(0, Math.min(index, turns.size() - 1)))
                .findFirst()
                .map(turn -> new Position(step, Math.max(0, turn.endStop() - 1)));
    }

    @Override
    public List<Piece> pieces(Axis axis) {
        List<Piece> pieces = new ArrayList<>();
        int last = axis.stepAt(axis.window() + OVERHANG);
        for (int step = axis.stepAt(-OVERHANG); step <= last; step++) {
            List<Turn> turns = timetable.steps().get(step);
            double width = axis.width(new Stretch(step, step)) / Math.max(1, turns.size());
            if (width >= NARROWEST) {
                addTurns(turns, axis.x(step), width, pieces);
            } else {
                Stretch crowd = new Stretch(step, Math.max(step, axis.stepAt(axis.x(step) + NARROWEST) - 1));
                blur(axis, crowd).ifPresent(pieces::add);
                step = crowd.last();
            }
        }
        return pieces;
    }

    private void addTurns(List<Turn> turns, double left, double width, List<Piece> pieces) {
        for (int index = 0; index < turns.size(); index++) {
            Duty.Kind kind = Duty.of(name(), turns, index).kind();
            if (kind != Duty.Kind.IDLE) {
                double level = kind == Duty.Kind.RUNS ? 1 : 0;
                pieces.add(new Piece(
                        Piece.Shape.FLAT, left + index * width, left + (index + 1) * width, level, level, "", true));
            }
        }
    }

    /** A pre-emption stays visible however many steps share a pixel. */
    private Optional<Piece> blur(Axis axis, Stretch crowd) {
        Set<String> duties = lane.valuesIn(crowd).stream().map(Value::text).collect(Collectors.toSet());
        double lowest = duties.contains(Duty.Kind.PREEMPTED.word()) ? 0 : 1;
        return duties.equals(Set.of(Duty.Kind.IDLE.word()))
                ? Optional.empty()
                : Optional.of(new Piece(
                        Piece.Shape.BLUR, axis.x(crowd.first()), axis.x(crowd.last() + 1), lowest, 1, "", true));
    }
}

package org.tactus.graph;

import java.math.BigInteger;
import java.util.List;
import java.util.stream.IntStream;
import org.tactus.model.program.Notation;
import org.tactus.verifier.Replay;
import org.tactus.verifier.Signal;
import org.tactus.verifier.Turn;
import org.tactus.verifier.Value;

/** The turns of every step of a run. */
public record Timetable(List<List<Turn>> steps) {
    /** Goes through the whole run once. */
    public static Timetable of(Replay replay) {
        return new Timetable(
                IntStream.range(0, replay.steps()).mapToObj(replay::turns).toList());
    }

    /** Whether in each step the task is idle, is pre-empted at some point, or runs undisturbed. */
    public Lane lane(String task) {
        Lane lane = new Lane(new Signal(task, Signal.Direction.INTERNAL, true));
        for (int step = 0; step < steps.size(); step++) {
            Duty.Kind kind = steps.get(step).stream()
                    .filter(turn -> turn.task().equals(task))
                    .map(turn -> turn.preemption().isPresent() ? Duty.Kind.PREEMPTED : Duty.Kind.RUNS)
                    .sorted()
                    .findFirst()
                    .orElse(Duty.Kind.IDLE);
            lane.append(step, new Value(BigInteger.valueOf(kind.ordinal()), Notation.ENUMERATION, kind.word()));
        }
        return lane;
    }
}

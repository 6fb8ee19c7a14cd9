package org.tactus.engine.interleave;

import java.util.BitSet;
import java.util.List;
import java.util.function.Function;
import org.tactus.engine.circuit.Circuit;
import org.tactus.engine.encoding.Encoding;
import org.tactus.interpreter.flat.FlatProgram;
import org.tactus.model.program.Schedule;
import org.tactus.model.program.Variable;

/**
 * The words of a circuit that tell the schedule of a frame. Tasks and points are numbered from 1.
 *
 * @param opener the task that starts the step
 * @param preemptedAt the point of each pre-emption in turn, or 0 if there are fewer
 * @param independent the points at which a pre-emption is as good as one at the next
 */
public record Scheduling(int tasks, int points, int[] opener, List<int[]> preemptedAt, BitSet independent) {
    /** A program with one task has one schedule. */
    public static Scheduling of(FlatProgram program, Encoding encoding) {
        Schedule schedule = program.model().getSchedule();
        BitSet independent = new BitSet();
        if (schedule == null) {
            return new Scheduling(1, 0, new int[] {Circuit.TRUE}, List.of(), independent);
        }
        int points = schedule.getPoints().size();
        for (int point = 1; point <= points; point++) {
            independent.set(point, schedule.getPoints().get(point - 1).isIndependent());
        }
        Function<Variable, int[]> word =
                variable -> encoding.wordAfter(program.slots().of(variable));
        return new Scheduling(
                schedule.getTasks().size(),
                points,
                word.apply(schedule.getOpener()),
                schedule.getPreemptedAt().stream().map(word).toList(),
                independent);
    }
}

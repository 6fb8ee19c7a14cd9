package org.tactus.graph.debug;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.tactus.graph.Duty;
import org.tactus.graph.Run;
import org.tactus.graph.cursor.Moment;
import org.tactus.verifier.Pause;
import org.tactus.verifier.Stop;
import org.tactus.verifier.Turn;

/**
 * A thread of control at a moment.
 *
 * @param frames its call stack, innermost first
 */
public record Strand(String name, List<Frame> frames) {
    /** The thread at the time cursor, then the other tasks, or one for each pause at which a macro step begins or ends. */
    static List<Strand> at(Moment moment, Run run) {
        List<Strand> strands = new ArrayList<>();
        List<Frame> current = moment.stop()
                .map(stop -> Frame.stack(stop.calls(), stop.source()))
                .orElse(List.of(new Frame(List.of(), Optional.empty())));
        String when = run.describe(moment.step());
        strands.add(
                new Strand(moment.task().map(task -> task + " runs: " + when).orElse(when), current));
        run.replay().tasks().stream()
                .filter(task -> !moment.task().equals(Optional.of(task)))
                .forEach(task -> strands.add(waiting(task, moment)));
        for (Pause pause : moment.pauses()) {
            strands.add(new Strand(deed(pause) + pause.name(), Frame.stack(pause.calls(), pause.source())));
        }
        return List.copyOf(strands);
    }

    /** An idle task has no frames. */
    private static Strand waiting(String task, Moment moment) {
        Duty duty = Duty.of(task, moment.turns(), moment.turn());
        // The access itself comes when the release resumes, and may lie in a call that it has not yet entered.
        List<Stop.Call> calls = moment.turns().stream()
                .skip(Math.max(0, moment.turn()))
                .filter(turn -> turn.task().equals(task) && turn.firstStop() < turn.endStop())
                .findFirst()
                .map(turn -> moment.stops().get(turn.firstStop()).calls())
                .orElse(List.of());
        List<Frame> frames = duty.turn()
                .flatMap(Turn::preemption)
                .map(point -> Frame.stack(calls, point.source()))
                .orElse(List.of());
        return new Strand(task + " is " + duty.describe(), frames);
    }

    private static String deed(Pause pause) {
        if (pause.resumed()) {
            return pause.reached() ? "Stays at " : "Leaves ";
        }
        return "Rests at ";
    }
}

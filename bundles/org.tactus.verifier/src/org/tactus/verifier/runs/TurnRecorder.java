package org.tactus.verifier.runs;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.tactus.interpreter.Interpreter;
import org.tactus.interpreter.Observer;
import org.tactus.interpreter.flat.FlatProgram;
import org.tactus.model.program.Check;
import org.tactus.model.program.Point;
import org.tactus.model.program.Schedule;
import org.tactus.model.program.Task;
import org.tactus.verifier.Turn;

/** Follows the switches between the tasks in a step, and cuts its stops into turns. */
final class TurnRecorder implements Observer {
    private record Running(Task task, long time, int firstStop, boolean starts) {}

    private final FlatProgram program;
    private final Interpreter state;
    private final StopRecorder stops;
    private final long before;
    private final List<Turn> turns = new ArrayList<>();
    private final Switches switches;
    private Optional<Running> running = Optional.empty();

    /** @param before the time at which the step before ended */
    TurnRecorder(FlatProgram program, Switches switches, Interpreter state, StopRecorder stops, long before) {
        this.program = program;
        this.switches = switches;
        this.state = state;
        this.stops = stops;
        this.before = before;
    }

    @Override
    public void reached(int place) {
        switches.at(place).ifPresent(this::follow);
        stops.reached(place);
    }

    private void follow(Switches.Switch change) {
        Schedule schedule = program.model().getSchedule();
        if (change.kind() == Switches.Kind.FINISH) {
            close(Optional.empty());
        } else if (change.kind() == Switches.Kind.SUSPEND) {
            Point point = schedule.getPoints().get(change.point() - 1);
            close(Optional.of(new Turn.Preemption(point.getSource(), point.getName(), point.isWrite())));
        } else if (running.isEmpty()) {
            long ticks = state.value(program.slots().of(schedule.getPassed())).longValue();
            boolean starts = change.kind() == Switches.Kind.START;
            running =
                    Optional.of(new Running(change.task(), before + ticks * schedule.getTick(), stops.count(), starts));
            if (!starts) {
                stops.resume();
            }
        }
    }

    private void close(Optional<Turn.Preemption> preemption) {
        running.ifPresent(turn -> {
            stops.leave(preemption.isPresent());
            turns.add(new Turn(
                    turn.task().getName(), turn.time(), turn.firstStop(), stops.count(), turn.starts(), preemption));
        });
        running = Optional.empty();
    }

    @Override
    public void read(int slot) {
        stops.read(slot);
    }

    @Override
    public void wrote(int slot) {
        stops.wrote(slot);
    }

    @Override
    public void failed(Check check) {
        stops.failed(check);
    }

    /** Finishes the stops too. */
    List<Turn> finish() {
        close(Optional.empty());
        stops.finish();
        return turns;
    }
}

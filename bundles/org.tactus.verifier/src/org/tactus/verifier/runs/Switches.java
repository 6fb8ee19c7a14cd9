package org.tactus.verifier.runs;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.tactus.interpreter.flat.FlatBody;
import org.tactus.interpreter.flat.FlatProgram;
import org.tactus.model.program.Instruction;
import org.tactus.model.program.Point;
import org.tactus.model.program.Schedule;
import org.tactus.model.program.Task;

/** The places of a body at which one task takes over from another. */
final class Switches {
    /** What happens to a release. */
    enum Kind {
        START,
        SUSPEND,
        /** It makes an access before which it may have been suspended. */
        ACCESS,
        FINISH
    }

    /** @param point the number of the point, from 1, or 0 at the ends of a release */
    record Switch(Kind kind, Task task, int point) {}

    private final FlatBody body;
    private final Map<Instruction, Switch> switches = new HashMap<>();

    Switches(FlatProgram program) {
        body = program.body();
        Schedule schedule = program.model().getSchedule();
        if (schedule == null) {
            return;
        }
        for (Task task : schedule.getTasks()) {
            switches.put(task.getBegin(), new Switch(Kind.START, task, 0));
            switches.put(task.getEnd(), new Switch(Kind.FINISH, task, 0));
        }
        for (int number = 1; number <= schedule.getPoints().size(); number++) {
            Point point = schedule.getPoints().get(number - 1);
            switches.put(point.getSuspension(), new Switch(Kind.SUSPEND, point.getTask(), number));
            switches.put(point.getAccess(), new Switch(Kind.ACCESS, point.getTask(), number));
        }
    }

    Optional<Switch> at(int place) {
        return switches.isEmpty() ? Optional.empty() : Optional.ofNullable(switches.get(body.originOf(place)));
    }
}

package org.tactus.graph.cursor;

import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;
import org.tactus.graph.Duty;
import org.tactus.graph.Run;
import org.tactus.verifier.Position;
import org.tactus.verifier.Replay;
import org.tactus.verifier.Stop;

/**
 * A point in a run that moves forwards and backwards, by instruction or by step, and stays at the ends of the run, or goes round its loop. It
 * starts at the violation. Moving may run a step again, so it belongs on a background thread, and on one only.
 */
public final class TimeCursor {
    private static final int FORWARDS = 1;
    private static final int BACKWARDS = -1;

    private final Replay replay;
    private final Position violation;
    private final OptionalInt loop;
    private Moment moment;

    public TimeCursor(Run run) {
        replay = run.replay();
        violation = run.violation();
        loop = run.loop();
        moment = load(violation.step()).at(violation.stop());
    }

    public Moment moment() {
        return moment;
    }

    public void move(Move move) {
        moment = switch (move) {
            case INTO -> nextStop(FORWARDS, any -> true);
            case BACK_INTO -> nextStop(BACKWARDS, any -> true);
            case OVER -> nextStop(FORWARDS, this::isOver);
            case BACK_OVER -> nextStop(BACKWARDS, this::isOver);
            case OUT -> out(FORWARDS);
            case BACK_OUT -> out(BACKWARDS);
            case NEXT_STEP -> sameInstructionIn(following(moment.step()));
            case PREVIOUS_STEP -> sameInstructionIn(moment.step() - 1);
            case TO_VIOLATION -> at(violation);
            case TO_START -> startOf(0);
        };
    }

    /** Goes to the end of a step, where graph and table take their values, or to the violation if it lies there. */
    public void goTo(int step) {
        moment = step == violation.step() ? at(violation) : startOf(step).atEnd();
    }

    public void goTo(Position position) {
        moment = at(position);
    }

    private Moment at(Position position) {
        return startOf(position.step()).at(position.stop());
    }

    private Moment startOf(int step) {
        return step == moment.step() ? moment.at(0) : load(step);
    }

    private Moment load(int step) {
        return new Moment(new Position(step, 0), replay.stops(step), replay.pauses(step), replay.turns(step));
    }

    private int following(int step) {
        return hasStep(step + 1) ? step + 1 : loop.orElse(step + 1);
    }

    private boolean hasStep(int step) {
        return 0 <= step && step < replay.steps();
    }

    /** The nearest such stop in this step or the neighbouring one, or else the nearer end of that. */
    private Moment nextStop(int direction, Predicate<Moment> wanted) {
        return search(moment, moment.position().stop() + direction, direction, wanted)
                .orElseGet(() -> {
                    int neighbour = direction == FORWARDS ? following(moment.step()) : moment.step() - 1;
                    if (!hasStep(neighbour)) {
                        return endOf(moment, direction);
                    }
                    Moment entry = endOf(startOf(neighbour), -direction);
                    return search(entry, entry.position().stop(), direction, wanted)
                            .orElse(entry);
                });
    }

    /** A call in a cycle returns. One in a macro step may be a thread that just ends its turn. */
    private Moment out(int direction) {
        Predicate<Moment> inCaller = other -> isInOtherRelease(other)
                ? !preempts(other)
                : isHereOrInCaller(other) && !other.calls().equals(moment.calls());
        if (moment.calls().isEmpty() || replay.isSynchronous()) {
            return search(moment, moment.position().stop(), direction, inCaller).orElse(endOf(moment, direction));
        }
        return nextStop(direction, inCaller);
    }

    /** A race is made of the switches between tasks and of their programs, so neither is passed over. */
    private boolean isOver(Moment other) {
        return isInOtherRelease(other)
                || isHereOrInCaller(other)
                || moment.task().isPresent() && other.calls().size() <= 1;
    }

    private boolean isInOtherRelease(Moment other) {
        return moment.task().isPresent()
                && (other.step() != moment.step() || !other.task().equals(moment.task()));
    }

    private boolean preempts(Moment other) {
        return other.step() == moment.step()
                && Duty.of(moment.task().orElseThrow(), other.turns(), other.turn())
                                .kind()
                        == Duty.Kind.PREEMPTED;
    }

    private boolean isHereOrInCaller(Moment other) {
        return Calls.startWith(moment.calls(), other.calls());
    }

    private static Optional<Moment> search(Moment step, int first, int direction, Predicate<Moment> wanted) {
        for (int stop = first; 0 <= stop && stop < step.stops().size(); stop += direction) {
            if (wanted.test(step.at(stop))) {
                return Optional.of(step.at(stop));
            }
        }
        return Optional.empty();
    }

    private static Moment endOf(Moment step, int direction) {
        return direction == FORWARDS ? step.atEnd() : step.at(0);
    }

    private Moment sameInstructionIn(int step) {
        if (!hasStep(step)) {
            return moment;
        }
        Moment start = startOf(step);
        return search(start, start.stops().size() - 1, BACKWARDS, this::isCurrentInstruction)
                .orElse(start.atEnd());
    }

    private boolean isCurrentInstruction(Moment other) {
        return moment.stop().map(Stop::source).equals(other.stop().map(Stop::source))
                && moment.calls().equals(other.calls());
    }
}

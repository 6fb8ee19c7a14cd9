package org.tactus.interpreter.causes;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.stream.LongStream;
import org.tactus.interpreter.Interpreter;
import org.tactus.interpreter.Observer;
import org.tactus.interpreter.flat.Code;
import org.tactus.interpreter.flat.FlatBody;
import org.tactus.interpreter.flat.Node;
import org.tactus.model.program.Check;

/** Follows the instructions that run in one step, with what each reads and writes, and the branch that led to each. */
final class StepRecorder implements Observer {
    /** A cycle that never ends has millions. */
    private static final int MOST_EVENTS = 500_000;

    /** One instruction as it ran. */
    static final class Event {
        final int place;

        /** The index of the branch that let it run, or -1. */
        final int controller;

        /** For an assignment, its value's; for a branch or a check, its condition's. */
        List<Operands.Read> operands = List.of();

        /** Those of the index of the element that it writes. */
        List<Operands.Read> address = List.of();

        /** For a branch, the place to which it did not go. */
        int avoided;

        BigInteger written = BigInteger.ZERO;
        boolean failed;

        Event(int place, int controller) {
            this.place = place;
            this.controller = controller;
        }
    }

    final List<Event> events = new ArrayList<>();

    /** The indices of the branches, and of the writes to arrays. */
    final List<Integer> decisions = new ArrayList<>();

    final LongStream.Builder writes = LongStream.builder();
    boolean complete = true;
    private final FlatBody body;
    private final ControlDependence dependence;
    private final Interpreter state;

    /** The branches whose ways have not met again, the innermost first. */
    private final Deque<Integer> open = new ArrayDeque<>();

    StepRecorder(FlatBody body, ControlDependence dependence, Interpreter state) {
        this.body = body;
        this.dependence = dependence;
        this.state = state;
    }

    @Override
    public void reached(int place) {
        if (events.size() == MOST_EVENTS) {
            complete = false;
            return;
        }
        while (!open.isEmpty() && dependence.join(events.get(open.element()).place) == place) {
            open.pop();
        }
        Event event = new Event(place, open.isEmpty() ? -1 : open.element());
        Code code = body.at(place);
        if (code instanceof Code.Store store) {
            event.operands = Operands.of(store.value(), state);
            if (store.target() instanceof Node.Indexed array) {
                event.address = Operands.of(array.index(), state);
                decisions.add(events.size());
            }
        } else if (code instanceof Code.Jump jump) {
            event.operands = Operands.of(jump.condition(), state);
            event.avoided = state.holds(jump.condition()) ? jump.next() : jump.target();
            decisions.add(events.size());
            open.push(events.size());
        } else if (code instanceof Code.Guard guard) {
            event.operands = Operands.of(guard.condition(), state);
        }
        events.add(event);
    }

    @Override
    public void wrote(int slot) {
        if (complete) {
            events.get(events.size() - 1).written = state.value(slot);
            writes.add(StepRecord.write(slot, events.size() - 1));
        }
    }

    @Override
    public void failed(Check check) {
        events.get(events.size() - 1).failed = true;
    }
}

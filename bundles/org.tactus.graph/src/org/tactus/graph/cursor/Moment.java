package org.tactus.graph.cursor;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.tactus.graph.Duty;
import org.tactus.graph.Run;
import org.tactus.verifier.Pause;
import org.tactus.verifier.Position;
import org.tactus.verifier.Stop;
import org.tactus.verifier.Turn;

/** A position in a run, with all the stops, pauses and turns of its step. */
public record Moment(Position position, List<Stop> stops, List<Pause> pauses, List<Turn> turns) {
    public int step() {
        return position.step();
    }

    /** The instruction that has just run. A circuit has none. */
    public Optional<Stop> stop() {
        return stops.isEmpty() ? Optional.empty() : Optional.of(stops.get(position.stop()));
    }

    /** The index of the turn that runs, or -1 if the program has only one task. */
    public int turn() {
        return Duty.turnAt(turns, position.stop());
    }

    public Optional<String> task() {
        return turns.isEmpty()
                ? Optional.empty()
                : Optional.of(turns.get(turn()).task());
    }

    /** Such as "Cycle 3 of 7, line 12 in drive", or "Step 3 of 7, micro step 2 of 5, line 12". */
    public String describe(Run run) {
        String order = run.replay().isSynchronous() && !stops.isEmpty()
                ? String.format(Locale.ROOT, ", micro step %,d of %,d", position.stop() + 1, stops.size())
                : "";
        return run.describe(step())
                + order
                + task().map(name -> ", task " + name).orElse("")
                + stop().map(Moment::place).orElse("");
    }

    private static String place(Stop stop) {
        List<Stop.Call> calls = stop.calls();
        return ", line " + stop.source().line()
                + (calls.isEmpty() ? "" : " in " + calls.get(calls.size() - 1).name());
    }

    /** The calls that lead to the instruction. */
    List<Stop.Call> calls() {
        return stop().map(Stop::calls).orElse(List.of());
    }

    Moment at(int stop) {
        return new Moment(new Position(step(), stop), stops, pauses, turns);
    }

    Moment atEnd() {
        return at(Math.max(0, stops.size() - 1));
    }
}

package org.tactus.graph.cursor;

import java.util.AbstractList;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.tactus.graph.Duty;
import org.tactus.graph.Finding;
import org.tactus.graph.Run;
import org.tactus.model.Span;
import org.tactus.verifier.Position;
import org.tactus.verifier.Stop;
import org.tactus.verifier.Turn;
import org.tactus.verifier.Value;

/**
 * The path that a scan cycle has taken up to a moment, line by line, with what each line did.
 *
 * <p>A line that ran several times shows its last pass. A block that was called several times shows only its last
 * call, or the paths of two instances would mix.
 */
final class CycleTrail {
    /** The stops of one call, by line. Its body is known by the first instruction. */
    private record Frame(List<Stop.Call> calls, Map<Integer, List<Stop>> lines) {}

    /** Thousands of lines may have run, and only those on view are worth wording at each move. */
    @NonNullByDefault({})
    private static final class LateNotes extends AbstractList<Note> {
        private final Supplier<List<Note>> wording;
        private List<Note> notes;

        LateNotes(Supplier<List<Note>> wording) {
            this.wording = wording;
        }

        private synchronized List<Note> notes() {
            if (notes == null) {
                notes = wording.get();
            }
            return notes;
        }

        @Override
        public Note get(int index) {
            return notes().get(index);
        }

        @Override
        public int size() {
            return notes().size();
        }
    }

    private CycleTrail() {}

    static Trail to(Moment moment, Run run) {
        if (moment.stops().isEmpty()) {
            return new Trail(List.of(), List.of());
        }
        List<Stop> past = moment.stops().subList(0, moment.position().stop() + 1);
        Position violation = run.violation();
        Optional<Stop> culprit = violation.step() == moment.step() && violation.stop() < past.size()
                ? Optional.of(past.get(violation.stop()))
                : Optional.empty();
        Set<Stop> beforeSwitch = Collections.newSetFromMap(new IdentityHashMap<>());
        moment.turns().stream()
                .filter(turn -> turn.endStop() > 0)
                .forEach(turn -> beforeSwitch.add(moment.stops().get(turn.endStop() - 1)));
        List<Trail.Line> lines = new ArrayList<>();
        for (Frame frame : lastCalls(byRelease(past, moment))) {
            for (List<Stop> pass : frame.lines().values()) {
                Supplier<List<Note>> notes =
                        () -> notes(pass, culprit.filter(pass::contains).map(stop -> run.finding()), beforeSwitch);
                lines.add(new Trail.Line(pass.get(pass.size() - 1).source(), true, new LateNotes(notes)));
            }
        }
        moment.turns().stream()
                .limit(Math.max(0, moment.turn()))
                .flatMap(turn -> turn.preemption().stream())
                .distinct()
                .forEach(point -> note(point, lines));
        return new Trail(List.copyOf(lines), List.of());
    }

    /** Joins the turns of each release, so that a pre-emption does not break its path. The one that runs now comes last. */
    private static List<Stop> byRelease(List<Stop> past, Moment moment) {
        if (moment.turns().isEmpty()) {
            return past;
        }
        List<Stop> ordered = new ArrayList<>();
        Deque<List<Stop>> open = new ArrayDeque<>();
        for (Turn turn : moment.turns().subList(0, moment.turn() + 1)) {
            if (turn.starts()) {
                open.addLast(new ArrayList<>());
            }
            open.getLast().addAll(past.subList(turn.firstStop(), Math.min(turn.endStop(), past.size())));
            if (turn.preemption().isEmpty() && turn.endStop() < past.size()) {
                ordered.addAll(open.removeLast());
            }
        }
        open.forEach(ordered::addAll);
        return ordered;
    }

    /** The line may not have begun to run. */
    private static void note(Turn.Preemption point, List<Trail.Line> lines) {
        Span place = point.source();
        Trail.Line old = lines.stream()
                .filter(line -> line.source().file().equals(place.file())
                        && line.source().line() == place.line())
                .findFirst()
                .orElse(new Trail.Line(place, false, List.of()));
        List<Note> notes = new ArrayList<>(old.notes());
        notes.add(new Note(Note.Kind.PREEMPTED, Duty.describe(point)));
        lines.removeIf(line -> line == old);
        lines.add(new Trail.Line(old.source(), old.ran(), List.copyOf(notes)));
    }

    private static Collection<Frame> lastCalls(List<Stop> stops) {
        Map<Span, Frame> bodies = new LinkedHashMap<>();
        Deque<Frame> stack = new ArrayDeque<>();
        int previousLine = 0;
        for (Stop stop : stops) {
            while (!stack.isEmpty()
                    && !Calls.startWith(stop.calls(), stack.getLast().calls())) {
                stack.removeLast();
                previousLine = stack.isEmpty() ? 0 : lastLine(stack.getLast());
            }
            if (stack.isEmpty() || !stack.getLast().calls().equals(stop.calls())) {
                stack.addLast(new Frame(stop.calls(), new LinkedHashMap<>()));
                bodies.put(stop.source(), stack.getLast());
            }
            Map<Integer, List<Stop>> lines = stack.getLast().lines();
            int line = stop.source().line();
            if (line != previousLine) {
                lines.remove(line);
            }
            lines.computeIfAbsent(line, key -> new ArrayList<>()).add(stop);
            previousLine = line;
        }
        return bodies.values();
    }

    private static int lastLine(Frame frame) {
        return frame.lines().keySet().stream().reduce(0, (earlier, later) -> later);
    }

    /** The stops are those of one pass through the line, as before and after a call. */
    private static List<Note> notes(List<Stop> pass, Optional<Finding> finding, Set<Stop> beforeSwitch) {
        Stop last = pass.get(pass.size() - 1);
        Map<String, Note> reads = new LinkedHashMap<>();
        int turn = 0;
        Map<String, Value> writes = new LinkedHashMap<>();
        Set<Note> faults = new LinkedHashSet<>();
        for (Stop stop : pass) {
            for (Stop.Access read : stop.reads()) {
                // What a line reads before and after a pre-emption may differ, and both count.
                String name = Calls.localName(read.name(), stop.calls());
                reads.put(turn + " " + name, Note.read(name, read.value()));
            }
            turn += beforeSwitch.contains(stop) ? 1 : 0;
            stop.writes().forEach(write -> writes.put(Calls.localName(write.name(), stop.calls()), write.value()));
            stop.faults().forEach(claim -> faults.add(Note.fault(claim)));
        }
        if (faults.isEmpty()) {
            finding.map(Note::of).ifPresent(faults::add);
        }
        List<Note> notes = new ArrayList<>();
        last.accumulator().ifPresent(value -> notes.add(new Note(Note.Kind.ACCUMULATOR, value.text())));
        reads.values().stream().distinct().forEach(notes::add);
        writes.forEach((name, value) -> notes.add(Note.write(name, value)));

        notes.addAll(faults);
        return List.copyOf(notes);
    }
}

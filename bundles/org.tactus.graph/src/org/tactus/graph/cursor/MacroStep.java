package org.tactus.graph.cursor;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.tactus.graph.Run;
import org.tactus.graph.cursor.Trail.Role;
import org.tactus.model.SourceFile;
import org.tactus.model.Span;
import org.tactus.verifier.Pause;
import org.tactus.verifier.Position;
import org.tactus.verifier.Stop;
import org.tactus.verifier.Value;

/**
 * A step of a synchronous program, seen from a moment in it.
 *
 * <p>All of it happens at once, so the whole step is on view wherever the time cursor is, in all threads and instances.
 * The cursor only says which micro steps have given their values by now.
 */
public record MacroStep(Moment moment, Run run) {
    /** The number of an entry that is no micro step. */
    private static final int UNNUMBERED = 0;

    private static final int LONGEST_STATEMENT = 32;
    private static final int MOST_READS = 8;

    /**
     * Something that happens in the step.
     *
     * @param number its place in the causal order, from 1
     * @param effects the values that it reads and writes, and its faults
     * @param subject the pause that it resumes or reaches, or what a test finds
     */
    public record Entry(int number, Role role, Span source, List<Stop.Call> calls, List<Note> effects, String subject) {
        /** Such as "finds true" or "reaches wa". */
        public String deed() {
            return switch (role) {
                case RESUMED -> "resumes " + subject;
                case TESTED -> subject.isEmpty() ? "checks" : "finds " + subject;
                case FIRED -> "fires";
                case REACHED -> "reaches " + subject;
                case RELATED -> "is part of the fault";
            };
        }

        /** Such as "Cell.qrz:12 in first". */
        public String place() {
            return source.brief()
                    + (calls.isEmpty()
                            ? ""
                            : " in " + calls.get(calls.size() - 1).name());
        }

        public String values() {
            return effects.stream().map(Note::text).collect(Collectors.joining(",  "));
        }
    }

    private record Place(String file, int line) {}

    private record Passage(String pause, Role role) {}

    /** The micro steps, in causal order. */
    public List<Entry> entries() {
        Map<String, Passage> pausesByWrite = new HashMap<>();
        for (Pause pause : moment.pauses()) {
            if (pause.resumed()) {
                pausesByWrite.put(pause.name(), new Passage(pause.name(), Role.RESUMED));
            }
            if (pause.reached()) {
                pausesByWrite.put(Stop.Access.next(pause.name()), new Passage(pause.name(), Role.REACHED));
            }
        }
        return IntStream.range(0, moment.stops().size())
                .mapToObj(index -> microStep(index, pausesByWrite))
                .toList();
    }

    /** To the program a pause is a variable, but to the user its write is a move of control, and has no value. */
    private Entry microStep(int index, Map<String, Passage> pausesByWrite) {
        Stop stop = moment.stops().get(index);
        Role role = Role.TESTED;
        String subject = stop.accumulator().map(Value::text).orElse("");
        List<Note> effects = new ArrayList<>();
        stop.reads().stream().limit(MOST_READS).forEach(read -> effects.add(Note.read(read.name(), read.value())));
        if (stop.reads().size() > MOST_READS) {
            effects.add(new Note(Note.Kind.READ, "and " + (stop.reads().size() - MOST_READS) + " more"));
        }
        for (Stop.Access write : stop.writes()) {
            if (pausesByWrite.containsKey(write.name())) {
                role = pausesByWrite.get(write.name()).role();
                subject = pausesByWrite.get(write.name()).pause();
            } else {
                role = Role.FIRED;
                effects.add(Note.write(write.name(), write.value()));
            }
        }
        effects.addAll(faults(index));
        return new Entry(index + 1, role, stop.source(), stop.calls(), List.copyOf(effects), subject);
    }

    private List<Note> faults(int index) {
        List<String> claims = moment.stops().get(index).faults();
        return claims.isEmpty() && run.violation().equals(new Position(moment.step(), index))
                ? List.of(Note.of(run.finding()))
                : claims.stream().map(Note::fault).toList();
    }

    /** The number of the micro step at the time cursor. */
    public int current() {
        return moment.position().stop() + 1;
    }

    /** The text of a statement, or its start if it is long. */
    public String statement(Entry entry) {
        Span span = entry.source();
        String text = run.replay()
                .source(span)
                .map(file -> file.text().substring(span.offset(), span.end()).replaceAll("\\s+", " "))
                .orElse("");
        return text.length() > LONGEST_STATEMENT ? text.substring(0, LONGEST_STATEMENT - 1) + "…" : text;
    }

    Trail trail() {
        List<Entry> entries = new ArrayList<>(entries());
        if (moment.step() == run.violation().step()) {
            run.related()
                    .forEach(span -> entries.add(new Entry(UNNUMBERED, Role.RELATED, span, List.of(), List.of(), "")));
        }
        Map<Place, List<Entry>> byLine = entries.stream()
                .collect(Collectors.groupingBy(
                        entry -> new Place(entry.source().file(), entry.source().line()),
                        LinkedHashMap::new,
                        Collectors.toList()));
        return new Trail(
                byLine.values().stream().map(this::line).toList(),
                entries.stream()
                        .map(entry -> new Trail.Mark(entry.source(), entry.role()))
                        .distinct()
                        .toList());
    }

    private Trail.Line line(List<Entry> entries) {
        boolean ran = entries.stream().anyMatch(entry -> entry.number() != UNNUMBERED && entry.number() <= current());
        Span first = entries.get(0).source();
        Span code =
                run.replay().source(first).map(file -> restOfCode(file, first)).orElse(first);
        return new Trail.Line(code, ran, LineNotes.of(entries, current()));
    }

    /** A line may hold more statements than those that run. */
    private static Span restOfCode(SourceFile file, Span start) {
        String rest = file.line(start.line()).substring(start.column() - 1);
        return file.span(start.offset(), rest.split("//", 2)[0].stripTrailing().length());
    }
}

package org.tactus.verifier.reasons;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import org.tactus.interpreter.causes.Fact;
import org.tactus.model.Span;
import org.tactus.model.program.Check;
import org.tactus.model.program.Program;
import org.tactus.model.program.Role;
import org.tactus.model.program.Statement;
import org.tactus.model.program.Variable;
import org.tactus.verifier.Monitor;
import org.tactus.verifier.Position;
import org.tactus.verifier.Reason;
import org.tactus.verifier.runs.Spelling;

/** The facts of one topic, in words. */
final class Story implements Reason {
    private static final int LONGEST_QUOTE = 40;

    private final Explainer explainer;
    private final Topic topic;
    private final List<Fact> facts = new ArrayList<>();

    /** By step, the last event of it that belongs here. */
    private final NavigableMap<Integer, Event> events = new TreeMap<>();

    private String claim = "";
    private String ending = "";
    private Optional<List<Reason>> causes = Optional.empty();

    /** @param index the instruction, or -1 for the start of the step */
    private record Event(int index, BigInteger value) {}

    Story(Explainer explainer, Topic topic) {
        this.explainer = explainer;
        this.topic = topic;
    }

    /** Of a value that another task has overwritten unread. */
    static Reason ofLoss(Explainer explainer, Topic topic, Fact lost) {
        Story story = new Story(explainer, topic);
        story.add(lost);
        story.ending = explainer
                        .tasks
                        .apply(story.position())
                        .map(task -> " by " + task)
                        .orElse("") + ", is lost";
        return story;
    }

    void add(Fact fact) {
        Fact happened = fact instanceof Fact.Held held ? explainer.slice.origin(held) : fact;
        boolean valued = fact instanceof Fact.Held || fact instanceof Fact.Sampled;
        Event event = new Event(indexOf(happened), valued ? explainer.slice.value(happened) : BigInteger.ZERO);
        if (fact instanceof Fact.Ran ran) {
            claim = explainer.check(ran).map(Check::getClaim).orElse("");
        }
        events.merge(happened.step(), event, BinaryOperator.maxBy(Comparator.comparingInt(Event::index)));
        facts.add(fact);
    }

    /** Not if the effort ran out on its first fact. */
    boolean isTold() {
        return !facts.isEmpty();
    }

    private static int indexOf(Fact fact) {
        if (fact instanceof Fact.Ran ran) {
            return ran.index();
        } else if (fact instanceof Fact.Branched branched) {
            return branched.index();
        }
        return fact instanceof Fact.Skipped skipped ? skipped.index() : -1;
    }

    @Override
    public Kind kind() {
        return topic.kind();
    }

    @Override
    public String text() {
        return switch (topic.kind()) {
            case INPUT ->
                variable() == program().getElapsed()
                        ? timePassed() + " passed before " + steps()
                        : values() + " in " + steps();
            case WRITE ->
                values() + topic.statement().map(statement -> ", written in ").orElse(" in ") + steps() + ending;
            case INITIAL ->
                values() + (variable().getRole() == Role.TEMPORARY ? " in " + steps() : ", as at the start");
            case NO_WRITE -> quote() + " did not write " + name() + " in " + steps();
            case CONDITION -> quote() + " decided so in " + steps();
            default -> "the check that " + claim + " fails in " + steps();
        };
    }

    private String values() {
        BigInteger first = events.firstEntry().getValue().value;
        BigInteger last = events.lastEntry().getValue().value;
        boolean constant = events.values().stream().allMatch(event -> event.value.equals(last));
        return name() + " = " + spell(first) + (constant ? "" : (events.size() > 2 ? ", ..., " : ", ") + spell(last));
    }

    private String timePassed() {
        return spell(events.values().stream().map(Event::value).reduce(BigInteger.ZERO, BigInteger::add));
    }

    private String steps() {
        String word = Spelling.stepName(program());
        int first = events.firstKey() + 1;
        int last = events.lastKey() + 1;
        String pattern;
        if (events.size() <= 2) {
            pattern = first == last ? "%s %,d" : "%ss %,d and %,d";
        } else {
            pattern = events.size() == last - first + 1 ? "%ss %,d to %,d" : "%4$,d %ss from %,d to %,d";
        }
        return String.format(Locale.ROOT, pattern, word, first, last, events.size());
    }

    private String quote() {
        String text = explainer.quote(topic.statement().orElseThrow().getSource());
        return "`" + (text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE - 3) + "..." : text) + "`";
    }

    private String name() {
        return topic.kind() == Kind.INITIAL && variable().getCaption() != null
                ? variable().getCaption()
                : Spelling.name(variable());
    }

    private String spell(BigInteger value) {
        return Spelling.write(explainer.program.slots().type(topic.slot()), value)
                .text();
    }

    private Variable variable() {
        return explainer.program.slots().variable(topic.slot());
    }

    private Program program() {
        return explainer.program.model();
    }

    @Override
    public Optional<Span> source() {
        return topic.statement()
                .map(Statement::getSource)
                .or(() -> topic.slot() < 0
                        ? Optional.empty()
                        : Optional.ofNullable(variable().getSource()));
    }

    @Override
    public Position position() {
        return explainer.stops.of(events.lastKey(), events.lastEntry().getValue().index);
    }

    @Override
    public synchronized List<Reason> causes(Monitor monitor) {
        if (causes.isEmpty()) {
            causes = Optional.of(explainer.causes(topic, facts, monitor).stream()
                    .sorted(Comparator.comparing(this::onlyKeeps))
                    .toList());
        }
        return causes.get();
    }

    /** What brought a value about is told before what has left it alone since. */
    private boolean onlyKeeps(Reason cause) {
        return !(cause instanceof Story story)
                || story.kind() == Kind.NO_WRITE
                || story.events.firstKey() > events.lastKey();
    }

    @Override
    public String toString() {
        return text();
    }
}

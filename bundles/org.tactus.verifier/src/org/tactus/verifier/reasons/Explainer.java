package org.tactus.verifier.reasons;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tactus.interpreter.Run;
import org.tactus.interpreter.causes.DynamicSlice;
import org.tactus.interpreter.causes.Fact;
import org.tactus.interpreter.causes.Frontier;
import org.tactus.interpreter.flat.Code;
import org.tactus.interpreter.flat.FlatProgram;
import org.tactus.model.SourceFile;
import org.tactus.model.Span;
import org.tactus.model.program.BitVectorType;
import org.tactus.model.program.CallSite;
import org.tactus.model.program.Check;
import org.tactus.model.program.Fault;
import org.tactus.model.program.Statement;
import org.tactus.model.program.Variable;
import org.tactus.verifier.Monitor;
import org.tactus.verifier.Position;
import org.tactus.verifier.Reason;

/** Turns facts into reasons. It passes over what the source does not show: accumulators, scheduling and standard blocks. */
public final class Explainer {
    /** Finds the stop that an instruction belongs to. */
    @FunctionalInterface
    public interface Stops {
        Position of(int step, int index);
    }

    final FlatProgram program;
    final DynamicSlice slice;
    final Stops stops;

    /** The task that runs at a position, if there are several. */
    final Function<Position, Optional<String>> tasks;

    private final List<SourceFile> files;

    /** For each call of a standard block, the user's statement that makes it. */
    private final Map<CallSite, Statement> callers = new IdentityHashMap<>();

    public Explainer(Run run, List<SourceFile> files, Stops stops, Function<Position, Optional<String>> tasks) {
        this.tasks = tasks;
        program = run.program();
        this.files = files;
        this.stops = stops;
        slice = new DynamicSlice(run);
        Optional<Statement> outside = Optional.empty();
        for (int place = 0; place < program.body().length(); place++) {
            Statement owner = program.body().ownerOf(place);
            if (owner != null && isInLibrary(owner)) {
                outside.ifPresent(caller -> callers.putIfAbsent(owner.getCall(), caller));
            } else if (owner != null) {
                outside = Optional.of(owner);
            }
        }
    }

    /** The reasons for the facts that the question finds in a step. */
    public synchronized List<Reason> explain(Function<DynamicSlice, List<Fact>> question, int step) {
        slice.ask(() -> false);
        try {
            return reasons(question.apply(slice), Optional.empty());
        } catch (DynamicSlice.TooLarge e) {
            return List.of(new Unfollowed(new Position(step, 0)));
        }
    }

    /** The inputs that the facts depend on, unless there is too much to follow. */
    public synchronized Optional<Set<Fact.Sampled>> inputs(Function<DynamicSlice, List<Fact>> question) {
        slice.ask(() -> false);
        try {
            return Optional.of(slice.inputs(question.apply(slice)));
        } catch (DynamicSlice.TooLarge e) {
            return Optional.empty();
        }
    }

    synchronized List<Reason> causes(Topic topic, List<Fact> facts, Monitor monitor) {
        slice.ask(monitor::isCancelled);
        boolean scheduled = program.model().getSchedule() != null && topic.kind() == Reason.Kind.INPUT;
        return scheduled ? List.of() : lostWrite(facts.get(0)).orElseGet(() -> reasons(facts, Optional.of(topic)));
    }

    /** The check of a lost update reads only the scheduler's marks. Its cause is the write whose value the access before it replaced. */
    private Optional<List<Reason>> lostWrite(Fact fact) {
        try {
            if (!(fact instanceof Fact.Ran ran)
                    || check(ran)
                            .filter(check -> check.getFault() == Fault.LOST_UPDATE)
                            .isEmpty()) {
                return Optional.empty();
            }
            IntStream shared = program.model().getSchedule().getTasks().stream()
                    .flatMap(task -> task.getWrites().stream())
                    .mapToInt(program.slots()::of);
            return slice.overwritten(ran, shared)
                    .flatMap(lost -> topic(lost).map(topic -> List.of(Story.ofLoss(this, topic, lost))));
        } catch (DynamicSlice.TooLarge e) {
            return Optional.of(List.of(new Unfollowed(new Position(fact.step(), 0))));
        }
    }

    /** @param told the topic of the facts, if it is their causes that are wanted */
    private List<Reason> reasons(List<Fact> facts, Optional<Topic> told) {
        Map<Topic, Story> stories = new LinkedHashMap<>();
        Frontier open = new Frontier(facts);
        List<Reason> rest = new ArrayList<>();
        try {
            while (!open.isEmpty()) {
                Fact fact = open.newest();
                Optional<Topic> topic = topic(fact)
                        .filter(own ->
                                told.filter(outer -> isPartOf(own, outer)).isEmpty());
                topic.ifPresent(own -> stories.computeIfAbsent(own, key -> new Story(this, key))
                        .add(fact));
                open.replaceNewest(topic.isPresent() || isOmissionOfScheduler(fact) ? List.of() : slice.causes(fact));
            }
        } catch (DynamicSlice.TooLarge e) {
            rest.add(new Unfollowed(new Position(open.newest().step(), 0)));
        }
        return Stream.concat(stories.values().stream().filter(Story::isTold), rest.stream())
                .toList();
    }

    /** A conditional write, such as IL's S, is one statement to the user, whether it writes or not. */
    private static boolean isPartOf(Topic topic, Topic outer) {
        boolean decides = topic.kind() == Reason.Kind.CONDITION
                || topic.kind() == Reason.Kind.NO_WRITE && topic.slot() == outer.slot();
        return topic.continues(outer)
                || decides
                        && topic.statement()
                                .map(Statement::getSource)
                                .equals(outer.statement().map(Statement::getSource));
    }

    private Optional<Topic> topic(Fact fact) {
        if (fact instanceof Fact.Held held) {
            return isNamed(held.slot()) ? Optional.of(topicOfValue(held.slot(), slice.origin(held))) : Optional.empty();
        } else if (fact instanceof Fact.Sampled sampled) {
            return isOfScheduler(sampled.slot())
                    ? Optional.empty()
                    : Optional.of(topicOfValue(sampled.slot(), sampled));
        } else if (fact instanceof Fact.Skipped skipped) {
            return ownStatement(skipped.writer())
                    .filter(writer -> isNamed(skipped.slot()) && !isStateOfSystem(skipped.slot()))
                    .map(writer ->
                            new Topic(Reason.Kind.NO_WRITE, skipped.slot(), Optional.of(writer), Optional.empty()));
        } else if (fact instanceof Fact.Branched branched) {
            return ownStatement(slice.place(branched.step(), branched.index()))
                    .map(owner -> new Topic(Reason.Kind.CONDITION, -1, Optional.of(owner), Optional.empty()));
        } else if (fact instanceof Fact.Ran ran && check(ran).isPresent()) {
            return Optional.of(new Topic(Reason.Kind.FAULT, -1, statement(ran), Optional.empty()));
        }
        return Optional.empty();
    }

    private Topic topicOfValue(int slot, Fact.Origin origin) {
        BitVectorType type = program.slots().type(slot);
        Optional<BigInteger> value =
                type.getEnumerators().isEmpty() ? Optional.empty() : Optional.of(slice.value(origin));
        if (origin instanceof Fact.Ran ran) {
            boolean chosen = program.body().at(slice.place(ran.step(), ran.index())) instanceof Code.Pick
                    || isOfStart(slot, ran);
            return new Topic(chosen ? Reason.Kind.INPUT : Reason.Kind.WRITE, slot, statement(ran), value);
        }
        return new Topic(
                origin instanceof Fact.Sampled ? Reason.Kind.INPUT : Reason.Kind.INITIAL,
                slot,
                Optional.empty(),
                value);
    }

    Optional<Check> check(Fact.Ran ran) {
        return program.body().at(slice.place(ran.step(), ran.index())) instanceof Code.Guard guard
                ? Optional.of(guard.check())
                : Optional.empty();
    }

    /** What a standard block does is done by its call. */
    private Optional<Statement> statement(Fact.Ran ran) {
        Statement owner = program.body().ownerOf(slice.place(ran.step(), ran.index()));
        return owner == null
                ? Optional.empty()
                : isInLibrary(owner) ? Optional.ofNullable(callers.get(owner.getCall())) : Optional.of(owner);
    }

    private Optional<Statement> ownStatement(int place) {
        Statement owner = program.body().ownerOf(place);
        return owner == null || isInLibrary(owner) ? Optional.empty() : Optional.of(owner);
    }

    private static boolean isInLibrary(Statement statement) {
        return statement.getCall() != null && statement.getCall().isLibrary();
    }

    private boolean isNamed(int slot) {
        Variable variable = program.slots().variable(slot);
        return (!variable.isHidden() || variable.getCaption() != null)
                && !isOfScheduler(slot)
                && program.stopwatches().stream().noneMatch(watch -> watch.time() == slot || watch.running() == slot);
    }

    /** The schedule is shown beside the reasons. */
    private boolean isOfScheduler(int slot) {
        return program.model().getSchedule() != null
                && program.slots().variable(slot).isHidden();
    }

    private boolean isOmissionOfScheduler(Fact fact) {
        return program.model().getSchedule() != null
                && fact instanceof Fact.Skipped skipped
                && program.body().ownerOf(skipped.writer()) == null;
    }

    /** With several tasks, the start of a release reads its inputs and notes that it ran. Only the schedule is behind that. */
    private boolean isOfStart(int slot, Fact.Ran ran) {
        return program.model().getSchedule() != null
                && !program.slots().variable(slot).isObserver()
                && statement(ran).isEmpty();
    }

    /** Only its initial assignment writes it in the source, and nobody asks why that did not run again. */
    private boolean isStateOfSystem(int slot) {
        return program.model().isInitialIsStep()
                && !program.slots().variable(slot).isHidden();
    }

    /** The first line of a statement, with single blanks. */
    String quote(Span span) {
        return files.stream()
                .filter(file -> file.name().equals(span.file()))
                .findFirst()
                .flatMap(file ->
                        file.text().substring(span.offset(), span.end()).lines().findFirst())
                .map(line -> line.strip().replaceAll("\\s+", " "))
                .orElse("");
    }
}

package org.tactus.verifier.spaces;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import org.tactus.engine.Checkpoint;
import org.tactus.engine.abstraction.Valuation;
import org.tactus.engine.refinement.Counts;
import org.tactus.engine.refinement.Exploration;
import org.tactus.model.SourceFile;
import org.tactus.model.Span;
import org.tactus.model.trace.Trace;
import org.tactus.verifier.Abstraction;
import org.tactus.verifier.Monitor;
import org.tactus.verifier.StateSpace;
import org.tactus.verifier.runs.Names;

/** An exploration, whose states get their numbers as they are met. */
public final class ExploredSpace implements StateSpace {
    /** Without abstraction, a state may have billions of transitions. So many to other states end a search among them. */
    private static final int MOST_PASSED = 20_000;

    private static final int MOST_PASSED_FOR_ONE = 1_000_000;

    private final Exploration exploration;
    private final Labels labels;
    private final List<SourceFile> files;
    private final List<Valuation> valuations = new ArrayList<>();
    private final Map<Valuation, State> states = new HashMap<>();
    private final State coldStart;
    private final List<State> path;
    private final OptionalInt loop;

    /** @param atoms the names of a CTL formula's atoms, or none if the only atom is the violation */
    public ExploredSpace(
            Exploration exploration, List<String> atoms, Optional<Trace> run, List<SourceFile> files, Monitor monitor) {
        this.exploration = exploration;
        this.files = files;
        labels = new Labels(exploration.code(), new Names(exploration.code().program()), atoms);
        Valuation start = exploration.code().coldStart();
        coldStart = new State(0, labels.values(start, false), List.of(), false);
        valuations.add(start);
        if (atoms.isEmpty()) {
            states.put(start, coldStart);
        }
        path = run.map(trace -> exploration.along(trace, checkpoint(monitor))).orElse(List.of()).stream()
                .map(this::state)
                .toList();
        loop = run.map(Trace::getLoop).map(OptionalInt::of).orElse(OptionalInt.empty());
    }

    @Override
    public Summary summary() {
        Counts counts = exploration.counts();
        return new Summary(
                Abstraction.valueOf(exploration.level().name()),
                counts.stored(),
                counts.created(),
                counts.splits(),
                exploration.lemmas().stream().map(labels::lemma).toList(),
                counts.isFinished());
    }

    @Override
    public State coldStart() {
        return coldStart;
    }

    @Override
    public List<State> path() {
        return path;
    }

    @Override
    public OptionalInt loop() {
        return loop;
    }

    @Override
    public synchronized Successors successors(State from, int most, Monitor monitor) {
        return transitions(from, target -> true, most, monitor);
    }

    @Override
    public synchronized Successors between(State from, State to, int most, Monitor monitor) {
        return transitions(from, valuations.get(to.number())::equals, most, monitor);
    }

    private Successors transitions(State from, Predicate<Valuation> wanted, int most, Monitor monitor) {
        // A search starts again where it finds that it needs the time, so some come twice.
        Set<Exploration.Transition> found = new LinkedHashSet<>();
        AtomicInteger passed = new AtomicInteger();
        Predicate<Exploration.Transition> taker = transition -> {
            if (wanted.test(transition.target())) {
                found.add(transition);
            } else {
                passed.incrementAndGet();
            }
            return found.size() <= most && passed.get() < (found.isEmpty() ? MOST_PASSED_FOR_ONE : MOST_PASSED);
        };
        exploration.transitions(valuations.get(from.number()), taker, checkpoint(monitor));
        return new Successors(
                Bundle.of(found.stream().limit(most).toList()).stream()
                        .map(this::transition)
                        .toList(),
                found.size() > most || passed.get() >= (found.isEmpty() ? MOST_PASSED_FOR_ONE : MOST_PASSED));
    }

    private Transition transition(Bundle bundle) {
        return new Transition(
                labels.inputs(bundle.inputs()),
                bundle.given().stream().map(part -> labels.split(part).part()).toList(),
                bundle.splits().stream().map(labels::split).toList(),
                state(bundle.target()));
    }

    @Override
    public Optional<SourceFile> source(Span span) {
        return files.stream().filter(file -> file.name().equals(span.file())).findFirst();
    }

    private State state(Valuation values) {
        return states.computeIfAbsent(values, key -> {
            valuations.add(values);
            return new State(
                    valuations.size() - 1,
                    labels.values(values, true),
                    labels.atoms(values),
                    labels.isViolating(values));
        });
    }

    private static Checkpoint checkpoint(Monitor monitor) {
        return () -> {
            if (monitor.isCancelled()) {
                throw new CancellationException();
            }
        };
    }
}

package org.tactus.engine.temporal;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.tactus.engine.Checkpoint;
import org.tactus.engine.circuit.IntList;

/** A path through a labelled graph. */
public final class GraphWalk implements Walk {
    private final Labelling labels;
    private final StateGraph graph;
    private final Checkpoint checkpoint;
    private final IntList path = new IntList();
    private final BitSet immediate = new BitSet();
    /** Where the path may begin. Until it has begun, the next search picks the nearest of these. */
    private int[] starts;

    private OptionalInt loop = OptionalInt.empty();

    /** @param starts states from which an infinite path starts */
    public GraphWalk(Labelling labels, int[] starts, Checkpoint checkpoint) {
        this.labels = labels;
        this.starts = starts.clone();
        this.checkpoint = checkpoint;
        graph = labels.graph;
    }

    public int[] path() {
        begin();
        return path.toArray();
    }

    /** The index of the state that follows the last. */
    public OptionalInt loop() {
        return loop;
    }

    /** Whether the state before this index may be repeated. Only a step that stands for an EX must follow at once. */
    public boolean mayWaitBefore(int index) {
        return !immediate.get(index);
    }

    @Override
    public boolean canEndIn(Ctl formula) {
        return Arrays.stream(current()).anyMatch(state -> holds(formula, state));
    }

    @Override
    public void endIn(Ctl formula) {
        starts = Arrays.stream(starts)
                .filter(state -> !path.isEmpty() || holds(formula, state))
                .toArray();
    }

    @Override
    public void step(Ctl goal) {
        begin();
        immediate.set(path.size());
        path.add(graph.successors(path.last())
                .filter(state -> holds(goal, state))
                .findFirst()
                .orElseThrow());
    }

    @Override
    public boolean goTo(Ctl goal, Ctl through) {
        int[] way = search(current(), through, state -> holds(goal, state)).orElseThrow();
        extend(way);
        return way.length > 1;
    }

    /** Walks inside the set until a state repeats, which finds a state on a cycle, and then takes shortest ways. */
    @Override
    public void closeLoop(Ctl.Globally formula) {
        IntFunction<IntStream> inside = state -> graph.successors(state).filter(next -> holds(formula, next));
        BitSet seen = new BitSet();
        int walker = current()[0];
        while (!seen.get(walker)) {
            checkpoint.pass();
            seen.set(walker);
            int from = walker;
            walker = inside.apply(from)
                    .filter(seen::get)
                    .findFirst()
                    .orElseGet(() -> inside.apply(from).findFirst().orElseThrow());
        }
        int knot = walker;
        extend(search(current(), formula, state -> state == knot).orElseThrow());
        loop = OptionalInt.of(path.size() - 1);
        int[] round = search(inside.apply(knot).toArray(), formula, state -> state == knot)
                .orElseThrow();
        path.addAll(Arrays.copyOf(round, round.length - 1));
    }

    /** Breadth first, through states in which a formula holds. */
    private Optional<int[]> search(int[] sources, Ctl through, IntPredicate goal) {
        int[] parents = new int[graph.size()];
        Arrays.fill(parents, -1);
        IntList queue = new IntList();
        Arrays.stream(sources).forEach(source -> parents[source] = source);
        queue.addAll(sources);
        for (int i = 0; i < queue.size(); i++) {
            checkpoint.pass();
            int state = queue.get(i);
            if (goal.test(state)) {
                int[] backwards = IntStream.iterate(state, at -> at >= 0, at -> parents[at] == at ? -1 : parents[at])
                        .toArray();
                return Optional.of(IntStream.range(0, backwards.length)
                        .map(at -> backwards[backwards.length - 1 - at])
                        .toArray());
            } else if (holds(through, state)) {
                graph.successors(state).filter(next -> parents[next] < 0).forEach(next -> {
                    parents[next] = state;
                    queue.add(next);
                });
            }
        }
        return Optional.empty();
    }

    /** The way starts where the path ends. */
    private void extend(int[] way) {
        path.addAll(Arrays.copyOfRange(way, path.isEmpty() ? 0 : 1, way.length));
    }

    private int[] current() {
        return path.isEmpty() ? starts : new int[] {path.last()};
    }

    private void begin() {
        if (path.isEmpty()) {
            path.add(starts[0]);
        }
    }

    private boolean holds(Ctl formula, int state) {
        return labels.isEndless(state) && labels.holds(formula, state);
    }
}

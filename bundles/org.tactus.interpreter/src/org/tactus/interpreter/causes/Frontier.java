package org.tactus.interpreter.causes;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;

/**
 * The facts whose causes are still to be followed, each once and newest first, so that each step has to run only once.
 * No cause is later than its effect, so a step that is done is forgotten.
 */
public final class Frontier {
    private record Layer(Deque<Fact> open, Set<Fact> seen) {}

    private final NavigableMap<Integer, Layer> steps = new TreeMap<>();

    public Frontier(List<Fact> facts) {
        facts.forEach(this::add);
    }

    public boolean isEmpty() {
        return steps.isEmpty();
    }

    public Fact newest() {
        return steps.lastEntry().getValue().open().element();
    }

    public void replaceNewest(List<Fact> causes) {
        Deque<Fact> open = steps.lastEntry().getValue().open();
        Fact done = open.remove();
        causes.forEach(this::add);
        if (open.isEmpty()) {
            steps.remove(done.step());
        }
    }

    private void add(Fact fact) {
        Layer layer = steps.computeIfAbsent(fact.step(), step -> new Layer(new ArrayDeque<>(), new HashSet<>()));
        if (layer.seen().add(fact)) {
            layer.open().add(fact);
        }
    }
}

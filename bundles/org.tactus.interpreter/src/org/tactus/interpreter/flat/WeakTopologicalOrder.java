package org.tactus.interpreter.flat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;
import org.tactus.model.InputException;
import org.tactus.model.Span;
import org.tactus.model.program.Body;
import org.tactus.model.program.Branch;
import org.tactus.model.program.Constant;
import org.tactus.model.program.Instruction;
import org.tactus.model.program.Statement;

/**
 * Orders the reachable instructions of a body so that each loop is one stretch, and every edge goes forwards unless it
 * goes to the head of a loop around it. It works on any graph, also one that jumps into the middle of a loop.
 *
 * <p>This is Bourdoncle's hierarchical decomposition (Efficient chaotic iteration strategies with widenings, 1993): find
 * the strongly connected components, take the head out of each, and decompose the rest again. Tarjan's search keeps
 * its own stack here, as a body may be far longer than a thread's stack is deep.
 */
public final class WeakTopologicalOrder {
    private static final int NESTING_LIMIT = 100;
    private static final int UNSEEN = 0;
    private static final int DONE = Integer.MAX_VALUE;

    private final List<Instruction> order = new ArrayList<>();
    private final List<Loop> loops = new ArrayList<>();

    private final List<Instruction> instructions;
    private final int[][] successors;
    private final int[] rank;
    private final int[] lowest;
    private final int[] edgesTried;

    public WeakTopologicalOrder(Body body) {
        instructions = List.copyOf(body.getInstructions());
        Map<Instruction, Integer> numbers = new IdentityHashMap<>();
        instructions.forEach(instruction -> numbers.put(instruction, numbers.size()));
        successors = instructions.stream()
                .map(instruction -> successorsOf(instruction).stream()
                        .mapToInt(numbers::get)
                        .toArray())
                .toArray(int[][]::new);
        rank = new int[successors.length];
        lowest = new int[successors.length];
        edgesTried = new int[successors.length];
        if (!instructions.isEmpty()) {
            decompose(new int[] {0}, 0);
        }
    }

    public List<Instruction> order() {
        return order;
    }

    /** Their places are those in the order. */
    public List<Loop> loops() {
        return loops;
    }

    /** An edge that a constant condition never takes is left out, or it could close a loop that is none. */
    public static List<Instruction> successorsOf(Instruction instruction) {
        Stream<@Nullable Instruction> edges = Stream.of(instruction.getNext());
        if (instruction instanceof Branch branch) {
            if (!(branch.getCondition() instanceof Constant constant)) {
                edges = Stream.of(branch.getTarget(), branch.getNext());
            } else if (constant.getValue().testBit(0)) {
                edges = Stream.of(branch.getTarget());
            }
        }
        return edges.<Instruction>flatMap(Stream::ofNullable).toList();
    }

    private void decompose(int[] entries, int depth) {
        Deque<int[]> components = new ArrayDeque<>();
        for (int entry : entries) {
            if (rank[entry] == UNSEEN) {
                search(entry, components);
            }
        }
        for (int[] component : components) {
            int head = component[0];
            order.add(instructions.get(head));
            if (component.length > 1 || Arrays.stream(successors[head]).anyMatch(next -> next == head)) {
                decomposeLoop(component, depth + 1);
            }
        }
    }

    private void decomposeLoop(int[] component, int depth) {
        Span source = sourceOf(component);
        if (depth > NESTING_LIMIT) {
            throw new InputException(source, "limit", "loops are nested more than " + NESTING_LIMIT + " deep here");
        }
        int number = loops.size();
        int head = order.size() - 1;
        Arrays.stream(component).skip(1).forEach(member -> rank[member] = UNSEEN);
        decompose(successors[component[0]], depth);
        loops.add(number, new Loop(number, head, order.size() - 1, loops.size() - number, source));
        for (int inner = number + 1; inner < loops.size(); inner++) {
            Loop loop = loops.get(inner);
            loops.set(inner, new Loop(inner, loop.head(), loop.last(), loop.inner(), loop.source()));
        }
    }

    private @Nullable Span sourceOf(int[] component) {
        for (int member : component) {
            Statement statement = instructions.get(member).getStatement();
            if (statement != null) {
                return statement.getSource();
            }
        }
        return null;
    }

    /** Puts each component that it finds first, with the member that it reached first at its start. */
    private void search(int entry, Deque<int[]> components) {
        Deque<Integer> path = new ArrayDeque<>();
        Deque<Integer> open = new ArrayDeque<>();
        int seen = 0;
        path.push(entry);
        while (!path.isEmpty()) {
            int current = path.element();
            if (rank[current] == UNSEEN) {
                rank[current] = ++seen;
                lowest[current] = seen;
                edgesTried[current] = 0;
                open.push(current);
            }
            if (edgesTried[current] < successors[current].length) {
                int next = successors[current][edgesTried[current]++];
                if (rank[next] == UNSEEN) {
                    path.push(next);
                } else {
                    lowest[current] = Math.min(lowest[current], rank[next]);
                }
                continue;
            }
            path.pop();
            if (lowest[current] == rank[current]) {
                components.push(close(current, open));
            } else {
                lowest[path.element()] = Math.min(lowest[path.element()], lowest[current]);
            }
        }
    }

    private int[] close(int head, Deque<Integer> open) {
        Deque<Integer> members = new ArrayDeque<>();
        while (rank[head] != DONE) {
            rank[open.element()] = DONE;
            members.push(open.pop());
        }
        return members.stream().mapToInt(Integer::intValue).toArray();
    }
}

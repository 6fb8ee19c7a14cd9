package org.tactus.interpreter.causes;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.tactus.interpreter.flat.Code;
import org.tactus.interpreter.flat.FlatBody;

/** Which branches decide whether an instruction runs, after Ferrante, Ottenstein and Warren. */
final class ControlDependence {
    /** One way out of a branch. */
    record Edge(int branch, int target) {}

    private final FlatBody body;

    /** For each place, the first one that every path from it to the end meets: its immediate post-dominator. */
    private final int[] joins;

    private final Map<Integer, List<Edge>> controllers = new HashMap<>();
    private final Map<Integer, List<Integer>> writers = new HashMap<>();
    private final Map<Integer, Map<Edge, Integer>> waysToWriters = new HashMap<>();

    ControlDependence(FlatBody body) {
        this.body = body;
        joins = postDominators();
        for (int place = 0; place < body.length(); place++) {
            if (body.at(place) instanceof Code.Jump jump) {
                markControlled(new Edge(place, jump.target()));
                markControlled(new Edge(place, jump.next()));
            }
            for (int slot : body.at(place).targets()) {
                writers.computeIfAbsent(slot, key -> new ArrayList<>()).add(place);
            }
        }
    }

    /** By Cooper, Harvey and Kennedy's iteration. A place from which no path ends joins at the end. */
    private int[] postDominators() {
        int end = body.length();
        int[] order = distancesToEnd();
        int[] tree = new int[end + 1];
        Arrays.fill(tree, -1);
        tree[end] = end;
        int[] places = IntStream.range(0, end)
                .filter(place -> order[place] >= 0)
                .boxed()
                .sorted(Comparator.comparingInt(place -> order[place]))
                .mapToInt(Integer::intValue)
                .toArray();
        for (boolean changed = true; changed; ) {
            changed = false;
            for (int place : places) {
                int join = successors(place)
                        .filter(next -> tree[next] >= 0)
                        .reduce((a, b) -> meet(a, b, tree, order))
                        .orElseThrow();
                changed |= tree[place] != join;
                tree[place] = join;
            }
        }
        return Arrays.stream(tree).map(join -> join < 0 ? end : join).toArray();
    }

    /** A post-dominator is nearer to the end than what it dominates. */
    private int[] distancesToEnd() {
        Map<Integer, List<Integer>> predecessors = new HashMap<>();
        IntStream.range(0, body.length())
                .forEach(place -> successors(place)
                        .forEach(next -> predecessors
                                .computeIfAbsent(next, key -> new ArrayList<>())
                                .add(place)));
        int[] distances = new int[body.length() + 1];
        Arrays.fill(distances, 0, body.length(), -1);
        Deque<Integer> open = new ArrayDeque<>(List.of(body.length()));
        while (!open.isEmpty()) {
            int place = open.remove();
            for (int before : predecessors.getOrDefault(place, List.of())) {
                if (distances[before] < 0) {
                    distances[before] = distances[place] + 1;
                    open.add(before);
                }
            }
        }
        return distances;
    }

    private static int meet(int one, int other, int[] tree, int[] distances) {
        int a = one;
        int b = other;
        while (a != b) {
            if (distances[a] >= distances[b]) {
                a = tree[a];
            } else {
                b = tree[b];
            }
        }
        return a;
    }

    private IntStream successors(int place) {
        Code code = body.at(place);
        return code instanceof Code.Jump jump ? IntStream.of(jump.target(), jump.next()) : IntStream.of(code.next());
    }

    private void markControlled(Edge edge) {
        for (int place = edge.target; place != joins[edge.branch] && place != body.length(); place = joins[place]) {
            controllers.computeIfAbsent(place, key -> new ArrayList<>()).add(edge);
        }
    }

    /** Where the two ways out of a branch meet again. */
    int join(int branch) {
        return joins[branch];
    }

    /** The ways on which the slot may be written before they meet the other way, each with the nearest such write. */
    Map<Edge, Integer> waysToWrite(int slot) {
        return waysToWriters.computeIfAbsent(slot, key -> {
            Map<Edge, Integer> ways = new HashMap<>();
            Deque<Map.Entry<Integer, Integer>> open = new ArrayDeque<>();
            writers.getOrDefault(slot, List.of()).forEach(writer -> open.add(Map.entry(writer, writer)));
            while (!open.isEmpty()) {
                Map.Entry<Integer, Integer> reached = open.remove();
                for (Edge edge : controllers.getOrDefault(reached.getKey(), List.of())) {
                    if (ways.putIfAbsent(edge, reached.getValue()) == null) {
                        open.add(Map.entry(edge.branch, reached.getValue()));
                    }
                }
            }
            return ways;
        });
    }
}

package org.tactus.verifier.tasks;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.tactus.interpreter.flat.WeakTopologicalOrder;
import org.tactus.model.program.Body;
import org.tactus.model.program.Branch;
import org.tactus.model.program.Instruction;

/**
 * Cuts the body of a task into segments that run without a pre-emption. One begins at the entry, at each point, and where
 * paths from two segments meet. So each has one way in, and a loop without a point stays whole.
 */
final class Segments {
    private final WeakTopologicalOrder ordering;
    private final Map<Instruction, Integer> places = new HashMap<>();
    private final BitSet points = new BitSet();
    private final BitSet leaders = new BitSet();
    private final int[] leaderOf;

    /** The places from which the release can finish without coming to another point. */
    private final BitSet last = new BitSet();

    /**
     * @param preemptable whether any task is more urgent
     * @param beginsWithAccess whether the start itself reads something that is shared
     */
    Segments(Body body, Sharing sharing, boolean preemptable, boolean beginsWithAccess) {
        ordering = new WeakTopologicalOrder(body);
        order().forEach(instruction -> places.put(instruction, places.size()));
        leaderOf = new int[places.size()];
        if (preemptable) {
            findPoints(sharing, beginsWithAccess);
        }
        leaders.or(points);
        leaders.set(0, !places.isEmpty());
        boolean settled = false;
        while (!settled) {
            settled = spreadLeaders();
        }
        findLast();
    }

    private List<Instruction> order() {
        return ordering.order();
    }

    private int placeOf(Instruction instruction) {
        return Objects.requireNonNull(places.get(instruction));
    }

    /** The accesses that can follow another. */
    private void findPoints(Sharing sharing, boolean beginsWithAccess) {
        Deque<Instruction> pending = new ArrayDeque<>(beginsWithAccess ? order() : List.of());
        order().stream()
                .filter(instruction -> sharing.at(instruction).isPresent())
                .forEach(access -> pending.addAll(WeakTopologicalOrder.successorsOf(access)));
        Set<Instruction> seen = new HashSet<>();
        while (!pending.isEmpty()) {
            Instruction instruction = pending.pop();
            if (seen.add(instruction)) {
                points.set(placeOf(instruction), sharing.at(instruction).isPresent());
                pending.addAll(WeakTopologicalOrder.successorsOf(instruction));
            }
        }
    }

    /** Says whether it has settled, which it has not if the head of a loop turned out to be a leader. */
    private boolean spreadLeaders() {
        Arrays.fill(leaderOf, -1);
        boolean settled = true;
        for (int place = 0; place < leaderOf.length; place++) {
            if (leaders.get(place) || leaderOf[place] < 0) {
                leaders.set(place);
                leaderOf[place] = place;
            }
            for (Instruction successor : WeakTopologicalOrder.successorsOf(order().get(place))) {
                int next = placeOf(successor);
                if (leaderOf[next] < 0) {
                    leaderOf[next] = leaderOf[place];
                } else if (leaderOf[next] != leaderOf[place] && !leaders.get(next)) {
                    leaders.set(next);
                    settled &= next > place;
                }
            }
        }
        return settled;
    }

    private void findLast() {
        for (int known = -1; known < last.cardinality(); ) {
            known = last.cardinality();
            for (int place = leaderOf.length - 1; place >= 0; place--) {
                Instruction instruction = order().get(place);
                boolean ends = instruction.getNext() == null
                        || instruction instanceof Branch branch && branch.getTarget() == null;
                last.set(
                        place,
                        ends
                                || WeakTopologicalOrder.successorsOf(instruction).stream()
                                        .anyMatch(next -> !isPoint(next) && last.get(placeOf(next))));
            }
        }
    }

    boolean leadsToAnotherPoint(Instruction instruction) {
        return !last.get(placeOf(instruction));
    }

    /** The instructions of each, its leader first. Only the pass of a loop leads to an earlier one. */
    List<List<Instruction>> all() {
        Map<Integer, List<Instruction>> segments = new LinkedHashMap<>();
        order().forEach(instruction -> segments.computeIfAbsent(
                        leaderOf[placeOf(instruction)], leader -> new ArrayList<>())
                .add(instruction));
        return List.copyOf(segments.values());
    }

    boolean isReachable(Instruction instruction) {
        return places.containsKey(instruction);
    }

    boolean isPoint(Instruction instruction) {
        return points.get(placeOf(instruction));
    }

    boolean isInLoop(Instruction instruction) {
        return ordering.loops().stream().anyMatch(loop -> loop.contains(placeOf(instruction)));
    }

    int pointCount() {
        return points.cardinality();
    }

    boolean hasPointInLoop() {
        return points.stream().mapToObj(order()::get).anyMatch(this::isInLoop);
    }
}

package org.tactus.engine.interleave;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tactus.engine.Outcome;
import org.tactus.engine.Search;
import org.tactus.engine.bmc.Unrolling;
import org.tactus.engine.circuit.Circuit;
import org.tactus.engine.circuit.SafetyProblem;
import org.tactus.engine.circuit.Witness;
import org.tactus.engine.cnf.TransitionSystem;
import org.tactus.engine.sat.Cdcl;

/**
 * Context-bounded model checking by lazy exploration of the reachability tree (Cordeiro and Fischer, "Verifying multi-threaded
 * software using SMT-based context-bounded model checking"). The schedules are explored explicitly, BMC runs on each, and the
 * first fault ends the search. A schedule says which task starts each step, and at which points releases are pre-empted. Inputs
 * and times stay symbolic, and with them the releases that run while one is suspended.
 *
 * <p>It departs from the paper in three ways:
 *
 * <ul>
 *   <li>The tree grows a step at a time, so that a counterexample is as short as its pre-emptions allow.
 *   <li>All schedules share one unrolling in one solver, and differ only in their assumptions.
 *   <li>A level with many nodes is <em>merged</em> into one, as in the paper's schedule recording: from there on the solver chooses
 *       among those prefixes. Otherwise the tree would grow exponentially with the bound.
 * </ul>
 */
public final class Interleave implements Search {
    private static final int WIDEST_LEVEL = 8;

    /** The schedule of the finished steps, as the solver's literals. */
    private record Prefix(int[] decisions, int preemptions) {
        static final Prefix ANY = new Prefix(new int[0], 0);
    }

    /** A schedule so far. The decisions of its last step are the task that starts that, and then its pre-emptions. */
    private record Node(Prefix prefix, List<Integer> decisions) {
        Node with(int decision) {
            return new Node(
                    prefix,
                    Stream.concat(decisions.stream(), Stream.of(decision)).toList());
        }

        /** The number of the pre-emption that may come next in the step. */
        int turn() {
            return decisions.size() - 1;
        }

        int preemptions() {
            return prefix.preemptions() + turn();
        }
    }

    private final Scheduling scheduling;
    private final int mostPreemptions;
    private final Limits limits;
    private final ContextBound bounded;
    private final Blocking blocking;
    private final TransitionSystem system;
    private final Cdcl solver;
    private final Unrolling unrolling;

    /** The nodes of this step that may yet be pre-empted, and those at its end. */
    private final Queue<Node> open = new ArrayDeque<>();

    private final List<Prefix> level = new ArrayList<>(List.of(Prefix.ANY));
    private volatile int step;
    private long schedules;
    private long blocked;
    private long independent;
    private long merged;

    public Interleave(SafetyProblem problem, Scheduling scheduling, int preemptions, Limits limits) {
        this.scheduling = scheduling;
        this.limits = limits;
        mostPreemptions = preemptions;
        bounded = new ContextBound(problem, scheduling, preemptions);
        blocking = new Blocking(bounded.problem(), limits.checkpoint());
        system = new TransitionSystem(bounded.problem(), limits.checkpoint());
        solver = new Cdcl(limits.checkpoint());
        unrolling = new Unrolling(system, solver, limits.checkpoint());
    }

    /** A witness has further inputs and latches, after those of the problem. */
    @Override
    public Outcome run() {
        while (solver.footprint() + unrolling.footprint() <= limits.bytes()) {
            Optional<Witness> fault = exploreNextStep();
            if (fault.isPresent()) {
                return new Outcome.Refuted(fault.get(), false);
            } else if (++step > limits.bound()) {
                return new Outcome.Bounded(limits.bound());
            }
        }
        return new Outcome.OutOfMemory();
    }

    private Optional<Witness> exploreNextStep() {
        limits.checkpoint().pass();
        unrolling.extend();
        for (int constraint : system.constraints()) {
            solver.addClause(unrolling.inLastFrame(constraint));
        }
        for (Prefix prefix : takeLevel()) {
            for (int task = 1; task <= scheduling.tasks(); task++) {
                if (hasFault(new Node(prefix, List.of(bounded.opens(task))))) {
                    return Optional.of(unrolling.witness());
                }
            }
        }
        while (!open.isEmpty()) {
            Node node = open.remove();
            for (int point = 1; point <= scheduling.points(); point++) {
                if (scheduling.independent().get(point)) {
                    independent++;
                } else if (hasFault(node.with(bounded.preempts(node.turn(), point)))) {
                    return Optional.of(unrolling.witness());
                }
            }
        }
        solver.addClause(Circuit.not(unrolling.inLastFrame(system.bad())));
        return Optional.empty();
    }

    private List<Prefix> takeLevel() {
        boolean wide = level.size() > WIDEST_LEVEL;
        List<Prefix> prefixes = wide ? List.of(Prefix.ANY) : List.copyOf(level);
        merged += wide ? level.size() : 0;
        level.clear();
        return prefixes;
    }

    /** Runs BMC on the schedule that has no further pre-emption, and leaves those that have one for later. */
    private boolean hasFault(Node node) {
        if (blocking.isBlocked(node.decisions())) {
            blocked++;
            return false;
        } else if (node.preemptions() < mostPreemptions && node.turn() + 1 < bounded.turns()) {
            open.add(node);
        }
        Node leaf = bounded.turns() == 0 ? node : node.with(bounded.preempts(node.turn(), 0));
        int[] schedule = IntStream.concat(
                        Arrays.stream(node.prefix().decisions()),
                        leaf.decisions().stream().mapToInt(input -> unrolling.inLastFrame(system.input(input))))
                .toArray();
        int bad = unrolling.inLastFrame(system.bad());
        boolean faulty = solver.solve(
                IntStream.concat(Arrays.stream(schedule), IntStream.of(bad)).toArray());
        if (faulty || solver.isInCore(bad)) {
            schedules++;
            level.add(new Prefix(schedule, node.preemptions()));
        } else {
            blocked++;
        }
        return faulty;
    }

    @Override
    public int framesCleared() {
        return step;
    }

    @Override
    public String progress() {
        return "interleave at step " + step;
    }

    @Override
    public Map<String, Long> counters() {
        return Map.of(
                "schedules", schedules,
                "prunedBlocked", blocked,
                "prunedIndependent", independent,
                "mergedPrefixes", merged,
                "conflicts", solver.conflicts());
    }
}

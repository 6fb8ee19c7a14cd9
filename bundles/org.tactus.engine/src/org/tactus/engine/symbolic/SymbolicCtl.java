package org.tactus.engine.symbolic;

import com.github.javabdd.BDD;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.tactus.engine.Checkpoint;
import org.tactus.engine.Outcome;
import org.tactus.engine.Search;
import org.tactus.engine.Search.Limits;
import org.tactus.engine.circuit.JusticeProblem;
import org.tactus.engine.temporal.Explanation;

/**
 * Decides CTL problems, one at a time. The relation, its variable order and the reachable and fair states are most of the
 * work, so they are kept for the next formula about the same latches.
 */
public final class SymbolicCtl {
    /** Kept BDDs pass the checkpoint of the search that has them now. A cancelled search keeps its BDDs and its relay. */
    private static final class Relay implements Checkpoint {
        private volatile Checkpoint target = () -> {};

        @Override
        public void pass() {
            target.pass();
        }
    }

    private record Known(CtlProblem problem, FairPaths paths, Relay relay) {}

    /** A cancelled search may still be running when the next starts. */
    private final AtomicReference<Optional<Known>> known = new AtomicReference<>(Optional.empty());

    /** The search throws {@link OutOfMemoryError} if the BDDs outgrow the limits. It does not heed their bound. */
    public Search search(CtlProblem problem, Limits limits) {
        // Work that is cut short leaves nothing that could be used again.
        Optional<Known> reused = known.getAndSet(Optional.empty())
                .filter(last ->
                        problem.hasPathsOf(last.problem) && last.paths.machine.cone.covers(problem.predicates()));
        Relay relay = reused.map(Known::relay).orElseGet(Relay::new);
        relay.target = limits.checkpoint();
        Limits lasting = new Limits(limits.bound(), limits.bytes(), relay);
        return new SymbolicSearch(reused.map(last -> last.paths.machine.bdds).orElseGet(() -> new Bdds(lasting))) {
            @Override
            public Outcome run() {
                FairPaths paths = reused.map(Known::paths).orElseGet(() -> explore(problem, bdds, relay));
                int mark = bdds.handles.mark();
                Outcome outcome = decide(problem, paths, relay);
                bdds.handles.release(mark, List.of());
                known.set(Optional.of(new Known(problem, paths, relay)));
                return outcome;
            }
        };
    }

    private static FairPaths explore(CtlProblem problem, Bdds bdds, Checkpoint checkpoint) {
        JusticeProblem system = problem.system();
        Cone cone =
                new Cone(system.circuit(), system.constraints(), system.justice(), problem.predicates(), checkpoint);
        Machine machine = new Machine(cone, bdds, checkpoint);
        List<FairPaths.Compassion> compassion = problem.compassion().stream()
                .map(pair -> new FairPaths.Compassion(
                        machine.statesWith(pair.request()), machine.statesWith(pair.response())))
                .toList();
        return new FairPaths(machine, system.justice().length, compassion);
    }

    private static Outcome decide(CtlProblem problem, FairPaths paths, Checkpoint checkpoint) {
        Bdds bdds = paths.machine.bdds;
        BDD first = bdds.and(paths.machine.initial, paths.fair);
        if (first.isZero()) {
            return new Outcome.NoFairRun();
        }
        Labels labels = new Labels(paths, problem);
        BDD failing = bdds.without(first, labels.of(problem.formula()));
        boolean holds = failing.isZero();
        if (holds && problem.formula().isUniversal()) {
            return new Outcome.Labelled(true);
        }
        Path path = new Path(paths, holds ? first : failing);
        Explanation why = new Explanation(
                holds ? problem.formula() : problem.formula().not(), new SymbolicWalk(path, labels, paths));
        return why.isTelling()
                ? new Outcome.Labelled(holds, Optional.of(path.asRun(checkpoint)), why.isComplete())
                : new Outcome.Labelled(holds);
    }
}

package org.tactus.verifier.deciding;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import org.eclipse.jdt.annotation.Nullable;
import org.tactus.interpreter.Interpreter;
import org.tactus.interpreter.StepResult;
import org.tactus.interpreter.flat.FlatProgram;
import org.tactus.model.Span;
import org.tactus.model.program.Fault;
import org.tactus.model.requirement.Assumption;
import org.tactus.model.requirement.Formula;
import org.tactus.model.requirement.Requirement;
import org.tactus.model.support.Faults;
import org.tactus.verifier.Simulation.Kind;
import org.tactus.verifier.Simulation.Standing;
import org.tactus.verifier.Simulation.Watched;
import org.tactus.verifier.loading.Subject;
import org.tactus.verifier.runs.Focus;

/** Watches one run for the first step that breaks each invariant, assumption or built-in check. */
public final class Watchers {
    /** Something to watch, and the assumptions under which it is asked. */
    private record Watcher(Watched kept, Optional<Goal> goal, Assumptions assumptions) {
        boolean isCheck() {
            return kept.kind() == Kind.CHECK;
        }
    }

    private final FlatProgram program;
    private final List<Watcher> watchers = new ArrayList<>();
    private final Map<Watcher, Watched> settled = new IdentityHashMap<>();

    public Watchers(Subject subject, FlatProgram program, Set<Fault> checks) {
        this.program = program;
        Assumptions none = new Assumptions(List.of(), program);
        for (Assumption assumption : subject.standingAssumptions()) {
            add(
                    assumption.getName(),
                    assumption.getText(),
                    assumption.getSource(),
                    Kind.ASSUMPTION,
                    invariant(assumption.getFormula()),
                    none);
        }
        for (Requirement requirement : subject.specification().getRequirements()) {
            Assumptions assumed = new Assumptions(subject.assumptionsOf(requirement), program);
            add(
                    requirement.getName(),
                    requirement.getText(),
                    requirement.getSource(),
                    Kind.REQUIREMENT,
                    invariant(requirement.getFormula()),
                    assumed);
        }
        Set<Fault> faults = EnumSet.of(Fault.TERMINATION);
        faults.addAll(Faults.fatalIn(program.model()));
        faults.addAll(checks);
        BuiltInChecks.of(program, faults, subject.files())
                .forEach((site, goal) ->
                        add(site.name(), site.claim(), site.source(), Kind.CHECK, Optional.of(goal), none));
    }

    private Optional<Goal> invariant(@Nullable Formula formula) {
        return formula == null
                ? Optional.empty()
                : Invariant.conjunctsOf(formula, program, true).map(Goal.Falsified::new);
    }

    private void add(
            String name, String text, @Nullable Span source, Kind kind, Optional<Goal> goal, Assumptions assumed) {
        Watched kept = new Watched(
                name,
                text,
                source == null ? Optional.empty() : Optional.of(source),
                kind,
                goal.isPresent() ? Standing.KEPT : Standing.NOT_WATCHED,
                OptionalInt.empty());
        watchers.add(new Watcher(kept, goal, assumed));
    }

    /** Looks at the step that the interpreter has just run, and gives what that was the first to break. */
    public List<Watched> observe(int step, StepResult result, Interpreter state) {
        List<Watched> broken = new ArrayList<>();
        for (Watcher watcher : watchers) {
            if (watcher.goal.isEmpty()
                    || settled.containsKey(watcher)
                    || watcher.isCheck()
                            && result.isComplete()
                            && result.faults().isEmpty()) {
                continue;
            }
            if (!watcher.assumptions.allow(step, result, state)) {
                settle(watcher, Standing.EXEMPT, step);
            } else if (watcher.goal.get().isReached(step, result, state)) {
                broken.add(settle(watcher, Standing.BROKEN, step));
            }
        }
        return broken;
    }

    private Watched settle(Watcher watcher, Standing standing, int step) {
        Watched kept = watcher.kept;
        Watched now = new Watched(kept.name(), kept.text(), kept.source(), kept.kind(), standing, OptionalInt.of(step));
        settled.put(watcher, now);
        return now;
    }

    /** For a run that starts again. */
    public void reset() {
        settled.clear();
    }

    /** A program may have hundreds of checks, so only those that have failed are listed. */
    public List<Watched> watched() {
        return watchers.stream()
                .filter(watcher -> !watcher.isCheck() || settled.containsKey(watcher))
                .map(watcher -> settled.getOrDefault(watcher, watcher.kept))
                .toList();
    }

    /** What the run up to the step that broke it is about. */
    public Optional<Focus> focus(Watched broken, BitSet shown) {
        return watchers.stream()
                .filter(watcher -> broken.standing() == Standing.BROKEN && broken.equals(settled.get(watcher)))
                .findFirst()
                .flatMap(Watcher::goal)
                .map(goal -> goal.focus(program, shown, broken.step().orElseThrow()));
    }
}

package org.tactus.engine.analysis;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.eclipse.jdt.annotation.Nullable;
import org.tactus.engine.Checkpoint;
import org.tactus.engine.domain.AbstractValue;
import org.tactus.interpreter.flat.Code;
import org.tactus.interpreter.flat.FlatBody;
import org.tactus.interpreter.flat.FlatProgram;

/**
 * Sharpens invariants by keeping a state of its own for each <em>mode</em>, which is a value of the variables that say where
 * control rests (Rival and Mauborgne, "The trace partitioning abstract domain"). Then what a branch has found out in one step
 * is still known in the next. Within a step, the ways through the body stay apart as {@link Case}s until there are too many.
 * Any choice of variables is sound.
 */
public final class Partitioning {
    private static final int MOST_MODES = 200;
    private static final int MOST_CASES = 24;
    private static final int NARROWING_PASSES = 4;

    private record Mode(List<AbstractValue> values) {}

    private final FlatProgram program;
    private final FlatBody body;
    private final int[] control;
    private final Effort effort;
    private final StepBoundary boundary;

    private Partitioning(FlatProgram program, int[] control, Effort effort) {
        this.program = program;
        this.control = control;
        this.effort = effort;
        body = program.body();
        boundary = new StepBoundary(program, effort);
    }

    /** Returns the known invariants themselves if the body has a loop, or there are too many modes for the budget. */
    public static Invariants sharpen(
            Invariants known, FlatProgram program, int[] control, long budget, Checkpoint checkpoint) {
        if (control.length == 0 || known.isCoarse() || !program.body().loops().isEmpty()) {
            return known;
        }
        try {
            return new Partitioning(program, control, new Effort(budget / 2, checkpoint)).within(known);
        } catch (Effort.Exhausted e) {
            return known;
        }
    }

    private Invariants within(Invariants known) {
        Map<Mode, Environment> modes = widened();
        for (int i = 0; i < NARROWING_PASSES; i++) {
            Map<Mode, Environment> next = successors(modes);
            if (next.equals(modes)) {
                break;
            }
            modes = next;
        }
        Invariants sharper = new Invariants(program, boundary.coldStart(), known);
        for (Environment start : modes.values()) {
            sharper.addStart(start, effort);
            byMode(step(start, sharper)).forEach(end -> sharper.addEnd(end.state()));
        }
        return sharper;
    }

    private Map<Mode, Environment> widened() {
        Thresholds thresholds = new Thresholds(program, boundary.coldStart());
        Map<Mode, Widening> widenings = new HashMap<>();
        Map<Mode, Environment> modes = coldStart();
        Set<Mode> pending = new LinkedHashSet<>(modes.keySet());
        while (!pending.isEmpty()) {
            Mode first = pending.iterator().next();
            pending.remove(first);
            Map<Mode, Environment> arrivals = new LinkedHashMap<>();
            addSuccessors(Objects.requireNonNull(modes.get(first)), arrivals);
            arrivals.forEach((mode, state) -> {
                Widening widening =
                        widenings.computeIfAbsent(mode, key -> new Widening(thresholds, Widening.DELAY, effort));
                Environment old = modes.get(mode);
                if (modes.merge(mode, state, widening::widen) != old) {
                    pending.add(mode);
                }
            });
            fewEnough(modes);
        }
        return modes;
    }

    private static <T> Map<Mode, T> fewEnough(Map<Mode, T> modes) {
        if (modes.size() > MOST_MODES) {
            throw new Effort.Exhausted();
        }
        return modes;
    }

    /** What arrives from an invariant is an invariant too. A state that is as it was stays the same object. */
    private Map<Mode, Environment> successors(Map<Mode, Environment> modes) {
        Map<Mode, Environment> next = coldStart();
        modes.values().forEach(start -> addSuccessors(start, next));
        next.replaceAll((mode, state) -> {
            Environment old = modes.get(mode);
            return old != null && state.includes(old, effort) ? old : state;
        });
        return next;
    }

    private Map<Mode, Environment> coldStart() {
        return new LinkedHashMap<>(Map.of(modeOf(boundary.coldStart()), boundary.coldStart()));
    }

    private void addSuccessors(Environment start, Map<Mode, Environment> modes) {
        for (Case end : step(start, null)) {
            Environment state = boundary.end(end.state());
            modes.merge(modeOf(state), state, (a, b) -> a.join(b, effort));
        }
    }

    private Mode modeOf(Environment state) {
        List<AbstractValue> values = new ArrayList<>(control.length);
        for (int slot : control) {
            effort.spend();
            values.add(state.get(slot));
        }
        return new Mode(values);
    }

    /** The cases at the end of the body. */
    private List<Case> step(Environment start, @Nullable Invariants record) {
        NavigableMap<Integer, List<Case>> pending = new TreeMap<>();
        pending.put(0, List.of(new Case(boundary.begin(start), Map.of())));
        while (!pending.isEmpty() && pending.firstKey() < body.length()) {
            int place = pending.firstKey();
            List<Case> arrived = Objects.requireNonNull(pending.remove(place));
            List<Case> cases = arrived.size() > MOST_CASES ? byMode(arrived) : arrived;
            if (record != null) {
                byMode(cases).forEach(one -> record.add(place, one.state()));
            }
            Code code = body.at(place);
            for (Case one : cases) {
                if (code instanceof Code.Jump jump) {
                    arrive(jump.target(), one.where(jump.condition(), true, program.slots(), effort), pending);
                }
                arrive(code.next(), fallThrough(code, one), pending);
            }
        }
        return pending.getOrDefault(body.length(), List.of());
    }

    private static void arrive(int place, List<Case> cases, Map<Integer, List<Case>> pending) {
        if (!cases.isEmpty()) {
            pending.computeIfAbsent(place, key -> new ArrayList<>()).addAll(cases);
        }
    }

    private List<Case> fallThrough(Code code, Case one) {
        Forward forward = new Forward(program.slots(), effort);
        BitSet written = new BitSet();
        Arrays.stream(code.targets()).forEach(written::set);
        if (code instanceof Code.Jump jump) {
            return one.where(jump.condition(), false, program.slots(), effort);
        } else if (code instanceof Code.Filter filter) {
            return one.where(filter.condition(), true, program.slots(), effort);
        } else if (code instanceof Code.Pick pick) {
            return List.of(one.after(forward.choose(pick.slot(), one.state()), written));
        } else if (code instanceof Code.Store store) {
            return List.of(one.after(forward.assign(store, one.state()), written));
        }
        return List.of(one);
    }

    /** Joins the cases of each mode. */
    private List<Case> byMode(List<Case> cases) {
        Map<Mode, Case> byMode = new LinkedHashMap<>();
        cases.forEach(one -> byMode.merge(modeOf(one.state()), one, (a, b) -> a.join(b, effort)));
        return List.copyOf(fewEnough(byMode).values());
    }
}

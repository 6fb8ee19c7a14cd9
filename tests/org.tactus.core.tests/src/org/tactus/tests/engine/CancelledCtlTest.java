package org.tactus.tests.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.tactus.engine.Checkpoint;
import org.tactus.engine.Outcome;
import org.tactus.engine.Search;
import org.tactus.engine.circuit.Circuit;
import org.tactus.engine.circuit.JusticeProblem;
import org.tactus.engine.symbolic.CtlProblem;
import org.tactus.engine.symbolic.SymbolicCtl;
import org.tactus.engine.temporal.Ctl;

/** A race does not wait for a cancelled operation on BDDs, so two searches of one engine can overlap. */
class CancelledCtlTest {
    private final SymbolicCtl engine = new SymbolicCtl();
    private final CtlProblem problem = alwaysOn();
    private final AtomicBoolean cancelled = new AtomicBoolean();

    @Test
    void aCancelledSearchEndsAlthoughTheNextHasStarted() {
        Search first = search(this::endIfCancelled);
        cancelled.set(true);
        Search second = search(() -> {});
        assertThrows(Checkpoint.Cancelled.class, first::run);
        assertEquals(new Outcome.Labelled(true), second.run());
    }

    @Test
    void keptBddsHeedOnlyTheSearchThatHasThemNow() {
        search(this::endIfCancelled).run();
        cancelled.set(true);
        assertEquals(new Outcome.Labelled(true), search(() -> {}).run());
        assertThrows(Checkpoint.Cancelled.class, search(this::endIfCancelled)::run);
    }

    private Search search(Checkpoint checkpoint) {
        return engine.search(problem, new Search.Limits(Search.Limits.UNBOUNDED, 1 << 24, checkpoint));
    }

    private void endIfCancelled() {
        if (cancelled.get()) {
            throw new Checkpoint.Cancelled();
        }
    }

    private static CtlProblem alwaysOn() {
        Circuit circuit = new Circuit();
        int[] atoms = {circuit.latch(Circuit.Reset.ONE)};
        Ctl always = new Ctl.Until(Ctl.TRUE, new Ctl.Atom(0).not()).not();
        return new CtlProblem(
                new JusticeProblem(circuit, new int[0], new int[0]), List.of(), new int[0], always, atoms);
    }
}

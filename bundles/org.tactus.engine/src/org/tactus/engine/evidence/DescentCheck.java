package org.tactus.engine.evidence;

import static org.tactus.engine.circuit.Circuit.not;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.tactus.engine.Checkpoint;
import org.tactus.engine.circuit.Circuit;
import org.tactus.engine.circuit.Descent;
import org.tactus.engine.circuit.IntList;
import org.tactus.engine.sat.Sat4jSolver;
import org.tactus.engine.sat.Solver;

/** Checks each rung of a descent with Sat4j. */
public final class DescentCheck {
    private final Circuit circuit;
    private final Checkpoint checkpoint;
    private final Solver solver;
    private final IntList known = new IntList();
    private final List<Tseitin> frames = new ArrayList<>();

    private DescentCheck(Circuit circuit, Checkpoint checkpoint) {
        this.circuit = circuit;
        this.checkpoint = checkpoint;
        solver = new Sat4jSolver(checkpoint);
    }

    /** @throws EvidenceException if a rung does not follow, or the last is not the goal */
    public static void check(Descent descent, int goal, Checkpoint checkpoint) {
        DescentCheck check = new DescentCheck(descent.circuit(), checkpoint);
        check.known.addAll(descent.premises());
        descent.rungs().forEach(check::confirm);
        if (!check.known.contains(goal)) {
            throw new EvidenceException("the descent does not reach its goal");
        }
    }

    private void confirm(Descent.Rung rung) {
        while (frames.size() < Math.max(1, rung.frames())) {
            addFrame();
        }
        if (solver.solve(not(frames.get(frames.size() - 1).translate(rung.literal())))) {
            throw new EvidenceException("a rung of the descent does not follow within " + frames.size() + " frames");
        }
        known.add(rung.literal());
        frames.forEach(frame -> solver.addClause(frame.translate(rung.literal())));
    }

    private void addFrame() {
        int before = frames.size() - 1;
        Tseitin frame = new Tseitin(
                circuit,
                solver,
                node -> circuit.isLatch(node) && before >= 0
                        ? frames.get(before).translate(circuit.next(node))
                        : solver.newVariable(),
                checkpoint);
        frames.add(frame);
        Arrays.stream(known.toArray()).forEach(literal -> solver.addClause(frame.translate(literal)));
    }
}

package org.tactus.engine.symbolic;

import com.github.javabdd.BDD;
import java.util.Arrays;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.tactus.engine.circuit.Circuit;
import org.tactus.engine.temporal.Ctl;

/** The states in which the parts of a formula hold: the symbolic model checking of Burch, Clarke, McMillan, Dill and Hwang. */
final class Labels {
    private final FairPaths paths;
    private final Bdds bdds;
    private final int[] atoms;
    private final BDD departures;
    private final Map<Ctl, BDD> labels = new IdentityHashMap<>();

    Labels(FairPaths paths, CtlProblem problem) {
        this.paths = paths;
        Machine machine = paths.machine;
        bdds = machine.bdds;
        atoms = problem.atoms();
        Circuit circuit = machine.cone.original;
        BitSet latches = new BitSet();
        Arrays.stream(problem.departures()).forEach(latch -> latches.set(circuit.index(Circuit.node(latch))));
        BitSet variables = new BitSet();
        IntStream.range(0, machine.cone.bits())
                .filter(bit -> latches.get(machine.cone.latches.get(bit)))
                .forEach(bit -> variables.set(machine.variables.before(bit)));
        departures = bdds.set(variables);
    }

    BDD of(Ctl formula) {
        BDD states = labels.get(formula);
        if (states == null) {
            states = compute(formula);
            labels.put(formula, states);
        }
        return states;
    }

    /** Those at which a fair path starts, too. */
    BDD fairlyOf(Ctl formula) {
        return bdds.and(of(formula), paths.fair);
    }

    /** The same states, with any way to leave them. */
    BDD leftAnyhow(BDD states) {
        return departures.isOne() ? states : bdds.and(bdds.exists(departures, states), paths.states);
    }

    private BDD compute(Ctl formula) {
        formula.parts().forEach(this::of);
        int mark = bdds.handles.mark();
        BDD states = paths.states;
        if (formula instanceof Ctl.Atom atom) {
            states = bdds.and(states, paths.machine.statesWith(atoms[atom.number()]));
        } else if (formula instanceof Ctl.Not not) {
            states = bdds.without(states, of(not.operand()));
        } else if (formula instanceof Ctl.Next next) {
            states = leftAnyhow(paths.before(fairlyOf(next.operand()), states));
        } else if (formula instanceof Ctl.Until until) {
            states = leftAnyhow(paths.until(of(until.before()), fairlyOf(until.goal())));
        } else if (formula instanceof Ctl.Globally globally) {
            states = leftAnyhow(paths.globally(fairlyOf(globally.operand())));
        } else {
            states = formula.parts().stream().map(this::of).reduce(states, bdds::and);
        }
        return bdds.handles.release(mark, states);
    }
}

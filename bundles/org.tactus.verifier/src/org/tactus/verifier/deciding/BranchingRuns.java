package org.tactus.verifier.deciding;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.tactus.engine.circuit.Circuit;
import org.tactus.engine.circuit.IntList;
import org.tactus.engine.circuit.JusticeProblem;
import org.tactus.engine.ltl.Ltl;
import org.tactus.engine.ltl.Tableau;
import org.tactus.engine.portfolio.Strategy.Engine;
import org.tactus.engine.symbolic.CtlProblem;
import org.tactus.engine.symbolic.CtlProblem.Compassion;
import org.tactus.engine.symbolic.SymbolicCtl;
import org.tactus.model.program.Role;

/**
 * The runs that CTL's quantifiers range over, for the BDD engine: those that are fair and meet the assumptions. An assumption
 * in LTL is used if it is a compassion, or if a monitor can follow it without guessing. A guess would become part of the
 * state, and so rule out runs that the assumption allows.
 */
final class BranchingRuns {
    final SymbolicCtl engine = new SymbolicCtl();

    private final Model model;
    private final boolean transitionSystem;
    private final boolean hasTransitionInputs;
    private final Assumptions assumptions;
    private final int[] departures;
    private final List<Compassion> compassion = new ArrayList<>();
    private final List<Ltl> monitored = new ArrayList<>();
    private final List<String> unused;

    BranchingRuns(Model model, Referee referee) {
        this.model = model;
        transitionSystem = referee.program().model().isInitialIsStep();
        departures = model.encoding.transitionInputLatches();
        hasTransitionInputs = referee.program().model().getVariables().stream()
                .anyMatch(variable -> variable.getRole() == Role.TRANSITION_INPUT);
        assumptions = referee.assumptions();
        unused = new ArrayList<>(assumptions.branching());
        List<String> names = new ArrayList<>(assumptions.ignored());
        assumptions.branching().forEach(names::remove);
        for (int i = 0; i < names.size(); i++) {
            List<Ltl> conjuncts = Fairness.conjuncts(model.temporalAssumptions.get(i));
            if (conjuncts.stream().allMatch(part -> Fairness.asCompassion(part).isPresent() || canMonitor(part))) {
                conjuncts.forEach(part ->
                        Fairness.asCompassion(part).ifPresentOrElse(compassion::add, () -> monitored.add(part)));
            } else {
                unused.add(names.get(i));
            }
        }
    }

    /** The names of the assumptions that CTL leaves out, with the engine that the user chose. */
    List<String> unused(Engine chosen) {
        return chosen == Engine.REFINE ? assumptions.ignored() : unused;
    }

    /** What those are not. */
    static String usableForms(Engine chosen) {
        return "invariant G p"
                + (chosen == Engine.REFINE
                        ? ""
                        : ", no G F p -> G F q, and no formula that a monitor can follow without guessing");
    }

    /** Whether it uses an assumption that is no invariant. */
    boolean hasTemporalAssumptions() {
        return !compassion.isEmpty() || !monitored.isEmpty();
    }

    /** A transition system's latches say all about its last step. A program needs one more for each atom. */
    CtlProblem problem(Branching branching) {
        int[] atoms = branching.atoms().stream()
                .mapToInt(transitionSystem ? model.encoding::holdsBefore : model.encoding::holds)
                .toArray();
        IntList justice = new IntList();
        justice.addAll(model.encoding.fairness());
        IntList constraints = new IntList();
        constraints.addAll(model.problem(Circuit.FALSE).constraints());
        // The engine keeps its work only while the circuit stays the same one.
        Circuit circuit = transitionSystem && !hasTemporalAssumptions() ? model.circuit : model.circuit.copy();
        for (Ltl assumption : monitored) {
            Tableau monitor = new Tableau(circuit, assumption);
            constraints.add(monitor.consistent());
            justice.addAll(monitor.justice());
        }
        List<Compassion> latched = compassion.stream()
                .map(pair -> new Compassion(latch(pair.request(), circuit), latch(pair.response(), circuit)))
                .toList();
        // A transition system's compassion may read the transition inputs.
        IntStream leaving = latched.stream()
                .filter(pair -> transitionSystem)
                .flatMapToInt(pair -> IntStream.of(pair.request(), pair.response()));
        return new CtlProblem(
                new JusticeProblem(circuit, constraints.toArray(), justice.toArray()),
                latched,
                IntStream.concat(Arrays.stream(departures), leaving).toArray(),
                branching.formula(),
                transitionSystem
                        ? atoms
                        : Arrays.stream(atoms).map(atom -> latch(atom, circuit)).toArray());
    }

    private static int latch(int literal, Circuit circuit) {
        int latch = circuit.latch(Circuit.Reset.ZERO);
        circuit.setNext(latch, literal);
        return latch;
    }

    /** A monitor's latches would remember transition inputs, which are no part of a state. */
    private boolean canMonitor(Ltl assumption) {
        return !hasTransitionInputs && new Tableau(model.circuit.copy(), assumption).isDeterministic();
    }
}

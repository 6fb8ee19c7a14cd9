package org.tactus.verifier.deciding;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.tactus.engine.Outcome;
import org.tactus.engine.abstraction.Query;
import org.tactus.engine.circuit.Circuit;
import org.tactus.engine.circuit.ControlFlow;
import org.tactus.engine.circuit.SafetyProblem;
import org.tactus.engine.encoding.ControlFlowHints;
import org.tactus.engine.encoding.Encoding;
import org.tactus.engine.ltl.Ltl;
import org.tactus.engine.ltl.LtlProblem;
import org.tactus.engine.ltl.Tableau;
import org.tactus.engine.portfolio.Decision;
import org.tactus.engine.portfolio.ProgramProblem;
import org.tactus.engine.portfolio.Task;
import org.tactus.engine.refinement.Level;
import org.tactus.interpreter.flat.FlatProgram;
import org.tactus.interpreter.flat.Node;
import org.tactus.model.program.Fault;
import org.tactus.model.trace.Trace;

/** A program's circuit together with its assumptions, from which each question is posed. */
final class Model {
    final FlatProgram program;
    final Encoding encoding;
    final Circuit circuit;

    /** Whether the assumptions allow the step. */
    final int allowed;

    /** Those that are no invariants. */
    final List<Ltl> temporalAssumptions;

    /** Whether the step has no result, and whether the one before had none. */
    final int cut;

    final int cutEarlier;

    private final ControlFlow controlFlow;
    private final int[] bounds;
    private final Set<Fault> checks;
    private Optional<String> favourite = Optional.empty();

    Model(Referee referee, int[] bounds, Set<Fault> checks, Search search) {
        this.bounds = bounds.clone();
        this.checks = checks;
        program = referee.program();
        encoding = new Encoding(referee.program(), bounds, checks, search::isOver);
        circuit = encoding.circuit();
        controlFlow = ControlFlowHints.of(referee.program(), encoding);
        int endless = new Goal.Endless(referee.program().body().loops()).encode(encoding);
        allowed = referee.assumptions().encode(encoding, endless);
        temporalAssumptions = referee.assumptions().temporal().encode(encoding, endless);
        cut = circuit.or(endless, Goal.Failed.fatally(referee.program()).encode(encoding));
        cutEarlier = cut == Circuit.FALSE ? Circuit.FALSE : circuit.latch(Circuit.Reset.ZERO);
        if (cut != Circuit.FALSE) {
            circuit.setNext(cutEarlier, cut);
        }
    }

    /** Gives an early start to an engine that has done well on this model. */
    Decision decide(Task task, Search search) {
        Decision decision = search.decide(task.withFavourite(favourite));
        favourite = decision.outsider().or(() -> favourite);
        return decision;
    }

    /** The program's run for a counterexample that is no lasso of the circuit. */
    Trace trace(Outcome.Counterexample found) {
        return found instanceof Outcome.Traced traced
                ? traced.trace()
                : encoding.trace(((Outcome.Refuted) found).witness());
    }

    /** The model of another program with the same loops. */
    Model of(Referee other, Search search) {
        return new Model(other, bounds, checks, search);
    }

    /** For a question about these literals. Only a transition system has fairness, and its circuit is exact. */
    Approximation approximation(int... literals) {
        IntStream always =
                IntStream.concat(IntStream.of(allowed, cut), assumption().literals());
        return new Approximation(encoding.approximated(
                IntStream.concat(Arrays.stream(literals), always).toArray()));
    }

    Approximation approximation(Collection<Node> atoms) {
        return approximation(atoms.stream().mapToInt(encoding::holds).toArray());
    }

    /** Can a run reach the goal? A step without a result ends the run, and counts only where its fault is the goal. */
    SafetyProblem problem(Goal goal) {
        SafetyProblem problem = problem(goal.encode(encoding), goal.isFatal() ? cutEarlier : cut);
        if (temporalAssumptions.isEmpty()) {
            return problem;
        }
        Circuit grown = circuit.copy();
        return problem.extended(grown, problem.bad(), new Tableau(grown, assumption()).consistent());
    }

    /** The same for refine. */
    ProgramProblem problem(Goal goal, Query query, Level level) {
        return new ProgramProblem(query, level, encoding, goal.isFatal() ? cutEarlier : Circuit.FALSE);
    }

    /** Is there a run on which this is true? */
    LtlProblem question(Ltl violation) {
        return new LtlProblem(problem(Circuit.FALSE), encoding.fairness(), assumption(), violation);
    }

    private Ltl assumption() {
        return temporalAssumptions.stream().reduce(Ltl.And::new).orElse(Ltl.TRUE);
    }

    /** Under those assumptions alone that are invariants. */
    SafetyProblem problem(int bad) {
        return problem(bad, cut);
    }

    private SafetyProblem problem(int bad, int excluded) {
        int[] constraints = IntStream.of(allowed, Circuit.not(excluded))
                .filter(constraint -> constraint != Circuit.TRUE)
                .toArray();
        return new SafetyProblem(circuit, constraints, bad, encoding.registers()).withControlFlow(controlFlow);
    }
}

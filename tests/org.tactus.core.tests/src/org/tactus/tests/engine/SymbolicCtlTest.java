package org.tactus.tests.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.tactus.engine.Outcome;
import org.tactus.engine.circuit.Circuit;
import org.tactus.engine.circuit.Circuit.Reset;
import org.tactus.engine.circuit.JusticeProblem;
import org.tactus.engine.circuit.SafetyProblem;
import org.tactus.engine.circuit.Simulation;
import org.tactus.engine.circuit.Witness;
import org.tactus.engine.evidence.WitnessCheck;
import org.tactus.engine.symbolic.CtlProblem;
import org.tactus.engine.symbolic.CtlProblem.Compassion;
import org.tactus.engine.symbolic.SymbolicCtl;
import org.tactus.engine.temporal.Ctl;

/** Fair CTL on BDDs against an explicit graph, on random circuits with justice, compassion, dead ends and departures. */
class SymbolicCtlTest {
    private static final int ATOMS = 3;

    @Test
    void verdictsAgreeWithExplicitLabellingAndRunsShowThem() {
        int[] seen = new int[4];
        for (int seed = 0; seed < 500; seed++) {
            Random random = new Random(seed);
            CtlProblem system = randomSystem(random);
            ExplicitGraph graph = new ExplicitGraph(system.system());
            SymbolicCtl engine = new SymbolicCtl();
            for (int round = 0; round < 6; round++) {
                CtlProblem problem = new CtlProblem(
                        system.system(),
                        system.compassion(),
                        system.departures(),
                        formula(random, 4),
                        latchLiterals(system, ATOMS, random));
                seen[compare(problem, graph, engine, "seed " + seed + ", round " + round)]++;
            }
        }
        assertTrue(Arrays.stream(seen).allMatch(count -> count > 150), Arrays.toString(seen));
    }

    /** Returns the kind of case: no fair path, no run, a finite run or a lasso. */
    private static int compare(CtlProblem problem, ExplicitGraph graph, SymbolicCtl engine, String context) {
        Oracle oracle = new Oracle(problem, graph);
        Outcome outcome = engine.search(problem, SymbolicTest.ROOMY).run();
        BitSet first = both(graph.first(), oracle.fair);
        if (first.isEmpty()) {
            assertInstanceOf(Outcome.NoFairRun.class, outcome, context);
            return 0;
        }
        Outcome.Labelled labelled = assertInstanceOf(Outcome.Labelled.class, outcome, context);
        assertEquals(first.equals(both(first, oracle.label(problem.formula()))), labelled.holds(), context);
        if (labelled.run().isEmpty()) {
            return 1;
        }
        Outcome.Counterexample run = labelled.run().get();
        Witness witness = run instanceof Outcome.Lasso lasso ? lasso.witness() : ((Outcome.Refuted) run).witness();
        JusticeProblem system = problem.system();
        WitnessCheck.check(new SafetyProblem(system.circuit(), system.constraints(), Circuit.TRUE), witness, () -> {});
        List<Simulation> frames = frames(system.circuit(), witness);
        int loop = run instanceof Outcome.Lasso lasso ? lasso.loop() : frames.size();
        if (run instanceof Outcome.Lasso lasso) {
            SymbolicTest.assertFair(system, lasso, context);
            List<Simulation> round = frames.subList(loop, frames.size());
            for (Compassion pair : problem.compassion()) {
                assertTrue(
                        round.stream().noneMatch(frame -> oracle.after(frame, pair.request()))
                                || round.stream().anyMatch(frame -> oracle.after(frame, pair.response())),
                        context);
            }
        }
        assertTrue(!labelled.complete() || oracle.shows(problem.formula(), labelled.holds(), frames, 0, loop), context);
        return run instanceof Outcome.Lasso ? 3 : 2;
    }

    /** Its states are the frames, and a formula speaks of the latches that a frame leaves. */
    private static final class Oracle {
        final BitSet fair;

        private final CtlProblem problem;
        private final ExplicitGraph graph;
        private final Circuit circuit;

        Oracle(CtlProblem problem, ExplicitGraph graph) {
            this.problem = problem;
            this.graph = graph;
            circuit = problem.system().circuit();
            fair = globally(graph.all());
        }

        BitSet label(Ctl formula) {
            List<BitSet> parts = formula.parts().stream().map(this::label).toList();
            if (formula instanceof Ctl.Atom atom) {
                return with(problem.atoms()[atom.number()]);
            } else if (formula instanceof Ctl.Not) {
                return graph.where(frame -> !parts.get(0).get(frame));
            } else if (formula instanceof Ctl.And) {
                return parts.stream().reduce(graph.all(), SymbolicCtlTest::both);
            }
            BitSet leaving = formula instanceof Ctl.Next
                    ? graph.before(both(parts.get(0), fair))
                    : formula instanceof Ctl.Until
                            ? graph.until(parts.get(0), both(parts.get(1), fair))
                            : globally(parts.get(0));
            BitSet states = new BitSet();
            leaving.stream().map(this::state).forEach(states::set);
            return graph.where(frame -> states.get(state(frame)));
        }

        /** Whether the run alone, from one of its steps on, gives the formula this truth value. */
        boolean shows(Ctl formula, boolean truth, List<Simulation> run, int step, int loop) {
            List<Ctl> parts = formula.parts();
            if (formula instanceof Ctl.Atom atom) {
                return after(run.get(step), problem.atoms()[atom.number()]) == truth;
            } else if (formula instanceof Ctl.Not not) {
                return shows(not.operand(), !truth, run, step, loop);
            } else if (formula instanceof Ctl.And) {
                long shown = parts.stream()
                        .filter(part -> shows(part, truth, run, step, loop))
                        .count();
                return truth ? shown == parts.size() : shown > 0;
            }
            int[] ahead = IntStream.concat(IntStream.range(step, run.size()), IntStream.range(loop, run.size()))
                    .toArray();
            long kept = Arrays.stream(ahead)
                    .takeWhile(at -> shows(parts.get(0), true, run, at, loop))
                    .count();
            if (formula instanceof Ctl.Next) {
                return truth && ahead.length > 1 && shows(parts.get(0), true, run, ahead[1], loop);
            }
            return truth
                    && (formula instanceof Ctl.Globally
                            ? loop < run.size() && kept == ahead.length
                            : Arrays.stream(ahead)
                                    .limit(kept + 1)
                                    .anyMatch(at -> shows(parts.get(1), true, run, at, loop)));
        }

        boolean after(Simulation frame, int latch) {
            return frame.value(circuit.nextAt(circuit.index(Circuit.node(latch)))) != Circuit.isNegated(latch);
        }

        /** For each compassion, a fair path ends without its request or has its response for ever. */
        private BitSet globally(BitSet inside) {
            BitSet cycles = new BitSet();
            for (int choice = 0; choice < 1 << problem.compassion().size(); choice++) {
                BitSet quiet = (BitSet) inside.clone();
                List<BitSet> responses = new ArrayList<>();
                for (int i = 0; i < problem.compassion().size(); i++) {
                    if ((choice >> i & 1) == 0) {
                        quiet.andNot(with(problem.compassion().get(i).request()));
                    } else {
                        responses.add(with(problem.compassion().get(i).response()));
                    }
                }
                cycles.or(graph.globally(quiet, responses));
            }
            return graph.until(inside, cycles);
        }

        private BitSet with(int latch) {
            return graph.where(frame -> after(graph.frames.get(frame).values(), latch));
        }

        private int state(int frame) {
            int departures = Arrays.stream(problem.departures())
                    .map(latch -> 1 << circuit.index(Circuit.node(latch)))
                    .sum();
            return graph.frames.get(frame).to() & ~departures;
        }
    }

    /** The departure, if there is one, is the last latch. Nothing but it reads its input. */
    private static CtlProblem randomSystem(Random random) {
        Circuit circuit = new Circuit();
        List<Integer> pool = new ArrayList<>();
        int latches = 2 + random.nextInt(3);
        for (int i = 0; i < latches; i++) {
            pool.add(circuit.latch(Reset.values()[random.nextInt(3)]));
        }
        int[] departures = random.nextBoolean() ? new int[] {circuit.latch(Reset.ZERO)} : new int[0];
        for (int departure : departures) {
            circuit.setNext(departure, circuit.input());
            pool.addAll(List.of(departure, departure));
        }
        IntStream.generate(circuit::input).limit(1 + random.nextInt(2)).forEach(pool::add);
        for (int i = 0; i < 10; i++) {
            int[] three = picks(pool, 3, random);
            pool.add(
                    random.nextBoolean() ? circuit.and(three[0], three[1]) : circuit.mux(three[0], three[1], three[2]));
        }
        for (int i = 0; i < latches; i++) {
            circuit.setNext(circuit.latchAt(i), picks(pool, 1, random)[0]);
        }
        int[] constraints = {Arrays.stream(picks(pool, 3, random)).reduce(Circuit.FALSE, circuit::or)};
        JusticeProblem system = new JusticeProblem(circuit, constraints, picks(pool, random.nextInt(3), random));
        List<Compassion> compassion = new ArrayList<>();
        CtlProblem problem = new CtlProblem(system, compassion, departures, Ctl.TRUE, new int[0]);
        for (int i = random.nextInt(3); i > 0; i--) {
            int[] pair = latchLiterals(problem, 2, random);
            compassion.add(new Compassion(pair[0], pair[1]));
        }
        return problem;
    }

    private static int[] picks(List<Integer> pool, int count, Random random) {
        return random.ints(count, 0, pool.size())
                .map(i -> pool.get(i) ^ random.nextInt(2))
                .toArray();
    }

    private static int[] latchLiterals(CtlProblem problem, int count, Random random) {
        Circuit circuit = problem.system().circuit();
        return picks(
                IntStream.range(0, circuit.latchCount() - problem.departures().length)
                        .mapToObj(circuit::latchAt)
                        .toList(),
                count,
                random);
    }

    private static Ctl formula(Random random, int depth) {
        if (depth == 0 || random.nextInt(6) == 0) {
            return new Ctl.Atom(random.nextInt(ATOMS));
        }
        Ctl p = formula(random, depth - 1);
        Ctl result = switch (random.nextInt(5)) {
            case 0 -> p.and(formula(random, depth - 1));
            case 1 -> new Ctl.Next(p);
            case 2 -> new Ctl.Until(formula(random, depth / 2), p);
            case 3 -> new Ctl.Until(Ctl.TRUE, p);
            default -> new Ctl.Globally(p);
        };
        return random.nextInt(3) == 0 ? result.not() : result;
    }

    private static List<Simulation> frames(Circuit circuit, Witness witness) {
        List<Simulation> frames = new ArrayList<>();
        for (int length = 1; length <= witness.inputs().size(); length++) {
            Simulation frame = new Simulation(circuit, witness);
            IntStream.range(0, length).forEach(i -> frame.advance());
            frames.add(frame);
        }
        return frames;
    }

    private static BitSet both(BitSet a, BitSet b) {
        BitSet both = (BitSet) a.clone();
        both.and(b);
        return both;
    }
}

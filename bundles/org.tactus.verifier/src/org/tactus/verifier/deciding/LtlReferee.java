package org.tactus.verifier.deciding;

import java.math.BigInteger;
import java.util.BitSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.tactus.engine.evidence.EvidenceException;
import org.tactus.interpreter.Interpreter;
import org.tactus.interpreter.Observer;
import org.tactus.interpreter.Run;
import org.tactus.interpreter.flat.FlatProgram;
import org.tactus.interpreter.flat.Node;
import org.tactus.model.program.Role;
import org.tactus.model.program.Variable;
import org.tactus.model.trace.Trace;
import org.tactus.verifier.Truth;
import org.tactus.verifier.runs.LinearFormula;
import org.tactus.verifier.runs.Readings;
import org.tactus.verifier.runs.Timeline;

/** Confirms a counterexample to an LTL formula in the interpreter, and makes it as short and as calm as it may be. */
record LtlReferee(LinearFormula formula, Referee referee, Search search) {
    /** Those that make a step what it is. Two steps are equal if they agree on these, and on the atoms. */
    static BitSet stepSlots(FlatProgram program) {
        BitSet slots = new BitSet();
        for (int slot = 0; slot < program.slots().count(); slot++) {
            Variable variable = program.slots().variable(slot);
            // The hidden inputs of a transition system choose the way into a step, and there may be several.
            boolean wayIn = program.model().isInitialIsStep() && variable.getRole() == Role.INPUT;
            slots.set(slot, !variable.isHidden() || variable.getRole() != Role.TEMPORARY && !wayIn);
        }
        return slots;
    }

    /** @param keepLength whether to keep the steps after the one that settles it */
    void confirmFinite(Trace trace, boolean keepLength) {
        confirm(refutes(trace));
        if (!keepLength) {
            cutShort(trace);
        }
        Calming.calm(trace, this::refutes, referee.program(), search);
        if (!keepLength) {
            cutShort(trace);
        }
    }

    /**
     * Takes a trace whose last step repeats the one at its loop, and removes that step.
     *
     * @param mostEarlier by how many steps the loop may start earlier, if it can
     */
    void confirmLasso(Trace trace, int mostEarlier) {
        BitSet slots = stepSlots(referee.program());
        confirm(closes(trace, slots));
        rollUp(trace, slots, mostEarlier);
        confirm(refutes(trace));
        Calming.calm(trace, calm -> refutes(calm) && closes(withLoopRepeated(calm), slots), referee.program(), search);
    }

    /** The same where only these slots repeat. */
    void confirmOpenLasso(Trace trace, BitSet slots) {
        rollUp(trace, slots, Integer.MAX_VALUE);
        confirm(refutes(trace));
    }

    /** Whether a finished trace breaks the formula, and its loop closes if it has one. */
    boolean accepts(Trace trace) {
        return refutes(trace)
                && (trace.getLoop() == null || closes(withLoopRepeated(trace), stepSlots(referee.program())));
    }

    private static void confirm(boolean sound) {
        if (!sound) {
            throw new EvidenceException("a counterexample does not break the formula in the interpreter");
        }
    }

    private boolean refutes(Trace trace) {
        Readings atoms = new Readings(formula.atoms().values());
        return referee.admits(trace, atoms::add)
                && isFalse(atoms, trace.getSteps().size(), Timeline.loopOf(trace));
    }

    private boolean isFalse(Readings atoms, int steps, OptionalInt loop) {
        return new Timeline(formula, atoms, steps, loop).verdict() == Truth.FALSE;
    }

    private void cutShort(Trace trace) {
        Readings atoms = Readings.of(formula, new Run(referee.program(), trace));
        int tooFew = 0;
        int enough = trace.getSteps().size();
        while (enough - tooFew > 1) {
            referee.poll(enough);
            int middle = (tooFew + enough) / 2;
            if (isFalse(atoms, middle, OptionalInt.empty())) {
                enough = middle;
            } else {
                tooFew = middle;
            }
        }
        trace.getSteps().subList(enough, trace.getSteps().size()).clear();
    }

    /** Whether the last step repeats the one at the loop. The way into it must be allowed too. */
    private boolean closes(Trace trace, BitSet slots) {
        Run run = new Run(referee.program(), trace);
        return referee.admits(finite(trace), state -> {})
                && values(run, trace.getLoop(), slots).equals(values(run, run.length() - 1, slots));
    }

    private void rollUp(Trace trace, BitSet slots, int most) {
        Run run = new Run(referee.program(), trace);
        int loop = trace.getLoop();
        int end = run.length() - 1;
        int earlier = 0;
        while (earlier < Math.min(most, loop)
                && values(run, loop - earlier - 1, slots).equals(values(run, end - earlier - 1, slots))) {
            earlier++;
        }
        trace.getSteps().subList(end - earlier, end + 1).clear();
        trace.setLoop(loop - earlier);
    }

    private List<BigInteger> values(Run run, int step, BitSet slots) {
        run.play(step, Observer.NONE);
        Interpreter state = run.state();
        Stream<BigInteger> variables =
                slots.stream().boxed().flatMap(slot -> Stream.of(state.value(slot), state.sample(slot)));
        Stream<Node> atoms = Stream.concat(formula.atoms().values().stream(), referee.conditionsOnRuns());
        return Stream.concat(variables, atoms.map(state::evaluate)).toList();
    }

    private static Trace finite(Trace lasso) {
        Trace copy = EcoreUtil.copy(lasso);
        copy.setLoop(null);
        return copy;
    }

    private static Trace withLoopRepeated(Trace lasso) {
        Trace copy = EcoreUtil.copy(lasso);
        copy.getSteps().add(EcoreUtil.copy(lasso.getSteps().get(lasso.getLoop())));
        return copy;
    }
}

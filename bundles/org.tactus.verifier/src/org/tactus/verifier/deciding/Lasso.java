package org.tactus.verifier.deciding;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.tactus.interpreter.Interpreter;
import org.tactus.interpreter.Observer;
import org.tactus.interpreter.flat.FlatProgram;
import org.tactus.model.program.Role;
import org.tactus.model.trace.Step;
import org.tactus.model.trace.Trace;

/**
 * Closes a run's loop on all of the program's variables. The engine has closed it on those that the formula depends on,
 * and the others may need several rounds to repeat.
 */
final class Lasso {
    static final String NOT_CLOSED =
            "the loop of the run repeats all that the formula depends on, but other variables keep changing";

    private static final int MOST_STEPS_ADDED = 2_000;

    private final FlatProgram program;
    private final Interpreter interpreter;

    /** The variables before each step, and after the last. */
    private final List<List<BigInteger>> states = new ArrayList<>();

    private final List<Step> steps = new ArrayList<>();

    private Lasso(FlatProgram program) {
        this.program = program;
        interpreter = new Interpreter(program);
        states.add(state());
    }

    /** Says whether it succeeded. If not, the trace stays as it is. */
    static boolean close(Trace trace, FlatProgram program) {
        return new Lasso(program).close(trace);
    }

    private boolean close(Trace trace) {
        List<Step> round = List.copyOf(
                trace.getSteps().subList(trace.getLoop(), trace.getSteps().size()));
        trace.getSteps().subList(0, trace.getLoop()).forEach(this::take);
        Map<List<BigInteger>, Integer> seen = new HashMap<>();
        while (seen.putIfAbsent(states.get(steps.size()), steps.size()) == null) {
            if (steps.size() > trace.getSteps().size() + MOST_STEPS_ADDED) {
                return false;
            }
            round.forEach(this::take);
        }
        int loop = Objects.requireNonNull(seen.get(states.get(steps.size())));
        int end = steps.size();
        while (loop > 0
                && states.get(loop - 1).equals(states.get(end - 1))
                && EcoreUtil.equals(steps.get(loop - 1), steps.get(end - 1))) {
            loop--;
            end--;
        }
        trace.getSteps().clear();
        steps.subList(0, end).forEach(step -> trace.getSteps().add(EcoreUtil.copy(step)));
        trace.setLoop(loop);
        return true;
    }

    private void take(Step step) {
        interpreter.step(step.getInputs(), step.getChoices(), Observer.NONE);
        steps.add(step);
        states.add(state());
    }

    private List<BigInteger> state() {
        return IntStream.range(0, program.slots().count())
                .filter(slot -> program.isWritten(slot)
                        && EnumSet.of(Role.STATE, Role.OUTPUT)
                                .contains(program.slots().variable(slot).getRole()))
                .mapToObj(interpreter::value)
                .toList();
    }
}

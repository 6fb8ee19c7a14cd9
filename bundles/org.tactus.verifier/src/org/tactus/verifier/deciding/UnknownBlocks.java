package org.tactus.verifier.deciding;

import java.util.BitSet;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.tactus.engine.temporal.Ctl;
import org.tactus.interpreter.flat.Code;
import org.tactus.interpreter.flat.FlatProgram;
import org.tactus.model.program.Fault;
import org.tactus.model.requirement.Kind;
import org.tactus.model.result.Result;
import org.tactus.model.result.Verdict;
import org.tactus.model.trace.Trace;
import org.tactus.verifier.Options;

/**
 * What free outputs mean for a verdict. They add runs, so what holds of all runs stands, but a single run may not be real,
 * and a claim that some run exists is not decided.
 */
record UnknownBlocks(FlatProgram program, Options options) {
    void qualify(Result result) {
        Trace run = result.getTrace();
        if (run == null || result.getKind() == Kind.CTL || !uses(run, result)) {
            return;
        } else if (result.getVerdict() == Verdict.VIOLATED) {
            warn(result);
        } else if (result.getVerdict() == Verdict.HOLDS) {
            Results.unknown(result, "a run gets there, but it " + doubt());
        }
    }

    /** @param relevant the variables that the formula depends on */
    void qualify(Result result, Ctl formula, Supplier<BitSet> relevant) {
        if (options.unknown().isEmpty()
                || result.getVerdict() == Verdict.UNKNOWN
                || choices().noneMatch(result.getAssumptions().isEmpty() ? relevant.get()::get : any -> true)) {
            return;
        } else if (!formula.isUniversal()) {
            result.setTrace(null);
            result.setWitness(null);
            Results.unknown(result, "the formula speaks of some run, and that needs the code of " + names());
        } else if (result.getVerdict() == Verdict.VIOLATED) {
            warn(result);
        }
    }

    /** What an assumption or the end of a loop depends on is not among the relevant variables. */
    private boolean uses(Trace run, Result result) {
        if (options.unknown().isEmpty()
                || run.getSteps().stream().allMatch(step -> step.getChoices().isEmpty())) {
            return false;
        }
        Set<String> relevant = Set.copyOf(run.getRelevant());
        return !result.getAssumptions().isEmpty()
                || result.getName().startsWith(Fault.TERMINATION.getLiteral() + "@")
                || choices()
                        .anyMatch(slot ->
                                relevant.contains(program.slots().variable(slot).getName()));
    }

    private IntStream choices() {
        return program.body()
                .instructions()
                .flatMapToInt(code -> code instanceof Code.Pick pick ? IntStream.of(pick.slot()) : IntStream.empty());
    }

    private void warn(Result result) {
        Results.warn(result, "the counterexample " + doubt());
    }

    private String doubt() {
        return "may not be real, since it uses the free outputs of " + names();
    }

    private String names() {
        return String.join(" or ", options.unknown());
    }
}

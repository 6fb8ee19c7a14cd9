package org.tactus.engine.pdr;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.tactus.engine.Outcome;
import org.tactus.engine.Search;
import org.tactus.engine.circuit.SafetyProblem;
import org.tactus.engine.guidance.ControlFlowInvariant;
import org.tactus.engine.guidance.GuidanceMode;
import org.tactus.engine.reduction.KnownInvariants;
import org.tactus.engine.reduction.Reduction;

/**
 * Guides a form of PDR by control flow (Li, "Control-flow guided property directed reachability for imperative synchronous
 * programs"). The first idea is to modify the transition relation by a {@link ControlFlowInvariant}, and the second is
 * {@link CtiIdentification}.
 */
public final class GuidedPdr implements Search {
    /** Makes the PDR that is guided. It tests each CTI on the given latches first, unless there are none. */
    @FunctionalInterface
    public interface Form {
        Search on(SafetyProblem problem, BitSet controlLatches, Limits limits);
    }

    private final ControlFlowInvariant invariant;
    private final Reduction enhanced;
    private final Search pdr;
    private final boolean overBudget;

    private GuidedPdr(Form form, SafetyProblem problem, GuidanceMode mode, Limits limits) {
        boolean symbolic = mode.includes(GuidanceMode.SYMBOLIC);
        invariant = symbolic
                ? ControlFlowInvariant.bySymbolicAnalysis(problem, limits.checkpoint())
                : ControlFlowInvariant.byStaticAnalysis(problem, limits.checkpoint());
        overBudget = symbolic && !invariant.symbolic();
        enhanced = new KnownInvariants(problem, invariant.predicate(), invariant.conjuncts(), limits.checkpoint());
        BitSet tested = mode.includes(GuidanceMode.FULL) ? invariant.controlLatches() : new BitSet();
        pdr = form.on(enhanced.problem(), tested, limits);
    }

    /** The form as it is, if there is nothing to guide it. */
    public static Search of(Form form, SafetyProblem problem, GuidanceMode mode, Limits limits) {
        return hasGuidance(problem, mode)
                ? new GuidedPdr(form, problem, mode, limits)
                : form.on(problem, new BitSet(), limits);
    }

    public static boolean hasGuidance(SafetyProblem problem, GuidanceMode mode) {
        return mode != GuidanceMode.NONE && !problem.controlFlow().isEmpty();
    }

    @Override
    public Outcome run() {
        return enhanced.restore(pdr.run());
    }

    @Override
    public Optional<Search> assistant(Limits limits) {
        return pdr.assistant(limits);
    }

    @Override
    public int framesCleared() {
        return pdr.framesCleared();
    }

    @Override
    public String progress() {
        return pdr.progress();
    }

    @Override
    public Map<String, Long> counters() {
        Map<String, Long> counters = new HashMap<>(pdr.counters());
        counters.merge(Pdr.INDUCTION_CHECKS, invariant.inductionChecks(), Long::sum);
        counters.merge(Pdr.CONTROL_FLOW_CHECKS, invariant.inductionChecks(), Long::sum);
        counters.put("controlFlowConjuncts", (long) invariant.conjuncts().length);
        if (overBudget) {
            counters.put("symbolicOverBudget", 1L);
        }
        return counters;
    }
}

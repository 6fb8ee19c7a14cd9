package org.tactus.engine.pdr;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import org.tactus.engine.Search;
import org.tactus.engine.Search.Limits;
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
public final class GuidedPdr {
    /** Makes the PDR that is guided. It tests each CTI on the given latches first, unless there are none. */
    @FunctionalInterface
    public interface Form {
        Search on(SafetyProblem problem, BitSet controlLatches, Limits limits);
    }

    private GuidedPdr() {}

    private static Search guide(Form form, SafetyProblem problem, GuidanceMode mode, Limits limits) {
        boolean symbolic = mode.includes(GuidanceMode.SYMBOLIC);
        ControlFlowInvariant invariant = symbolic
                ? ControlFlowInvariant.bySymbolicAnalysis(problem, limits.checkpoint())
                : ControlFlowInvariant.byStaticAnalysis(problem, limits.checkpoint());
        Reduction enhanced =
                new KnownInvariants(problem, invariant.predicate(), invariant.conjuncts(), limits.checkpoint());
        BitSet tested = mode.includes(GuidanceMode.FULL) ? invariant.controlLatches() : new BitSet();
        Map<String, Long> counters = new HashMap<>();
        counters.put(Pdr.INDUCTION_CHECKS, invariant.inductionChecks());
        counters.put(Pdr.CONTROL_FLOW_CHECKS, invariant.inductionChecks());
        counters.put("controlFlowConjuncts", (long) invariant.conjuncts().length);
        if (symbolic && !invariant.symbolic()) {
            counters.put("symbolicOverBudget", 1L);
        }
        return new ReducedPdr(enhanced, form.on(enhanced.problem(), tested, limits), "", counters);
    }

    /** The form as it is, if there is nothing to guide it. */
    public static Search of(Form form, SafetyProblem problem, GuidanceMode mode, Limits limits) {
        return hasGuidance(problem, mode) ? guide(form, problem, mode, limits) : form.on(problem, new BitSet(), limits);
    }

    public static boolean hasGuidance(SafetyProblem problem, GuidanceMode mode) {
        return mode != GuidanceMode.NONE && !problem.controlFlow().isEmpty();
    }
}

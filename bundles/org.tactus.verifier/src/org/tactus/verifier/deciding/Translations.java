package org.tactus.verifier.deciding;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tactus.engine.circuit.Circuit;
import org.tactus.engine.export.Claim;
import org.tactus.engine.ltl.Ltl;
import org.tactus.interpreter.flat.Code;
import org.tactus.interpreter.flat.FlatProgram;
import org.tactus.model.requirement.Formula;
import org.tactus.model.requirement.Kind;
import org.tactus.model.requirement.Requirement;
import org.tactus.verifier.Export;
import org.tactus.verifier.runs.LinearFormula;

/** Says each requirement as a property that the format has, and that speaks of the same runs: finite ones, or fair ones. */
final class Translations {
    /** The format has no way to say it. */
    static final class NotCarried extends Exception {
        private static final long serialVersionUID = 1L;

        NotCarried(String reason) {
            super(reason);
        }
    }

    /** SMV has no names for temporal formulas, so a part that is shared is written out each time. */
    private static final int MOST_OPERATORS = 100_000;

    private final Model model;
    private final FlatProgram program;
    private final Assumptions standing;
    private final boolean total;
    private final boolean smv;

    /** @param total whether, under the standing assumptions, every finite run is the start of a fair one */
    Translations(Model model, Assumptions ofChecks, boolean total, Export.Format format) {
        this.model = model;
        this.total = total;
        program = model.program;
        standing = ofChecks;
        smv = format == Export.Format.SMV;
    }

    /** What the standing assumptions say beyond the constraints. */
    Ltl standing() {
        return assumed(standing);
    }

    /** The program's own. SMV also gets that of the standing assumptions, since CTL cannot have it as a premise. */
    int[] justice() {
        IntStream assumed = temporalParts(standing)
                .filter(part -> smv)
                .flatMap(part -> Fairness.asJustice(part).stream())
                .mapToInt(Integer::intValue);
        return IntStream.concat(Arrays.stream(model.encoding.fairness()), assumed)
                .toArray();
    }

    private Stream<Ltl> temporalParts(Assumptions own) {
        return own.temporal().encode(model.encoding, endlessStep()).stream()
                .flatMap(whole -> Fairness.conjuncts(whole).stream());
    }

    private boolean isExportedJustice(Ltl assumption) {
        return Fairness.asJustice(assumption)
                .filter(literal -> Arrays.stream(justice()).anyMatch(literal::equals))
                .isPresent();
    }

    Claim.Property check(Goal goal) {
        return unreachable(goal, standing);
    }

    Claim.Property requirement(Requirement requirement, Assumptions own) throws NotCarried {
        Formula formula = requirement.getFormula();
        if (formula == null) {
            throw new NotCarried("Tactus does not read formulas of its kind");
        }
        if (Reachable.of(formula, program).isPresent()) {
            throw new NotCarried("the format cannot ask for a run; export it with `never`, which then fails");
        }
        Optional<Goal> invariant = Invariant.conjunctsOf(formula, program, true).map(Goal.Falsified::new);
        boolean endless = total && assumed(own) == Ltl.TRUE && !mayRefuseADeparture();
        if (requirement.getKind() == Kind.CTL) {
            return branching(formula, invariant, own, endless);
        }
        boolean finite =
                requirement.getKind() == Kind.INVARIANT || !program.model().isInitialIsStep();
        if (invariant.isPresent() && (finite || endless && !smv)) {
            return unreachable(invariant.get(), own);
        }
        LinearFormula linear =
                LinearFormula.of(formula, program).orElseThrow(() -> new NotCarried("it mixes CTL and LTL"));
        NormalForm.Atoms atoms = NormalForm.Atoms.of(model.encoding);
        Ltl negation = NormalForm.of(linear, false, atoms);
        // Where both kinds of run give the same verdict, AIGER gets the smaller monitor and SMV the formula itself.
        if (negation.isGuarantee() && (endless ? !smv : finite)) {
            return new Claim.OfFiniteRuns(negation, both(assumed(own), always(Circuit.not(model.cut))));
        }
        return ofFairRuns(NormalForm.of(linear, true, atoms), negation, own);
    }

    private Claim.Property branching(Formula formula, Optional<Goal> invariant, Assumptions own, boolean endless)
            throws NotCarried {
        if (smv && temporalParts(own).allMatch(this::isExportedJustice)) {
            Branching branching = Branching.of(formula, program)
                    .orElseThrow(() -> new NotCarried("it is too large, or has `initially` under a temporal operator"));
            int[] atoms =
                    branching.atoms().stream().mapToInt(model.encoding::holds).toArray();
            return new Claim.Branching(branching.formula(), atoms, cited(own));
        }
        Goal goal = invariant.orElseThrow(() -> new NotCarried(
                smv ? "CTL in SMV can have no assumption in LTL but G F p" : "AIGER has no CTL but for AG p; SMV has"));
        if (endless) {
            return unreachable(goal, own);
        }
        int bad = goal.encode(model.encoding);
        return ofFairRuns(always(Circuit.not(bad)), new Ltl.Until(Ltl.TRUE, new Ltl.Literal(bad)), own);
    }

    private Claim.Property ofFairRuns(Ltl formula, Ltl negation, Assumptions own) throws NotCarried {
        Ltl assumed = assumed(own);
        if (smv && writtenSize(new Ltl.And(formula, assumed)) > MOST_OPERATORS) {
            throw new NotCarried("it has more than " + MOST_OPERATORS + " operators when written out");
        }
        return new Claim.OfFairRuns(formula, negation, assumed);
    }

    /** A step without a result counts only where its fault is the goal. */
    private Claim.Property unreachable(Goal goal, Assumptions own) {
        int counts = goal.isFatal() ? Circuit.TRUE : Circuit.not(model.cut);
        return new Claim.Unreachable(model.circuit.and(goal.encode(model.encoding), counts), assumed(own));
    }

    private Ltl assumed(Assumptions own) {
        List<Ltl> parts = new ArrayList<>(own.temporal().encode(model.encoding, endlessStep()));
        parts.add(always(cited(own)));
        return parts.stream().reduce(Ltl.TRUE, Translations::both);
    }

    /** What the invariants among the assumptions ask of a step, if that is more than the standing ones do. */
    private int cited(Assumptions own) {
        int allowed = own.encode(model.encoding, endlessStep());
        return allowed == model.allowed ? Circuit.TRUE : allowed;
    }

    private int endlessStep() {
        return new Goal.Endless(program.body().loops()).encode(model.encoding);
    }

    /** A state can have a successor, and yet none for the transition input that a formula has seen. */
    private boolean mayRefuseADeparture() {
        return model.encoding.transitionInputLatches().length > 0
                && program.body().instructions().anyMatch(Code.Filter.class::isInstance);
    }

    private static Ltl always(int literal) {
        return literal == Circuit.TRUE ? Ltl.TRUE : new Ltl.Release(Ltl.FALSE, new Ltl.Literal(literal));
    }

    private static Ltl both(Ltl left, Ltl right) {
        return left == Ltl.TRUE ? right : right == Ltl.TRUE ? left : new Ltl.And(left, right);
    }

    private static double writtenSize(Ltl formula) {
        Map<Ltl, Double> sizes = new IdentityHashMap<>();
        for (Ltl part : formula.parts()) {
            sizes.put(
                    part,
                    1
                            + part.operands().stream()
                                    .mapToDouble(operand -> sizes.getOrDefault(operand, 0.0))
                                    .sum());
        }
        return sizes.getOrDefault(formula, 0.0);
    }
}

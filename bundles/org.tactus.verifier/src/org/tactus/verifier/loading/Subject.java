package org.tactus.verifier.loading;

import java.util.List;
import java.util.Optional;
import org.tactus.language.Lowered;
import org.tactus.model.Diagnostic;
import org.tactus.model.SourceFile;
import org.tactus.model.program.Program;
import org.tactus.model.requirement.Assumption;
import org.tactus.model.requirement.Kind;
import org.tactus.model.requirement.Requirement;
import org.tactus.model.requirement.Specification;
import org.tactus.requirements.Waiver;
import org.tactus.verifier.CycleTime;

/**
 * A program with its inputs freed and its cycle time set, and what is asked of it.
 *
 * @param cycleTime empty if nothing gives one
 */
public record Subject(
        List<SourceFile> files,
        Lowered lowered,
        Specification specification,
        List<Waiver> waivers,
        Optional<CycleTime> cycleTime,
        List<Diagnostic> warnings) {
    public Program program() {
        return lowered.program();
    }

    /** Those that need no citing. */
    public List<Assumption> standingAssumptions() {
        return specification.getAssumptions().stream()
                .filter(assumption -> !assumption.isOptional())
                .toList();
    }

    /** The standing ones, and those that it cites. */
    public List<Assumption> assumptionsOf(Requirement requirement) {
        List<Assumption> assumed = specification.getAssumptions().stream()
                .filter(assumption ->
                        !assumption.isOptional() || requirement.getCites().contains(assumption))
                .toList();
        return requirement.getKind() == Kind.INVARIANT ? onFiniteRuns(assumed) : assumed;
    }

    public List<Assumption> assumptionsOfChecks() {
        return onFiniteRuns(standingAssumptions());
    }

    /** What a transition system assumes itself is fairness, which says nothing of a finite run. */
    private List<Assumption> onFiniteRuns(List<Assumption> assumed) {
        Program model = program();
        return assumed.stream()
                .filter(assumption -> !model.isInitialIsStep()
                        || !assumption
                                .getSource()
                                .file()
                                .equals(model.getSource().file()))
                .toList();
    }

    /** A simulation needs one, even if nothing gives it. */
    public CycleTime simulatedCycleTime() {
        return cycleTime.orElse(new CycleTime(10, 10));
    }
}

package org.tactus.verifier;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.tactus.model.Diagnostic;
import org.tactus.model.result.Result;

/**
 * The outcome for a whole {@link Project}.
 *
 * @param errors of the units that could not be verified
 * @param unspecified the names of the units that have no requirements, and that nothing else uses
 */
public record Findings(List<Unit> units, List<Diagnostic> errors, List<String> unspecified) {
    /**
     * @param name no other unit of the project has it
     * @param mutants if faults were planted
     */
    public record Unit(String name, Verification verification, Optional<List<Mutant>> mutants) {
        public Unit(String name, Verification verification) {
            this(name, verification, Optional.empty());
        }

        public List<Result> results() {
            return verification.report().getResults();
        }
    }

    public static Findings of(Verification only) {
        return new Findings(List.of(new Unit(only.report().getUnit(), only)), List.of(), List.of());
    }

    public Stream<Result> results() {
        return units.stream().flatMap(unit -> unit.results().stream());
    }
}

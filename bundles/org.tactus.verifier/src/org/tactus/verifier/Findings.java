package org.tactus.verifier;

import java.util.List;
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
    /** @param name no other unit of the project has it */
    public record Unit(String name, Verification verification) {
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

package org.tactus.verifier.analysis;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.tactus.interpreter.flat.Code;
import org.tactus.language.Listing;
import org.tactus.model.Diagnostic;
import org.tactus.model.Span;
import org.tactus.model.program.Fault;
import org.tactus.verifier.Analysis;
import org.tactus.verifier.Finding;

/** Finds the statements of which no copy can run. Those that follow each other in the source are one finding. */
final class DeadStretches {
    private DeadStretches() {}

    static List<Finding> in(List<AnalysedUnit> units, List<Analysis.Statement> statements, Texts texts) {
        Set<Span> live = statements.stream().map(Analysis.Statement::source).collect(Collectors.toSet());
        // A delayed write is dead too if it runs, but its variable's scope always ends first.
        String verdict = units.get(0).program().model().isSynchronous() ? " is dead" : " never runs";
        return units.stream()
                .flatMap(unit -> unit.listing().bodies().stream())
                .distinct()
                .flatMap(body -> stretches(body, live).stream())
                .map(stretch ->
                        new Finding(Finding.Kind.DEAD_CODE, texts.covering(stretch), texts.describe(stretch) + verdict))
                .toList();
    }

    /** The statements of a cycle that does not resolve never fire, and then it is the cycle that needs mending. */
    static List<Diagnostic> cyclesAmong(List<Finding> findings, List<AnalysedUnit> units) {
        Predicate<Span> dead = span -> findings.stream()
                .filter(finding -> finding.kind() == Finding.Kind.DEAD_CODE)
                .map(Finding::source)
                .anyMatch(stretch -> stretch.file().equals(span.file())
                        && stretch.offset() <= span.offset()
                        && span.end() <= stretch.end());
        Set<Diagnostic> warnings = new LinkedHashSet<>();
        for (AnalysedUnit unit : units) {
            for (int place = 0; place < unit.program().body().length(); place++) {
                if (unit.program().body().at(place) instanceof Code.Guard guard
                        && guard.check().getFault() == Fault.CAUSALITY
                        && unit.invariants().reaches(place)
                        && guard.check().getRelated().stream().anyMatch(dead)) {
                    warnings.add(Diagnostic.warning(
                            guard.check().getSource(),
                            "causality",
                            "statements here never fire, which may be a causality fault; verify decides whether "
                                    + guard.check().getClaim()));
                }
            }
        }
        return List.copyOf(warnings);
    }

    /** A statement with a live part is not dead, though its own effect may be: an await that never has to wait. */
    private static List<List<Span>> stretches(List<Span> body, Set<Span> live) {
        List<List<Span>> stretches = new ArrayList<>();
        List<Span> stretch = new ArrayList<>();
        for (int i = 0; i < body.size(); i++) {
            if (Listing.withParts(body, i).stream().noneMatch(live::contains)) {
                stretch.add(body.get(i));
            } else if (!stretch.isEmpty()) {
                stretches.add(stretch);
                stretch = new ArrayList<>();
            }
        }
        if (!stretch.isEmpty()) {
            stretches.add(stretch);
        }
        return stretches;
    }
}

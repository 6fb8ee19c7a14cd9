package org.tactus.verifier.analysis;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.tactus.engine.analysis.Invariants;
import org.tactus.interpreter.flat.FlatProgram;
import org.tactus.language.Listing;
import org.tactus.model.Span;
import org.tactus.model.program.Role;
import org.tactus.model.program.Statement;
import org.tactus.model.program.Variable;
import org.tactus.verifier.Range;
import org.tactus.verifier.loading.Subject;

/**
 * A unit with its invariants.
 *
 * @param own the user's own statements and calls
 * @param copies the copies of those statements that may run
 */
record AnalysedUnit(Subject subject, FlatProgram program, Invariants invariants, Set<Span> own, List<Copy> copies) {
    /** A statement at one call site, and those of its instructions that may run. */
    record Copy(Statement statement, List<Integer> places) {
        Span source() {
            return statement.getSource();
        }
    }

    static AnalysedUnit of(Subject subject, FlatProgram program, Invariants invariants) {
        Set<Span> own = subject.lowered().listing().bodies().stream()
                .flatMap(List::stream)
                .collect(Collectors.toSet());
        List<Copy> copies = new ArrayList<>();
        Map<Statement, Copy> byStatement = new IdentityHashMap<>();
        for (int place = 0; place < program.body().length(); place++) {
            Statement owner = program.body().ownerOf(place);
            if (owner != null && invariants.reaches(place) && own.contains(owner.getSource())) {
                Copy copy = byStatement.computeIfAbsent(owner, key -> new Copy(key, new ArrayList<>()));
                if (copy.places().isEmpty()) {
                    copies.add(copy);
                }
                copy.places().add(place);
            }
        }
        return new AnalysedUnit(subject, program, invariants, own, copies);
    }

    Listing listing() {
        return subject.lowered().listing();
    }

    /** A PLC's temporaries mean nothing by then, whereas a macro step has one value for each of its variables. */
    List<Range> rangesAtEnd() {
        List<Range> ranges = new ArrayList<>();
        IntStream.range(0, program.slots().count()).forEach(slot -> {
            Variable variable = program.slots().variable(slot);
            boolean gone =
                    variable.getRole() == Role.TEMPORARY && !program.model().isSynchronous();
            if (!variable.isHidden()
                    && !variable.isObserver()
                    && !gone
                    && variable != program.model().getElapsed()) {
                Values.of(program.slots().type(slot), invariants.alternativesAtEnd(slot))
                        .ifPresent(values -> ranges.add(values.named(variable.getName(), variable.getSource())));
            }
        });
        return ranges;
    }
}

package org.tactus.requirements;

import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;
import org.tactus.model.Diagnostic;
import org.tactus.model.Span;
import org.tactus.model.program.Array;
import org.tactus.model.program.Assign;
import org.tactus.model.program.Body;
import org.tactus.model.program.Element;
import org.tactus.model.program.Instruction;
import org.tactus.model.program.Program;
import org.tactus.model.program.Reference;
import org.tactus.model.program.Sample;
import org.tactus.model.program.Task;
import org.tactus.model.program.Variable;
import org.tactus.model.requirement.Specification;

/** Warns where the program writes an input, since a requirement may then say less than its author thinks. */
final class WrittenInputs {
    private final Set<Variable> written = new HashSet<>();
    private final Set<Variable> writtenInCalls = new HashSet<>();

    WrittenInputs(Program program) {
        Set<Array> seen = new HashSet<>();
        List<Task> tasks = program.getSchedule() == null
                ? program.getTasks()
                : program.getSchedule().getTasks();
        for (Instruction instruction : tasks.stream()
                .flatMap(task -> task.getBody().getInstructions().stream())
                .toList()) {
            if (instruction instanceof Assign assign && assign.getTarget() instanceof Reference target) {
                written.add(target.getVariable());
                if (assign.getStatement() != null && assign.getStatement().getCall() != null) {
                    writtenInCalls.add(target.getVariable());
                }
            } else if (instruction instanceof Assign assign
                    && assign.getTarget() instanceof Element target
                    && seen.add(target.getArray())) {
                written.addAll(target.getArray().getElements());
            }
        }
    }

    /** Someone who names an in-out or a global that the unit writes most likely means the value that it wrote. */
    Stream<Diagnostic> namedIn(Specification specification, Body observers) {
        Set<Variable> sampled = new LinkedHashSet<>();
        Set<Variable> readAtEnd = new HashSet<>();
        Stream.concat(specification.getRequirements().stream(), Stream.of(observers))
                .flatMap(FormulaLowering::parts)
                .forEach(part -> {
                    if (part instanceof Sample sample) {
                        sampled.add(sample.getVariable());
                    } else if (part instanceof Reference reference) {
                        readAtEnd.add(reference.getVariable());
                    }
                });
        Set<@Nullable Span> declarations = new HashSet<>();
        return sampled.stream()
                .filter(input ->
                        written.contains(input) && !readAtEnd.contains(input) && declarations.add(input.getSource()))
                .map(WrittenInputs::seenAsRead);
    }

    private static Diagnostic seenAsRead(Variable input) {
        String advice = input.isShared() ? ", or declare `private %1$s;` if nothing else writes it" : "";
        return Diagnostic.warning(
                input.getSource(),
                "written-input",
                ("%1$s is an input, so a formula sees it as it was read, not as the program wrote it; write %1$s@end for that"
                                + advice)
                        .formatted(input.getName()));
    }

    /** Freeing a block's output looks like a way to leave the block out, but is none. */
    Stream<Diagnostic> overwrittenAmong(Map<Variable, Span> freed) {
        Set<Span> places = new HashSet<>();
        return freed.entrySet().stream()
                .filter(entry -> writtenInCalls.contains(entry.getKey()) && places.add(entry.getValue()))
                .map(
                        entry -> Diagnostic.warning(
                                entry.getValue(),
                                "written-input",
                                entry.getKey().getName()
                                        + " is free only at the start of a cycle; a call then writes it, and the program goes on with that value"));
    }
}

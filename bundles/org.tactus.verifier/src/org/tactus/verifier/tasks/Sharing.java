package org.tactus.verifier.tasks;

import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.tactus.model.InputException;
import org.tactus.model.Span;
import org.tactus.model.program.Assign;
import org.tactus.model.program.CallSite;
import org.tactus.model.program.Element;
import org.tactus.model.program.Instruction;
import org.tactus.model.program.Place;
import org.tactus.model.program.Role;
import org.tactus.model.program.Statement;
import org.tactus.model.program.Task;
import org.tactus.model.program.Variable;
import org.tactus.model.support.Uses;

/** Finds the shared variables: those that several tasks use, and one of them writes or reads anew as an input. */
final class Sharing {
    /** A read or a write of a shared variable. The front end gives each an instruction of its own. */
    record Access(Instruction instruction, Place place) {
        boolean isWrite() {
            return Uses.isWritten(place);
        }

        List<Variable> variables() {
            return Uses.variablesOf(place);
        }

        boolean conflictsWith(Task other) {
            return !Collections.disjoint(variables(), other.getWrites())
                    || isWrite() && !Collections.disjoint(variables(), other.getReads());
        }

        String name() {
            return place instanceof Element element
                    ? element.getArray().getName()
                    : variables().get(0).getName();
        }
    }

    private final Map<Instruction, Access> accesses = new HashMap<>();

    /** Notes in each task what it reads and writes of them. */
    Sharing(List<Task> tasks) {
        Set<Variable> written = new HashSet<>();
        tasks.forEach(task -> written.addAll(Uses.writtenIn(task.getBody())));
        tasks.forEach(task -> refuseRaisedEvents(task, written));
        Set<Variable> shared = Uses.contendedIn(tasks);
        shared.removeIf(variable -> !written.contains(variable) && !ProcessImage.isInput(variable));
        shared.forEach(Sharing::refuseTemporary);
        tasks.forEach(task -> findAccesses(task, shared));
    }

    private static void refuseRaisedEvents(Task task, Set<Variable> written) {
        task.getEvents().stream().filter(written::contains).findFirst().ifPresent(event -> {
            throw new InputException(
                    task.getSource(),
                    "unsupported",
                    "a program writes %s, which releases %s, but only events from outside are modelled"
                            .formatted(event.getName(), task.getName()));
        });
    }

    private static void refuseTemporary(Variable shared) {
        if (shared.getRole() == Role.TEMPORARY) {
            throw new InputException(
                    shared.getSource(),
                    "unsupported",
                    "several tasks call one instance with the temporary %s, which some controllers share and others do not"
                            .formatted(shared.getName()));
        }
    }

    private void findAccesses(Task task, Set<Variable> shared) {
        Set<Variable> reads = new LinkedHashSet<>();
        Set<Variable> writes = new LinkedHashSet<>();
        for (Instruction instruction : task.getBody().getInstructions()) {
            for (Place place : Uses.placesIn(instruction)) {
                Access access = new Access(instruction, place);
                if (access.variables().stream().anyMatch(shared::contains)) {
                    if (accesses.put(instruction, access) != null || !(instruction instanceof Assign)) {
                        throw new IllegalArgumentException("an access to " + access.name() + " does not stand alone");
                    }
                    (access.isWrite() ? writes : reads).addAll(access.variables());
                }
            }
        }
        reads.stream().filter(shared::contains).filter(ProcessImage::isInput).forEach(writes::add);
        task.getReads().addAll(reads);
        task.getWrites().addAll(writes);
    }

    Optional<Access> at(Instruction instruction) {
        return Optional.ofNullable(accesses.get(instruction));
    }

    /** For a library's code, that of the user's call. */
    static Span sourceOf(Instruction instruction, Task task) {
        Statement statement = instruction.getStatement();
        if (statement == null) {
            return task.getSource();
        }
        Span source = statement.getSource();
        for (CallSite call = statement.getCall(); call != null && call.isLibrary(); call = call.getCaller()) {
            source = call.getSource();
        }
        return source;
    }
}

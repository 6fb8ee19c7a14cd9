package org.tactus.verifier.tasks;

import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.tactus.model.Span;
import org.tactus.model.program.Check;
import org.tactus.model.program.Expression;
import org.tactus.model.program.Fault;
import org.tactus.model.program.Role;
import org.tactus.model.program.Task;
import org.tactus.model.program.Variable;
import org.tactus.model.support.Uses;

/**
 * The checks for lost updates, inconsistent reads and outputs with two writers. Each release marks what it reads and writes. When
 * it ends, it passes on to those that it may have pre-empted what it has spoilt for them, and their next access checks that.
 */
final class Races {
    private static final int MOST_NAMES = 3;

    /** What the running release of a task has done, and what has been done to it. */
    private final class Ledger {
        final Marks read;
        final Marks written;
        /** Read, and not written since. */
        final Marks held;
        /** Held while another release wrote it. */
        final Marks stale;
        /** Written by a release that also wrote something that had been read before. */
        final Marks newer;
        /** Read by a release that also read something that had been written before. */
        final Marks seen;
        /** The outputs that any release has written. */
        final Marks driven;

        Ledger(Task task) {
            List<Variable> reads = task.getReads();
            List<Variable> writes =
                    assigned.getOrDefault(task, Set.of()).stream().toList();
            List<Variable> both =
                    writes.stream().filter(Set.copyOf(reads)::contains).toList();
            String name = task.getName();
            read = new Marks(out, name + ".read", Role.TEMPORARY, reads);
            written = new Marks(out, name + ".written", Role.TEMPORARY, writes);
            held = new Marks(out, name + ".held", Role.TEMPORARY, both);
            stale = new Marks(out, name + ".stale", Role.TEMPORARY, both);
            newer = new Marks(out, name + ".newer", Role.TEMPORARY, reads);
            seen = new Marks(out, name + ".seen", Role.TEMPORARY, writes);
            driven = new Marks(
                    out,
                    name + ".driven",
                    Role.STATE,
                    writes.stream().filter(variable -> isSharedOutput(variable)).toList());
        }
    }

    /** The checks of one site are one result, whose claim names all their variables. */
    private record Site(Fault fault, Span source, Task task, String claim) {}

    private final Assembler out;
    private final List<Task> tasks;
    private final Map<Task, Set<Variable>> assigned = new HashMap<>();
    private final Map<Task, Ledger> ledgers = new HashMap<>();
    private final Map<Site, Map<Check, String>> checks = new LinkedHashMap<>();
    private final Variable some;
    private final Variable several;

    Races(Assembler out, List<Task> tasks) {
        this.out = out;
        this.tasks = tasks;
        some = out.flag("some");
        several = out.flag("several");
        for (Task task : tasks) {
            Set<Variable> own = Uses.writtenIn(task.getBody());
            own.retainAll(Set.copyOf(task.getWrites()));
            assigned.put(task, own);
        }
        tasks.forEach(task -> ledgers.put(task, new Ledger(task)));
    }

    private boolean isSharedOutput(Variable variable) {
        return variable.getRole() == Role.OUTPUT
                && assigned.values().stream()
                                .filter(own -> own.contains(variable))
                                .count()
                        > 1;
    }

    private Ledger of(Task task) {
        return Objects.requireNonNull(ledgers.get(task));
    }

    void begin(Task task) {
        Ledger own = of(task);
        Stream.of(own.read, own.written, own.held, own.stale, own.newer, own.seen)
                .forEach(Marks::clear);
    }

    /** A check also stands where only an equal priority keeps the fault away, so that the report says so. */
    void after(Task task, Sharing.Access access) {
        Ledger own = of(task);
        List<Task> others = tasks.stream().filter(other -> other != task).toList();
        List<Ledger> rivals = others.stream()
                .filter(other -> other.getPriority() <= task.getPriority())
                .map(this::of)
                .toList();
        if (!access.isWrite()) {
            if (rivals.stream().anyMatch(rival -> overlap(task.getReads(), rival.written, access))) {
                check(
                        Fault.INCONSISTENT_READ,
                        own.newer.of(access),
                        task,
                        access,
                        "%s reads %s in step with what it has read before");
            }
            own.read.set(access, true);
            own.held.set(access, true);
            own.stale.set(access, false);
            return;
        }
        if (access.variables().stream()
                .anyMatch(variable ->
                        own.held.has(variable) && rivals.stream().anyMatch(rival -> rival.written.has(variable)))) {
            check(
                    Fault.LOST_UPDATE,
                    own.stale.of(access),
                    task,
                    access,
                    "%s overwrites no update of %s that it has not read");
        }
        if (rivals.stream().anyMatch(rival -> overlap(assigned.getOrDefault(task, Set.of()), rival.read, access))) {
            check(
                    Fault.INCONSISTENT_READ,
                    own.seen.of(access),
                    task,
                    access,
                    "no task reads half of an update in which %s writes %s");
        }
        if (access.variables().stream().anyMatch(own.driven::has)) {
            Expression taken =
                    out.any(others.stream().map(other -> of(other).driven.of(access)));
            check(Fault.SHARED_OUTPUT, taken, task, access, "no task but %s writes the output %s");
        }
        own.written.set(access, true);
        own.driven.set(access, true);
        own.held.set(access, false);
        own.stale.set(access, false);
    }

    /** Whether the rival has the variable of the access in common with the task, and one more. */
    private static boolean overlap(Collection<Variable> own, Marks rival, Sharing.Access access) {
        return access.variables().stream().anyMatch(rival::has)
                && own.stream().filter(rival::has).limit(2).count() > 1;
    }

    void end(Task task) {
        Ledger own = of(task);
        for (Task lower : tasks) {
            if (lower.getPriority() > task.getPriority()) {
                Ledger victim = of(lower);
                List<Variable> changed =
                        lower.getReads().stream().filter(own.written::has).toList();
                changed.stream()
                        .filter(victim.held::has)
                        .forEach(variable -> victim.stale.raise(
                                variable, out.and(victim.held.of(variable), own.written.of(variable))));
                tear(changed, own.written, victim.read, victim.newer);
                tear(
                        task.getReads().stream().filter(victim.written::has).toList(),
                        own.read,
                        victim.written,
                        victim.seen);
            }
        }
    }

    /** Marks each variable that the ending release has touched, together with another that the suspended one has touched already. */
    private void tear(List<Variable> common, Marks ending, Marks suspended, Marks torn) {
        if (common.size() < 2) {
            return;
        }
        out.set(some, false);
        out.set(several, false);
        for (Variable variable : common) {
            Expression both = out.and(ending.of(variable), suspended.of(variable));
            out.set(several, out.or(out.of(several), out.and(out.of(some), both)));
            out.set(some, out.or(out.of(some), both));
        }
        for (Variable variable : common) {
            Expression another = out.or(out.of(several), out.and(out.of(some), out.terms.not(suspended.of(variable))));
            torn.raise(variable, out.and(ending.of(variable), another));
        }
    }

    private void check(Fault fault, Expression fails, Task task, Sharing.Access access, String claim) {
        Span source = Sharing.sourceOf(access.instruction(), task);
        checks.computeIfAbsent(new Site(fault, source, task, claim), site -> new LinkedHashMap<>())
                .put(out.code.check(fault, out.terms.not(fails), source, claim), access.name());
    }

    /** Once all accesses are written. */
    void wordClaims() {
        checks.forEach((site, names) -> {
            String claim = site.claim().formatted(site.task().getName(), listed(names.values().stream()));
            names.keySet().forEach(check -> check.setClaim(claim));
        });
    }

    static String listed(Stream<String> names) {
        List<String> all = names.distinct().toList();
        return all.size() > MOST_NAMES
                ? "%s and %d more".formatted(all.get(0), all.size() - 1)
                : String.join(", ", all);
    }
}

package org.tactus.verifier.project;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.tactus.model.Diagnostic;
import org.tactus.model.InputException;
import org.tactus.model.result.Result;
import org.tactus.verifier.Findings;
import org.tactus.verifier.Monitor;
import org.tactus.verifier.Options;
import org.tactus.verifier.loading.Member;
import org.tactus.verifier.loading.Membership;
import org.tactus.verifier.loading.Subject;

/** Gives each core one unit at a time. If there are more cores than units, the engines get the rest. */
public final class Crew {
    /** A unit with its place in the project, its share of the cores, and a monitor that knows its name. */
    public record Job(int index, String name, Subject subject, Options options, Monitor monitor) {}

    /** It has neither if the unit turns out to have no requirements. */
    private record Outcome(Optional<Findings.Unit> unit, List<Diagnostic> errors) {}

    private final Membership membership;
    private final Options options;
    private final Monitor monitor;
    private final int workers;
    private volatile boolean broken;

    public Crew(Membership membership, Options options, Monitor monitor) {
        this.membership = membership;
        this.monitor = monitor;
        workers = Math.max(1, Math.min(options.threads(), membership.members().size()));
        this.options = options.withThreads(options.threads() / workers);
    }

    /** No thread outlives the call. */
    public Findings work(Function<Job, Findings.Unit> task) {
        List<Findings.Unit> units = new ArrayList<>();
        List<Diagnostic> errors = new ArrayList<>(membership.errors());
        for (Outcome outcome : Workers.map(membership.members().size(), workers, index -> attempt(index, task))) {
            outcome.unit.ifPresent(units::add);
            outcome.errors.stream().filter(error -> !errors.contains(error)).forEach(errors::add);
        }
        if (units.isEmpty()) {
            throw errors.isEmpty()
                    ? new InputException(
                            null,
                            "nothing-to-verify",
                            "no unit here has requirements; name a file to run its built-in checks")
                    : new InputException(errors);
        }
        return new Findings(units, errors.stream().filter(Diagnostic::isError).toList(), membership.unspecified());
    }

    private Outcome attempt(int index, Function<Job, Findings.Unit> task) {
        Member member = membership.members().get(index);
        if (broken || index > 0 && monitor.isCancelled()) {
            return new Outcome(
                    Optional.empty(),
                    List.of(Diagnostic.error(null, "cancelled", "the run was cancelled before it came to all units")));
        }
        try {
            Subject subject = member.subject().get();
            if (!member.certain() && subject.specification().getRequirements().isEmpty()) {
                return new Outcome(Optional.empty(), List.of());
            }
            Job job = new Job(index, member.name(), subject, options, new UnitMonitor(index));
            return new Outcome(Optional.of(task.apply(job)), List.of());
        } catch (InputException e) {
            return new Outcome(Optional.empty(), e.diagnostics());
        } catch (RuntimeException | Error e) {
            broken = true;
            throw e;
        }
    }

    /** Among several units it counts those, and not the requirements. */
    private final class UnitMonitor implements Monitor {
        private final int unit;

        UnitMonitor(int unit) {
            this.unit = unit;
        }

        @Override
        public void started(String name, int index, int count) {
            List<Member> members = membership.members();
            if (members.size() == 1) {
                monitor.started(name, index, count);
            } else {
                monitor.started(members.get(unit).name() + "." + name, unit, members.size());
            }
        }

        @Override
        public void progressed(String status) {
            monitor.progressed(status);
        }

        @Override
        public void finished(Result result) {
            monitor.finished(result);
        }

        @Override
        public boolean isCancelled() {
            return broken || monitor.isCancelled();
        }
    }
}

package org.tactus.verifier;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.tactus.model.InputException;
import org.tactus.model.SourceFile;
import org.tactus.model.result.Report;
import org.tactus.verifier.deciding.CircuitVerifier;
import org.tactus.verifier.deciding.Docket;
import org.tactus.verifier.deciding.ProgramVerifier;
import org.tactus.verifier.deciding.Recollection;
import org.tactus.verifier.loading.Loader;
import org.tactus.verifier.loading.Member;
import org.tactus.verifier.loading.Membership;
import org.tactus.verifier.loading.Subject;
import org.tactus.verifier.mutation.Campaign;
import org.tactus.verifier.project.Crew;

/** Units that are verified together, each on its own and side by side. An error in one does not stop the others. */
public final class Project {
    private final Membership membership;
    private final Options options;

    private Project(Membership membership, Options options) {
        this.membership = membership;
        this.options = options;
    }

    /** The one unit that {@link Verifier#verify} would choose. */
    public static Project ofUnit(List<SourceFile> files, Options options) {
        Subject subject = Loader.load(files, options);
        Member only = new Member(subject.program().getName(), true, () -> subject);
        return new Project(new Membership(files, List.of(only), List.of(), List.of()), options);
    }

    /** Every unit with requirements in these files and folders, and in the subfolders. With none, the only unit there is. */
    public static Project ofFolders(List<Path> paths, Charset encoding, Options options) {
        Membership found = Membership.of(Sources.everythingIn(paths, encoding), encoding, options);
        return found.members().isEmpty() && found.errors().isEmpty()
                ? ofUnit(Sources.collect(paths, encoding), options)
                : new Project(found, options);
    }

    /** All that were read. */
    public List<SourceFile> files() {
        return membership.files();
    }

    /**
     * Uses the cache only if the options leave the choice of engine and the depth to Tactus.
     *
     * @throws InputException if no unit can be verified
     */
    public Findings verify(Shard shard, EvidenceCache cache, Monitor monitor) {
        return verify(shard, cache, false, monitor);
    }

    /** The same, and then it plants faults in each unit as {@link Verifier#mutate} does. */
    public Findings mutate(EvidenceCache cache, Monitor monitor) {
        return verify(Shard.WHOLE, cache, true, monitor);
    }

    private Findings verify(Shard shard, EvidenceCache cache, boolean mutates, Monitor monitor) {
        boolean free = options.engine().equals("auto")
                && options.bound().isEmpty()
                && !options.exactBound()
                && options.loopback().equals("all");
        EvidenceCache used = free ? cache : EvidenceCache.NONE;
        return new Crew(membership, options, monitor).work(job -> {
            Map<String, Evidence> known = used.read(job.name());
            Docket docket =
                    new Docket(Docket.Purpose.VERIFY, (place, question) -> shard.takes(job.index(), place), known);
            Verification verification =
                    new ProgramVerifier(job.subject(), job.options(), job.monitor(), docket).verify();
            Map<String, Evidence> next = used == EvidenceCache.NONE ? known : renewed(known, verification.grounds());
            if (!next.equals(known)) {
                used.write(job.name(), next);
            }
            return new Findings.Unit(
                    job.name(),
                    verification,
                    mutates
                            ? Optional.of(new Campaign(job.subject(), verification, job.options(), job.monitor()).run())
                            : Optional.empty());
        });
    }

    /** What another shard or a cancelled run has not looked at stays. */
    private static Map<String, Evidence> renewed(Map<String, Evidence> known, Grounds grounds) {
        Map<String, Evidence> next = new HashMap<>(grounds.evidence());
        grounds.questions().stream()
                .filter(known::containsKey)
                .forEach(question -> next.putIfAbsent(question, known.get(question)));
        return grounds.answered().isEmpty() ? known : next;
    }

    /** Decides only what this evidence shows, with no search. The rest is unknown. */
    public Findings recheck(Map<String, Map<String, Evidence>> byUnit, Monitor monitor) {
        return new Crew(membership, options, monitor).work(job -> {
            Docket docket = Docket.recheck(byUnit.getOrDefault(job.name(), Map.of()));
            return new Findings.Unit(
                    job.name(), new ProgramVerifier(job.subject(), job.options(), job.monitor(), docket).verify());
        });
    }

    /** The same for an AIGER file. */
    public static Findings recheckCircuit(Path file, Options options, Map<String, Evidence> known, Monitor monitor) {
        Docket docket = Docket.recheck(known);
        return Findings.of(
                new CircuitVerifier(file.toString(), Sources.readCircuit(file), options, monitor, docket).verify());
    }

    /** Gives a stored report its runs back. It checks nothing, so the sources must be as they were. */
    public Verification recollect(String unit, Report report, Grounds grounds) {
        Member member = membership.members().stream()
                .filter(each -> each.name().equals(unit))
                .findFirst()
                .orElseThrow(() -> new InputException(null, "stale", "the sources have no unit " + unit));
        return new Recollection(member.subject().get(), report, grounds);
    }
}

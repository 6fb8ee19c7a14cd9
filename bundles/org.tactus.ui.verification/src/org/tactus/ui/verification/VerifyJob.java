package org.tactus.ui.verification;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.osgi.framework.FrameworkUtil;
import org.tactus.model.InputException;
import org.tactus.model.SourceFile;
import org.tactus.model.result.Result;
import org.tactus.report.Dossier;
import org.tactus.report.Origin;
import org.tactus.ui.editor.options.Settings;
import org.tactus.ui.editor.sources.SourceFolder;
import org.tactus.verifier.AmbiguousUnitException;
import org.tactus.verifier.EvidenceCache;
import org.tactus.verifier.Findings;
import org.tactus.verifier.Monitor;
import org.tactus.verifier.Options;
import org.tactus.verifier.Project;
import org.tactus.verifier.Revision;
import org.tactus.verifier.SavedVerification;
import org.tactus.verifier.Verification;
import org.tactus.verifier.Verifier;

/** Verifies one program in the background, and tells how far it has come. */
final class VerifyJob extends Job implements Monitor {
    /** Between two reports of progress. Drawing each would take a quick run longer than deciding it. */
    private static final Duration PAUSE = Duration.ofMillis(200);

    private final Consumer<Attempt> observer;
    private final List<Result> results = new ArrayList<>();
    private Attempt attempt;
    private Optional<SavedVerification> finished = Optional.empty();
    private IProgressMonitor progress = new NullProgressMonitor();
    private String requirement = "";
    private int count;
    private int number;
    private boolean planted;
    private long began;

    private long lastReport = System.nanoTime();
    private volatile boolean cancelled;

    /** The observer is called on the job's and the engines' threads, with one call at a time. */
    VerifyJob(Attempt attempt, Consumer<Attempt> observer) {
        super("Verifying " + attempt.file().getName());
        this.attempt = attempt;
        this.observer = observer;
    }

    /** Unlike cancel, this lets a job that is still waiting run, so that it always reports an end. */
    void stop() {
        cancelled = true;
    }

    @Override
    @NonNullByDefault({})
    protected IStatus run(IProgressMonitor monitor) {
        progress = monitor;
        tell(outcome());
        if (!cancelled) {
            finished.ifPresent(saved -> LastVerification.save(attempt, saved));
        }
        return Status.OK_STATUS;
    }

    private Outcome outcome() {
        try {
            return verify();
        } catch (AmbiguousUnitException e) {
            return new Outcome.Ambiguous(e.units());
        } catch (InputException e) {
            return new Outcome.Refused(e.diagnostics());
        } catch (OutOfMemoryError e) {
            return new Outcome.Exhausted();
        } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError e) {
            ILog.get().error(getName() + " failed", e);
            return new Outcome.Failed(e);
        }
    }

    private Outcome.Finished verify() {
        Settings settings = Settings.of(attempt.file());
        attempt = attempt.with(settings);
        Options stored = settings.options();
        Options options = attempt.unit().map(stored::withUnit).orElse(stored);
        IFile file = attempt.file();
        if (attempt.isCircuit()) {
            return new Outcome.Finished(
                    Verifier.verifyCircuit(file.getLocation().toPath(), options, this));
        }
        SourceFolder folder = attempt.older()
                .map(older -> SourceFolder.around(file, older))
                .orElseGet(() -> SourceFolder.around(file));
        attempt = attempt.with(folder);
        List<SourceFile> files = folder.filesFor(file);
        if (attempt.older().isPresent()) {
            Revision older = new Revision(folder.filesFor(attempt.older().get()), Optional.empty());
            return new Outcome.Finished(
                    Verifier.compare(older, new Revision(files, Optional.empty()), List.of(), options, this));
        }
        Origin origin = Origin.ofTexts(
                FrameworkUtil.getBundle(Verifier.class).getVersion().toString(), files, options);
        Findings findings = attempt.planting()
                ? Project.ofUnit(files, options).mutate(EvidenceCache.NONE, this)
                : Findings.of(Verifier.verify(files, options, this));
        Verification verification = findings.units().get(0).verification();
        finished = Optional.of(new SavedVerification(files, options, verification));
        return new Outcome.Finished(verification, Optional.of(new Dossier(origin, findings)));
    }

    @Override
    public synchronized void started(String name, int index, int total) {
        if (count == 0) {
            progress.beginTask(getName(), total);
        }
        // The faults are counted anew, once each requirement has its verdict.
        planted |= attempt.planting() && count > 0 && results.size() >= count;
        requirement = name;
        count = total;
        number = index + 1;
        began = System.nanoTime();
        report("");
    }

    @Override
    public synchronized void progressed(String status) {
        report(status);
    }

    @Override
    public synchronized void finished(Result result) {
        results.add(result);
        progress.worked(1);
        report("");
    }

    @Override
    public boolean isCancelled() {
        return cancelled || progress.isCanceled();
    }

    private void report(String engines) {
        // An engine that lost the race may still report after the end.
        if (attempt.outcome() instanceof Outcome.Running && System.nanoTime() - lastReport > PAUSE.toNanos()) {
            lastReport = System.nanoTime();
            progress.subTask(activity());
            tell(new Outcome.Running(
                    List.copyOf(results), planted ? number : results.size(), count, activity(), engines));
        }
    }

    private String activity() {
        if (count == 0) {
            return "Preparing the program";
        }
        if (planted) {
            return "Trying %s (%d of %d)".formatted(requirement, number, count);
        }
        long seconds = Duration.ofNanos(System.nanoTime() - began).toSeconds();
        return "Looking for a proof or a counterexample of %s (%d of %d)".formatted(requirement, number, count)
                + (seconds == 0 ? "" : ", for " + seconds + " s");
    }

    private synchronized void tell(Outcome outcome) {
        attempt = attempt.with(outcome);
        observer.accept(attempt);
    }
}

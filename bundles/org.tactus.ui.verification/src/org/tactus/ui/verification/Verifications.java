package org.tactus.ui.verification;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResourceChangeEvent;
import org.eclipse.core.resources.IResourceDelta;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.SafeRunner;
import org.eclipse.swt.widgets.Widget;
import org.tactus.graph.Finding;
import org.tactus.graph.Run;
import org.tactus.model.result.Result;
import org.tactus.model.trace.Trace;
import org.tactus.report.Explanation;
import org.tactus.ui.editor.options.Setting;
import org.tactus.ui.editor.sources.Neighbourhood;
import org.tactus.ui.editor.sources.SourceChanges;
import org.tactus.ui.editor.support.Background;
import org.tactus.ui.editor.support.UiThread;
import org.tactus.ui.trace.Choice;
import org.tactus.ui.trace.Playback;
import org.tactus.verifier.Verification;

/** The latest verification: it starts and cancels it, notices when it turns stale, and shows its runs. UI thread only. */
public final class Verifications {
    /** The key of the preference to verify again whenever a source is saved. */
    public static final String ON_SAVE = "on_save";

    private static final long MILLIS_TO_STOP = 5000;
    private static final Verifications INSTANCE = new Verifications();

    private final List<Runnable> listeners = new CopyOnWriteArrayList<>();
    private final Background comparison = new Background("Comparing sources");
    private final Background explaining = Background.unhurried("Explaining the violation");
    private final Set<IFile> touched = new HashSet<>();
    private Optional<Attempt> attempt = Optional.empty();
    private Optional<VerifyJob> job = Optional.empty();
    private Optional<Result> chosen = Optional.empty();
    private List<Explanation.Line> explanation = List.of();
    private boolean stale;

    /** Counts the attempts, so that what an abandoned job still reports is dropped. */
    private int generation;

    private Verifications() {
        SourceChanges.follow(file -> UiThread.later(() -> touch(file)));
        listeners.add(new VerdictMarks(this)::update);
        ResourcesPlugin.getWorkspace()
                .addResourceChangeListener(event -> findSaved(event.getDelta()), IResourceChangeEvent.POST_CHANGE);
    }

    private void findSaved(IResourceDelta delta) {
        if (delta.getResource() instanceof IFile file && (delta.getFlags() & IResourceDelta.CONTENT) != 0) {
            UiThread.later(() -> saved(file));
        }
        Stream.of(delta.getAffectedChildren()).forEach(this::findSaved);
    }

    public static Verifications get() {
        return INSTANCE;
    }

    public Optional<Attempt> attempt() {
        return attempt;
    }

    public Optional<Result> chosen() {
        return chosen;
    }

    public boolean isRunning() {
        return attempt.filter(current -> current.outcome() instanceof Outcome.Running)
                .isPresent();
    }

    /** Whether the sources now differ from those that were verified. */
    public boolean isStale() {
        return stale;
    }

    /** Calls the listener now and after each change, as long as the widget lives. */
    public void follow(Widget owner, Runnable listener) {
        listeners.add(listener);
        owner.addDisposeListener(event -> listeners.remove(listener));
        listener.run();
    }

    public void verify(IFile file, Optional<String> unit) {
        start(Attempt.begin(file, Optional.empty(), unit, false));
    }

    void plantFaults(IFile file) {
        start(Attempt.begin(file, Optional.empty(), Optional.empty(), true));
    }

    public void compare(IFile older, IFile newer) {
        start(Attempt.begin(newer, Optional.of(older), Optional.empty(), false));
    }

    void repeat(Attempt earlier, Optional<String> unit) {
        start(Attempt.begin(earlier.file(), earlier.older(), unit, earlier.planting()));
    }

    private void start(Attempt first) {
        cancel();
        comparison.cancel();
        touched.clear();
        stale = false;
        chosen = Optional.empty();
        Playback.get().clear();

        int ticket = ++generation;

        AtomicReference<Optional<Attempt>> unseen = new AtomicReference<>(Optional.empty());
        // However fast the engines report, the UI thread sees only the newest state.
        VerifyJob next = new VerifyJob(first, reported -> {
            if (unseen.getAndSet(Optional.of(reported)).isEmpty()) {
                UiThread.later(() -> unseen.getAndSet(Optional.empty())
                        .filter(newest -> ticket == generation)
                        .ifPresent(this::advance));
            }
        });
        job = Optional.of(next);
        advance(first);
        next.schedule();
    }

    /** Brings back the results of the last start, unless the user verifies first. No run opens until one is chosen. */
    public void restore() {
        int ticket = ++generation;
        new Background("Reading the last results")
                .compute(
                        LastVerification::read,
                        last -> last.filter(found -> ticket == generation).ifPresent(found -> {
                            attempt = last;
                            chosen = Optional.empty();
                            touched.clear();
                            found.folder()
                                    .sources()
                                    .forEach(source -> touched.add(
                                            found.folder().neighbourhood().fileNamed(source.name())));
                            stale = true;
                            checkStaleness(found);
                            publish();
                        }));
    }

    /** The first reasons for the chosen result's violation, once they are known. */
    List<Explanation.Line> explanation() {
        return explanation;
    }

    public void cancel() {
        job.ifPresent(VerifyJob::stop);
    }

    /** Cancels and waits, since the engines must not outlive the platform. */
    public void shutDown() {
        cancel();
        job.ifPresent(running -> SafeRunner.run(() -> running.join(MILLIS_TO_STOP, null)));
    }

    /** Shows the details of a result, and its counterexample or witness if it has one. */
    void choose(Result result) {
        chosen = Optional.of(result);
        explain(result);
        finished()
                .ifPresent(verification -> Playback.get()
                        .show(new Choice(
                                verification, result, attempt.orElseThrow().folder())));
        publish();
    }

    private void explain(Result result) {
        explanation = List.of();
        explaining.cancel();
        finished()
                .filter(verification -> result.getTrace() != null)
                .ifPresent(verification -> explaining.computeLong(
                        monitor -> Explanation.of(verification.replay(result.getTrace()), monitor), lines -> {
                            explanation = chosen.filter(result::equals).isPresent() ? lines : List.of();
                            publish();
                        }));
    }

    /** Does nothing until the verification has ended, since only then can its runs be replayed. */
    void play(Trace trace, Finding finding, String formula) {
        finished().ifPresent(verification -> {
            String stepName = verification.report().getStepName();
            Supplier<Run> run = () -> Run.of(verification.replay(trace), stepName, finding, formula);
            Playback.get().show(run, attempt.orElseThrow().folder());
        });
    }

    private Optional<Verification> finished() {
        return attempt.flatMap(current -> current.outcome() instanceof Outcome.Finished finished
                ? Optional.of(finished.verification())
                : Optional.empty());
    }

    private void advance(Attempt next) {
        attempt = Optional.of(next);
        if (!(next.outcome() instanceof Outcome.Running)) {
            checkStaleness(next);
            List<Result> results = next.outcome().results();
            chosen = chosen.filter(results::contains)
                    .or(() -> mostUrgent(results).filter(any -> !next.planting()));
            chosen.ifPresent(this::choose);
        }
        publish();
    }

    private static Optional<Result> mostUrgent(List<Result> results) {
        return results.stream().min(Look.BY_URGENCY);
    }

    /** Verifies again if that is wanted, and the file is one that the results are now stale for. */
    private void saved(IFile file) {
        attempt.filter(current ->
                        Setting.store().getBoolean(ON_SAVE) && current.file().exists() && current.isOutdatedBy(file))
                .ifPresent(current -> repeat(current, current.unit()));
    }

    private void touch(IFile file) {
        attempt.filter(current -> Stream.concat(Stream.of(current.file()), current.older().stream())
                        .anyMatch(side -> Neighbourhood.of(side).contains(file)))
                .ifPresent(current -> {
                    touched.add(file);
                    if (!(current.outcome() instanceof Outcome.Running)) {
                        checkStaleness(current);
                    }
                });
    }

    /** Compares texts, so that undoing an edit makes the results fresh again. */
    private void checkStaleness(Attempt current) {
        List<IFile> files = List.copyOf(touched);
        comparison.compute(() -> files.stream().anyMatch(current::isOutdatedBy), outdated -> {
            if (stale != outdated) {
                stale = outdated;
                publish();
            }
        });
    }

    private void publish() {
        listeners.forEach(Runnable::run);
    }
}

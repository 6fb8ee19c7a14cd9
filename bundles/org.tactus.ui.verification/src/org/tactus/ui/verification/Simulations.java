package org.tactus.ui.verification;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.ILog;
import org.eclipse.swt.widgets.Widget;
import org.tactus.graph.Run;
import org.tactus.model.Diagnostic;
import org.tactus.model.InputException;
import org.tactus.ui.editor.options.Settings;
import org.tactus.ui.editor.sources.SourceFolder;
import org.tactus.ui.editor.support.Background;
import org.tactus.ui.trace.Playback;
import org.tactus.ui.trace.Scene;
import org.tactus.verifier.Monitor;
import org.tactus.verifier.Options;
import org.tactus.verifier.Simulation;
import org.tactus.verifier.Verifier;

/** The one simulation of the workbench. It is used on the UI thread, and changes in the background, in the order of asking. */
public final class Simulations {
    private static final Simulations INSTANCE = new Simulations();

    private final List<Runnable> listeners = new CopyOnWriteArrayList<>();
    private final Deque<Supplier<Optional<Bench>>> changes = new ArrayDeque<>();
    private final Background worker = new Background("Simulating");
    private final AtomicBoolean cancelled = new AtomicBoolean();
    private Optional<Bench> bench = Optional.empty();
    private List<Diagnostic> problems = List.of();

    private final Monitor monitor = new Monitor() {
        @Override
        public boolean isCancelled() {
            return cancelled.get();
        }
    };

    /** What a change has led to. */
    private record Change(Optional<Bench> bench, Optional<Run> run, List<Diagnostic> problems) {}

    private Simulations() {}

    public static Simulations get() {
        return INSTANCE;
    }

    Optional<Bench> bench() {
        return bench;
    }

    /** What was wrong with the last request, which then changed nothing. */
    List<Diagnostic> problems() {
        return problems;
    }

    public boolean isBusy() {
        return !changes.isEmpty();
    }

    void follow(Widget owner, Runnable listener) {
        listeners.add(listener);
        owner.addDisposeListener(event -> listeners.remove(listener));
        listener.run();
    }

    /** Starts on the text in the editors, and then does what is asked. */
    void start(IFile file, BiConsumer<Simulation, Monitor> first) {
        Optional<String> unit = Verifications.get()
                .attempt()
                .filter(attempt -> attempt.file().equals(file))
                .flatMap(Attempt::unit);
        enqueue(() -> {
            Options stored = Settings.of(file).options();
            Options options = unit.map(stored::withUnit).orElse(stored);
            SourceFolder folder = SourceFolder.around(file);
            Simulation simulation = Verifier.simulate(folder.filesFor(file), options);
            first.accept(simulation, monitor);
            return Optional.of(Bench.of(simulation, folder));
        });
    }

    /** Goes on from before the step that the time cursor is in. */
    void fork(Scene scene) {
        enqueue(() -> scene.run().replay().fork(scene.moment().step()).map(fork -> Bench.of(fork, scene.folder())));
    }

    void change(BiConsumer<Simulation, Monitor> action) {
        bench.ifPresent(current -> enqueue(() -> {
            action.accept(current.simulation(), monitor);
            return Optional.of(Bench.of(current.simulation(), current.folder()));
        }));
    }

    void cancel() {
        cancelled.set(true);
    }

    private void enqueue(Supplier<Optional<Bench>> change) {
        changes.add(change);
        if (changes.size() == 1) {
            next();
        }
        listeners.forEach(Runnable::run);
    }

    private void next() {
        Supplier<Optional<Bench>> change = changes.element();
        Optional<Bench> before = bench;
        cancelled.set(false);
        worker.compute(() -> attempt(change, before), this::finish);
    }

    private static Change attempt(Supplier<Optional<Bench>> change, Optional<Bench> before) {
        try {
            Optional<Bench> after = change.get();
            return new Change(
                    after,
                    after.filter(now -> hasMoved(before, now))
                            .flatMap(now ->
                                    Run.of(now.simulation(), now.simulation().stepName())),
                    List.of());
        } catch (InputException e) {
            return new Change(
                    before.map(old -> Bench.of(old.simulation(), old.folder())), Optional.empty(), e.diagnostics());
        } catch (RuntimeException e) {
            ILog.get().error("The simulation failed", e);
            return new Change(
                    Optional.empty(),
                    Optional.empty(),
                    List.of(Diagnostic.error(null, "fault", "a fault in Tactus; see the Error Log")));
        }
    }

    private static boolean hasMoved(Optional<Bench> before, Bench now) {
        return before.filter(old -> old.simulation() == now.simulation() && old.steps() == now.steps())
                .isEmpty();
    }

    private void finish(Change change) {
        change.bench
                .filter(now -> now.steps() == 0 && hasMoved(bench, now))
                .ifPresent(now -> Playback.get().clear());
        change.run.ifPresent(run ->
                Playback.get().replace(() -> run, change.bench.orElseThrow().folder()));
        bench = change.bench;
        problems = change.problems;
        changes.remove();
        if (!changes.isEmpty()) {
            next();
        }
        listeners.forEach(Runnable::run);
    }
}

package org.tactus.ui.debug;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.widgets.Widget;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.contexts.IContextActivation;
import org.eclipse.ui.contexts.IContextService;
import org.tactus.graph.Run;
import org.tactus.graph.cursor.Move;
import org.tactus.graph.cursor.TimeCursor;
import org.tactus.graph.debug.Hit;
import org.tactus.graph.debug.Search;
import org.tactus.graph.debug.Trap;
import org.tactus.ui.editor.support.UiThread;
import org.tactus.ui.trace.Playback;

/**
 * One press of F8 or Shift+F8. The search takes its turn among the other moves on the thread that replays. The job only
 * stands for it in the status line, and takes the request to cancel.
 */
public final class Resumption extends Job {
    private final CompletableFuture<IStatus> ended = new CompletableFuture<>();

    private Resumption() {
        super("Searching (Esc cancels)");
    }

    static void start(boolean forwards) {
        Playback playback = Playback.get();
        playback.scene().ifPresent(scene -> {
            List<Trap> traps = Breakpoints.traps(scene.folder());
            if (traps.isEmpty()) {
                playback.move(forwards ? Move.TO_VIOLATION : Move.TO_START);
                return;
            }
            IContextService contexts = PlatformUI.getWorkbench().getService(IContextService.class);
            IContextActivation searching = contexts.activateContext("org.tactus.ui.debug.searching");
            Resumption resumption = new Resumption();
            resumption.schedule();
            playback.steer(cursor -> {
                try {
                    resumption.search(scene.run(), traps, cursor, forwards);
                } finally {
                    resumption.ended.complete(Status.OK_STATUS);
                    UiThread.later(() -> contexts.deactivateContext(searching));
                }
            });
        });
    }

    /** Leaves the time cursor where it was. */
    static void cancelAll() {
        // A job that is just about to run would hear of a cancel too late.
        Stream.of(Job.getJobManager().find(Resumption.class)).forEach(job -> ((Resumption) job).canceling());
    }

    private void search(Run run, List<Trap> traps, TimeCursor cursor, boolean forwards) {
        Search search = new Search(run, traps, this::isCancelled);
        try {
            Optional<Hit> hit = forwards ? search.forwards(cursor) : search.backwards(cursor);
            UiThread.later(() -> Debugger.stoppedAt(run, hit));
        } catch (CancellationException e) {
            ended.complete(Status.CANCEL_STATUS);
        }
    }

    /** A job that is cancelled before it runs gets a result, and no other notice. */
    private boolean isCancelled() {
        return ended.isDone() || getResult() != null;
    }

    @Override
    protected void canceling() {
        ended.complete(Status.CANCEL_STATUS);
    }

    @Override
    @NonNullByDefault({})
    protected IStatus run(IProgressMonitor monitor) {
        return ended.join();
    }

    @Override
    @NonNullByDefault({})
    public boolean belongsTo(Object family) {
        return family == Resumption.class;
    }

    /** Takes over the commands that go to the violation and to the start. */
    @NonNullByDefault({})
    static final class Resume extends AbstractHandler {
        private final boolean forwards;

        Resume(boolean forwards, Widget owner) {
            this.forwards = forwards;
            Playback.get()
                    .follow(owner, () -> setBaseEnabled(Playback.get().scene().isPresent()));
        }

        @Override
        public Object execute(ExecutionEvent event) {
            start(forwards);
            return null;
        }
    }

    /** Handles Esc during a search. */
    @NonNullByDefault({})
    public static final class Cancel extends AbstractHandler {
        @Override
        public Object execute(ExecutionEvent event) {
            cancelAll();
            return null;
        }
    }
}

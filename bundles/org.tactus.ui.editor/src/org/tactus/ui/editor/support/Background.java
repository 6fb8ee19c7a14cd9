package org.tactus.ui.editor.support;

import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.OperationCanceledException;
import org.eclipse.core.runtime.jobs.ISchedulingRule;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.tactus.verifier.Monitor;

/** Computes in the background and delivers on the UI thread. A newer request makes the older ones void. */
public final class Background {
    private static final ISchedulingRule ONE_AT_A_TIME = new ISchedulingRule() {
        @Override
        @NonNullByDefault({})
        public boolean contains(ISchedulingRule other) {
            return other == this;
        }

        @Override
        @NonNullByDefault({})
        public boolean isConflicting(ISchedulingRule other) {
            return other == this;
        }
    };

    private final AtomicReference<Runnable> request = new AtomicReference<>(() -> {});
    private final AtomicLong newest = new AtomicLong();
    private final Job job;
    private volatile long cutShort;

    public Background(String name) {
        job = Job.createSystem(
                name, (ICoreRunnable) monitor -> request.getAndSet(() -> {}).run());
        job.setPriority(Job.INTERACTIVE);
    }

    /** For work that can take seconds and that nobody has asked for. One runs at a time, which leaves a core for stepping. */
    public static Background unhurried(String name) {
        Background background = new Background(name);
        background.job.setRule(ONE_AT_A_TIME);
        return background;
    }

    public <T> void compute(Supplier<T> work, Consumer<T> receiver) {
        computeLong(monitor -> work.get(), receiver);
    }

    /** The work's monitor cancels it when the request is void, or cut short. */
    public <T> void computeLong(Function<Monitor, T> work, Consumer<T> receiver) {
        long ticket = newest.incrementAndGet();
        Monitor cancellation = new Monitor() {
            @Override
            public boolean isCancelled() {
                return ticket != newest.get() || ticket == cutShort;
            }
        };
        request.set(() -> {
            T result;
            try {
                result = work.apply(cancellation);
            } catch (CancellationException e) {
                throw new OperationCanceledException();
            }
            UiThread.later(() -> {
                if (ticket == newest.get()) {
                    receiver.accept(result);
                }
            });
        });
        job.schedule();
    }

    /** Nothing that was requested so far is delivered. */
    public void cancel() {
        newest.incrementAndGet();
    }

    /** Cancels the work, but still delivers what it gives then. */
    public void cutShort() {
        cutShort = newest.get();
    }
}

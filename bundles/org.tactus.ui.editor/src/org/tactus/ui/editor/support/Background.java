package org.tactus.ui.editor.support;

import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.jobs.Job;
import org.tactus.verifier.Monitor;

/** Computes in the background and delivers on the UI thread. A newer request makes the older ones void. */
public final class Background {
    private final AtomicReference<Runnable> request = new AtomicReference<>(() -> {});
    private final AtomicLong newest = new AtomicLong();
    private final Job job;
    private volatile long cutShort;

    public Background(String name) {
        job = Job.createSystem(
                name, (ICoreRunnable) monitor -> request.getAndSet(() -> {}).run());
        job.setPriority(Job.INTERACTIVE);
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
            T result = work.apply(cancellation);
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

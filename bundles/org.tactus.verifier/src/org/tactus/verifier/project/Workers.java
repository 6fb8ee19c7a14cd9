package org.tactus.verifier.project;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Numbered tasks on a few threads of their own. */
public final class Workers {
    private Workers() {}

    /** The results in order. It waits for all tasks, and then throws what one of them has thrown. */
    public static <T> List<T> map(int tasks, int threads, IntFunction<T> task) {
        if (Math.min(tasks, threads) <= 1) {
            return IntStream.range(0, tasks).mapToObj(task).toList();
        }
        // Deep programs need a deep stack, whatever the process was started with.
        ExecutorService pool =
                Executors.newFixedThreadPool(threads, work -> new Thread(null, work, "tactus-worker", 16 << 20));
        try {
            List<CompletableFuture<T>> pending = IntStream.range(0, tasks)
                    .mapToObj(index -> CompletableFuture.supplyAsync(() -> task.apply(index), pool))
                    .toList();
            CompletableFuture.allOf(pending.toArray(CompletableFuture<?>[]::new))
                    .join();
            return pending.stream().map(CompletableFuture::join).toList();
        } catch (CompletionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException fault ? fault : e;
        } finally {
            pool.shutdown();
        }
    }
}

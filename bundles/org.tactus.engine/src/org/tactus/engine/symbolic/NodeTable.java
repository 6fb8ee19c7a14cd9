package org.tactus.engine.symbolic;

import com.github.javabdd.BDDFactory;
import com.github.javabdd.JFactory;
import java.lang.reflect.Method;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.tactus.engine.Checkpoint;
import org.tactus.engine.Search.Limits;

/**
 * JavaBDD's nodes, kept within a limit. Each garbage collection is a checkpoint. If it finds that the nodes in use have
 * doubled, the operation is abandoned, the variables are sifted, and the operation starts again.
 */
final class NodeTable {
    /** JavaBDD packs a node's number into 24 bits of a cache key, and sifting may double the table once more. */
    private static final int MOST_NODES = 1 << 23;

    /** A node, its share of the caches, and the old table while the new one is filled. */
    private static final int BYTES_PER_NODE = 64;

    private static final int NODES_PER_CACHE_ENTRY = 6;
    private static final int FIRST_NODES = 4_000;

    /** A collection empties the caches, so a table below this size grows at each one. */
    private static final int ROOMY = 500_000;

    /** Unwinds an operation. The table is consistent, since a collection has just ended. */
    private static final class Overgrown extends RuntimeException {
        private static final long serialVersionUID = 1L;

        Overgrown() {
            super(null, null, false, false);
        }
    }

    final BDDFactory factory = JFactory.init(FIRST_NODES, FIRST_NODES / NODES_PER_CACHE_ENTRY);
    final Sifting sifting = new Sifting(factory);

    private final long capacity;
    private final Checkpoint checkpoint;
    private final Handles handles;
    private int siftAbove = FIRST_NODES;
    private int sizeAtStart;
    private boolean operating;
    private volatile int peak;

    NodeTable(Limits limits, Handles handles) {
        this.handles = handles;
        capacity = Math.min(MOST_NODES, limits.bytes() / BYTES_PER_NODE);
        checkpoint = limits.checkpoint();
        factory.setCacheRatio(NODES_PER_CACHE_ENTRY);
        // Without callbacks, JavaBDD reports on standard output.
        Consumer<Object> collecting = starting -> {
            if (operating && starting.equals(0)) {
                collected();
            }
        };
        Consumer<Object> silence = event -> {};
        factory.registerGCCallback(collecting, accept());
        factory.registerResizeCallback(silence, accept());
        factory.registerReorderCallback(silence, accept());
    }

    /** @throws OutOfMemoryError if the operation needs more nodes than the limit allows */
    <T> T compute(Supplier<T> operation) {
        checkpoint.pass();
        for (int attempt = 0; ; attempt++) {
            sizeAtStart = factory.getNodeTableSize();
            try {
                operating = true;
                return operation.get();
            } catch (Overgrown e) {
                operating = false;
                makeRoom(attempt);
            } finally {
                operating = false;
            }
        }
    }

    /** The most nodes that a collection has found in use. */
    int peak() {
        return peak;
    }

    private void collected() {
        checkpoint.pass();
        int used = factory.getNodeNum();
        int size = factory.getNodeTableSize();
        peak = Math.max(peak, used);
        factory.setMinFreeNodes(canGrow() ? size < ROOMY ? 1 : 0.6 : 0);
        // The caches grow only between operations, and one that has outgrown them would crawl.
        if (isFull() || shouldSift(used) || size > 4 * sizeAtStart) {
            throw new Overgrown();
        }
    }

    private void makeRoom(int attempt) {
        int used = factory.getNodeNum();
        if (isFull()) {
            throw new OutOfMemoryError("more than " + used + " BDD nodes");
        }
        if (shouldSift(used)) {
            sifting.run(checkpoint);
            siftAbove = Math.max(FIRST_NODES, 2 * (attempt == 0 ? factory.getNodeNum() : used));
        }
        factory.setCacheRatio(NODES_PER_CACHE_ENTRY);
    }

    /** Sifting may double the table past its capacity, and must not do so twice. */
    private boolean shouldSift(int used) {
        return used > siftAbove && factory.getNodeTableSize() <= capacity && sifting.isAffordable(handles.count());
    }

    private boolean canGrow() {
        return 2L * factory.getNodeTableSize() <= capacity;
    }

    private boolean isFull() {
        return !canGrow() && factory.getNodeNum() > 0.85 * factory.getNodeTableSize();
    }

    private static Method accept() {
        try {
            return Consumer.class.getMethod("accept", Object.class);
        } catch (NoSuchMethodException e) {
            throw new AssertionError(e);
        }
    }
}

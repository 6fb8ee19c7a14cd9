package org.tactus.smv.kernel;

import java.util.function.Supplier;
import org.tactus.model.InputException;
import org.tactus.model.Span;

/** What one model may need, with its modules written out. They keep a short text from taking long to compile. */
public final class Limits {
    public static final String CODE = "limit";
    public static final int MOST_BITS = 4096;
    public static final int MOST_SYMBOLS = 4096;
    public static final int MOST_NAMES = 200_000;
    public static final int DEEPEST = 10_000;
    private static final int MOST_OPERATIONS = 5_000_000;

    private Supplier<Span> place;
    private long operations;
    private int depth;

    public Limits(Span model) {
        place = () -> model;
    }

    public void spend(long count) {
        operations += count;
        require(
                operations <= MOST_OPERATIONS,
                "with its modules written out, this takes more than 5,000,000 operations");
    }

    /** Does the work one level further down, and blames the place for a limit that it passes. */
    public <T> T at(Supplier<Span> inner, Supplier<T> work) {
        Supplier<Span> outer = place;
        place = inner;
        depth++;
        try {
            spend(1);
            requireDepth(depth);
            return work.get();
        } finally {
            depth--;
            place = outer;
        }
    }

    void requireDepth(int levels) {
        require(levels <= DEEPEST, "with its definitions written out, this is nested more than 10,000 levels deep");
    }

    public void require(boolean within, String otherwise) {
        if (!within) {
            throw new InputException(place.get(), CODE, otherwise);
        }
    }
}

package org.tactus.tests;

import org.tactus.verifier.Monitor;

/** Cancels as soon as refine is at work, however long a busy machine takes to get there. */
public final class Impatient implements Monitor {
    private volatile boolean searching;

    @Override
    public void progressed(String status) {
        searching |= status.startsWith("refine with");
    }

    @Override
    public boolean isCancelled() {
        return searching;
    }
}

package org.tactus.verifier;

import java.util.Map;

/**
 * Keeps evidence from one verification for the next, by unit and question. Nothing that it gives is trusted. Several threads
 * call at once, each for another unit.
 */
public interface EvidenceCache {
    /** Keeps nothing. */
    EvidenceCache NONE = new EvidenceCache() {};

    default Map<String, Evidence> read(String unit) {
        return Map.of();
    }

    default void write(String unit, Map<String, Evidence> evidence) {}
}

package org.tactus.report;

import org.tactus.verifier.Findings;
import org.tactus.verifier.Monitor;

/**
 * All that a report says.
 *
 * @param monitor once it cancels, the report does without the deeper reasons, which take seconds on a long run
 */
public record Dossier(Origin origin, Findings findings, Monitor monitor) {
    public Dossier(Origin origin, Findings findings) {
        this(origin, findings, Monitor.SILENT);
    }

    public Dossier watchedBy(Monitor watching) {
        return new Dossier(origin, findings, watching);
    }
}

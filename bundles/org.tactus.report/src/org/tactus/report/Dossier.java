package org.tactus.report;

import org.tactus.verifier.Findings;

/** All that a report says. */
public record Dossier(Origin origin, Findings findings) {}

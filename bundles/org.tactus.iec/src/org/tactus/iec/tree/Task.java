package org.tactus.iec.tree;

import java.util.List;
import java.util.Optional;
import org.tactus.model.Span;

/**
 * A task that needs scheduling: one of several, or one that an event releases.
 *
 * @param interval in milliseconds; with an event, the least distance between two releases
 * @param actions the calls of its programs
 */
public record Task(String name, Span source, int priority, int interval, Optional<Value> event, List<Action> actions) {}

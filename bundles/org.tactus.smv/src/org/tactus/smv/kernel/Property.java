package org.tactus.smv.kernel;

import java.util.Optional;
import org.tactus.model.Span;
import org.tactus.model.requirement.Kind;

/** A specification or an assumption. One of kind unsupported has no formula. */
public record Property(String name, Kind kind, String text, Span source, Optional<Temporal> formula) {}

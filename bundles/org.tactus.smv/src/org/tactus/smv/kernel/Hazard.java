package org.tactus.smv.kernel;

import org.tactus.model.Span;
import org.tactus.model.program.Fault;

/** A place at which an expression may have no value, and what holds if it always has one. */
public record Hazard(Fault fault, Span source, String claim) {}

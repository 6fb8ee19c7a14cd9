package org.tactus.smv.kernel;

import org.tactus.model.Span;

/** A piece of a module's text, in one of its instances. */
public record Site(Span source, Instance instance) {}

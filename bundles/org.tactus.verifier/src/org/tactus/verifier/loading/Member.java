package org.tactus.verifier.loading;

import java.util.function.Supplier;

/**
 * A unit of a project, which is lowered only when its turn comes.
 *
 * @param certain false if only lowering tells whether it has requirements
 * @param subject any thread may ask, but only once
 */
public record Member(String name, boolean certain, Supplier<Subject> subject) {}

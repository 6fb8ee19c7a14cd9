package org.tactus.smv.kernel;

import java.util.Map;

/** A term that always has a value, and for each hazard the condition under which that value means nothing. */
public record Evaluation(Term value, Map<Hazard, Term> faults) {}

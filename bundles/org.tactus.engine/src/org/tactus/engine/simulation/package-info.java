/** Finds runs of a constrained circuit by SAT, for simulation. */
@NonNullByDefault
package org.tactus.engine.simulation;

import org.eclipse.jdt.annotation.NonNullByDefault;

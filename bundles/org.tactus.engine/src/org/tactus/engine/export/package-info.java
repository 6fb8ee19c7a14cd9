/** Writes a circuit and what is claimed of it for other model checkers, as AIGER or as SMV. */
@NonNullByDefault
package org.tactus.engine.export;

import org.eclipse.jdt.annotation.NonNullByDefault;

/** A model with its modules written out: typed cells, shared terms, assignments and constraints. */
@NonNullByDefault
package org.tactus.smv.kernel;

import org.eclipse.jdt.annotation.NonNullByDefault;

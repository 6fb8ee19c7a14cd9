/** Model checking on binary decision diagrams: invariants, fair cycles and CTL. */
@NonNullByDefault
package org.tactus.engine.symbolic;

import org.eclipse.jdt.annotation.NonNullByDefault;

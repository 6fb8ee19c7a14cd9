/** Simple induction and k-induction. */
@NonNullByDefault
package org.tactus.engine.induction;

import org.eclipse.jdt.annotation.NonNullByDefault;

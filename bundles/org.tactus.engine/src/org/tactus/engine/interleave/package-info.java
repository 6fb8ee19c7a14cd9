/** The lazy exploration of the schedules of several tasks, which finds counterexamples and proves nothing. */
@NonNullByDefault
package org.tactus.engine.interleave;

import org.eclipse.jdt.annotation.NonNullByDefault;

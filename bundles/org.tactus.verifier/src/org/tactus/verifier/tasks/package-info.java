/** Flattens several tasks into one body, in which the schedule is a matter of inputs. It starts at {@code Flattening}. */
@NonNullByDefault
package org.tactus.verifier.tasks;

import org.eclipse.jdt.annotation.NonNullByDefault;

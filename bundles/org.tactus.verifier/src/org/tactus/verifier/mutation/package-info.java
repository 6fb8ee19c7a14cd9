/** Plants faults in a program, to find those that no requirement notices. */
@NonNullByDefault
package org.tactus.verifier.mutation;

import org.eclipse.jdt.annotation.NonNullByDefault;

/** Keeps the evidence of verdicts, and tries it on a later version of the program. */
@NonNullByDefault
package org.tactus.verifier.evidence;

import org.eclipse.jdt.annotation.NonNullByDefault;

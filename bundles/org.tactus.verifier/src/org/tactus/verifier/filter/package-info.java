/** Writes a fixed-point filter as a block in Structured Text, with its requirements. */
@NonNullByDefault
package org.tactus.verifier.filter;

import org.eclipse.jdt.annotation.NonNullByDefault;

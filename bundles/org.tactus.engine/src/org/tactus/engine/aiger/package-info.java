/** Reads and writes circuits in the AIGER 1.9 format, and writes their witnesses and certificates. */
@NonNullByDefault
package org.tactus.engine.aiger;

import org.eclipse.jdt.annotation.NonNullByDefault;

/** The editing services for SMV. */
@NonNullByDefault
package org.tactus.smv.editing;

import org.eclipse.jdt.annotation.NonNullByDefault;

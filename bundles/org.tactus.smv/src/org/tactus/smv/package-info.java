/** SMV, the language of NuSMV. */
@NonNullByDefault
package org.tactus.smv;

import org.eclipse.jdt.annotation.NonNullByDefault;

/** Works on the units of a project side by side. */
@NonNullByDefault
package org.tactus.verifier.project;

import org.eclipse.jdt.annotation.NonNullByDefault;

/** Linear temporal logic as questions about circuits: monitors, lassos and fair runs. */
@NonNullByDefault
package org.tactus.engine.ltl;

import org.eclipse.jdt.annotation.NonNullByDefault;

/** Makes the program that runs a transition system. */
@NonNullByDefault
package org.tactus.smv.lowering;

import org.eclipse.jdt.annotation.NonNullByDefault;

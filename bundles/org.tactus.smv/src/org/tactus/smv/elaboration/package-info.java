/** Writes out the instances of modules, resolves names and checks types. */
@NonNullByDefault
package org.tactus.smv.elaboration;

import org.eclipse.jdt.annotation.NonNullByDefault;

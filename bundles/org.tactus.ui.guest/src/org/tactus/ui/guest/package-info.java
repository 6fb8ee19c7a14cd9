/** Tactus in an Eclipse of the user's own. Outside its perspectives, it leaves the keys and menus as they were. */
@NonNullByDefault
package org.tactus.ui.guest;

import org.eclipse.jdt.annotation.NonNullByDefault;

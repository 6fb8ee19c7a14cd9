/** What all engines share: a search, its limits and its outcome. No engine knows a language. */
@NonNullByDefault
package org.tactus.engine;

import org.eclipse.jdt.annotation.NonNullByDefault;

/** What is read again later: JSON reports, to recheck or merge them, and the cache of evidence. */
@NonNullByDefault
package org.tactus.report.stored;

import org.eclipse.jdt.annotation.NonNullByDefault;

/** The XML in which vendors save programs, transcribed into IEC text that knows where each character came from. */
@NonNullByDefault
package org.tactus.iec.exchange;

import org.eclipse.jdt.annotation.NonNullByDefault;

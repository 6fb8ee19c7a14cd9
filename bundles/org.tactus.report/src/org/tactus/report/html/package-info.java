/** The report as one HTML file, with its styles and pictures inside. */
@NonNullByDefault
package org.tactus.report.html;

import org.eclipse.jdt.annotation.NonNullByDefault;

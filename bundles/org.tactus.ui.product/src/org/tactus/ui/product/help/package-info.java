/** The manual, read in the IDE. Its pages are the Markdown files that the build copies from the docs. */
@NonNullByDefault
package org.tactus.ui.product.help;

import org.eclipse.jdt.annotation.NonNullByDefault;

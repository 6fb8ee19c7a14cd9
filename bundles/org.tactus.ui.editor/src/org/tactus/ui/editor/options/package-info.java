/** The options of the verifier as the user has set them, for all programs and for one. */
@NonNullByDefault
package org.tactus.ui.editor.options;

import org.eclipse.jdt.annotation.NonNullByDefault;

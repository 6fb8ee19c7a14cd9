/** From text to trees: the scanner, the parser and the precedence of operators. */
@NonNullByDefault
package org.tactus.smv.syntax;

import org.eclipse.jdt.annotation.NonNullByDefault;

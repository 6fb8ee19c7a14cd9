/** Paints the graphs and the waveform, on a screen or into an SVG file. */
@NonNullByDefault
package org.tactus.graph.paint;

import org.eclipse.jdt.annotation.NonNullByDefault;

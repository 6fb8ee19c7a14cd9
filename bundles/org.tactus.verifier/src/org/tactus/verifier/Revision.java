package org.tactus.verifier;

import java.util.List;
import java.util.Optional;
import org.tactus.model.SourceFile;

/**
 * One side of a comparison. Its requirement files say only which unit is meant, and its cycle time.
 *
 * @param unit if empty, the one that the options name, or that nothing else uses, or that is called like the other side's
 */
public record Revision(List<SourceFile> files, Optional<String> unit) {}

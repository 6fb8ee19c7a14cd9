package org.tactus.verifier.mutation;

import org.tactus.model.SourceFile;
import org.tactus.model.Span;

/** A stretch of a file, and what a programmer might have written in its place. */
record Slip(SourceFile file, int offset, int length, String replacement, String words) {
    /** What follows keeps its line. */
    SourceFile applied() {
        String text = file.text();
        String breaks = replacement.contains("\n")
                ? ""
                : text.substring(offset, offset + length).replaceAll("[^\r\n]", "");
        return new SourceFile(
                file.name(), text.substring(0, offset) + replacement + breaks + text.substring(offset + length));
    }

    Span source() {
        return file.span(offset, length);
    }
}

package org.tactus.verifier;

import java.util.List;

/**
 * A program with its requirements, assumptions and built-in checks, as a file for another model checker.
 *
 * @param content the bytes of the file. Text is in UTF-8
 * @param omissions what the file does not carry, and why. Its comments say the same
 */
public record Export(byte[] content, List<String> omissions) {
    /** How each exported file's first comment starts. */
    public static final String MARK = "Exported by Tactus";

    /** What to write. */
    public enum Format {
        /** Binary, which is all that ABC reads. */
        AIGER("aig"),
        AIGER_TEXT("aag"),
        SMV("smv");

        private final String extension;

        Format(String extension) {
            this.extension = extension;
        }

        /** Without the dot. */
        public String extension() {
            return extension;
        }
    }
}

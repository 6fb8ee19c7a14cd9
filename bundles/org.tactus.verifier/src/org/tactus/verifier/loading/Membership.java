package org.tactus.verifier.loading;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import org.tactus.model.Diagnostic;
import org.tactus.model.SourceFile;
import org.tactus.verifier.Options;

/**
 * What a project has to verify.
 *
 * @param errors of the files that gave no member, though they should have
 * @param unspecified the PLC units that nothing uses, and that no requirement file speaks of
 */
public record Membership(
        List<SourceFile> files, List<Member> members, List<Diagnostic> errors, List<String> unspecified) {
    public static Membership of(List<Path> sources, Charset encoding, Options options) {
        return new Census(encoding, options).take(sources);
    }
}

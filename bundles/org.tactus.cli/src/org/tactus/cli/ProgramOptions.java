package org.tactus.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.tactus.model.Diagnostic;
import org.tactus.model.InputException;
import org.tactus.model.SourceFile;
import org.tactus.model.Span;
import org.tactus.verifier.Sources;
import picocli.CommandLine.Parameters;

/** The files of one program. */
final class ProgramOptions extends Reading {
    @Parameters(
            arity = "1..*",
            paramLabel = "FILE",
            description = "Source files or folders. NAME.req is read with NAME.il, NAME.qrz or NAME.smv.")
    List<Path> paths = new ArrayList<>();

    /** Reads the files and works on them. Only named files are used, but an error says which others would help. */
    <T> T withSources(Function<List<SourceFile>, T> work) {
        List<SourceFile> files =
                Sources.collect(paths.stream().filter(path -> !isCircuit(path)).toList(), encoding);
        try {
            return work.apply(files);
        } catch (InputException e) {
            if (e.diagnostics().stream().noneMatch(ProgramOptions::lacksDeclaration)) {
                throw e;
            }
            Stream<Diagnostic> hints = Sources.missingNeighbours(files, encoding).stream()
                    .map(file ->
                            Diagnostic.warning(null, "not-named", file + " declares what is missing; name it too"));
            throw new InputException(
                    Stream.concat(e.diagnostics().stream(), hints).toList());
        }
    }

    private static boolean lacksDeclaration(Diagnostic problem) {
        Span source = problem.source();
        return problem.code().startsWith("unknown-")
                && source != null
                && !source.file().matches("(?i)--.*|.*\\.req");
    }

    List<Path> circuits() {
        return paths.stream().filter(ProgramOptions::isCircuit).toList();
    }

    private static boolean isCircuit(Path path) {
        return Sources.isCircuit(path.toString());
    }
}

package org.tactus.tests.iec;

import java.util.List;
import java.util.stream.IntStream;
import org.tactus.model.Diagnostic;
import org.tactus.model.SourceFile;
import org.tactus.model.result.Result;
import org.tactus.verifier.Monitor;
import org.tactus.verifier.Options;
import org.tactus.verifier.Verifier;

/** Verifies texts, each of which is a file. */
final class Projects {
    private Projects() {}

    static List<SourceFile> files(String... texts) {
        return IntStream.range(0, texts.length)
                .mapToObj(index -> Fixtures.file("f" + index + ".st", texts[index]))
                .toList();
    }

    /** The unit is p. */
    static Result verify(Options options, String formula, String... texts) {
        return Verifier.verify(files(texts), options.withUnit("p").withSpecs(List.of(formula)), Monitor.SILENT)
                .report()
                .getResults()
                .get(0);
    }

    static List<String> errors(List<SourceFile> files, Options options) {
        return Verifier.check(files, options).stream()
                .filter(Diagnostic::isError)
                .map(Fixtures::describe)
                .toList();
    }
}

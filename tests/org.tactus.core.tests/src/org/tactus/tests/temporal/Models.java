package org.tactus.tests.temporal;

import java.util.List;
import java.util.stream.Collectors;
import org.tactus.model.SourceFile;
import org.tactus.tests.Verified;
import org.tactus.verifier.Monitor;
import org.tactus.verifier.Options;
import org.tactus.verifier.Verifier;

/** Verifies SMV text. */
final class Models {
    private Models() {}

    static Verified verify(String model, Options options) {
        return new Verified(Verifier.verify(List.of(new SourceFile("model.smv", model)), options, Monitor.SILENT));
    }

    static Verified verify(String model, String formula, Options options) {
        return verify(model, options.withSpecs(List.of(formula)));
    }

    /** With blanks between them. */
    static String verdicts(Verified verified) {
        return verified.report().getResults().stream()
                .map(result -> result.getVerdict().getLiteral())
                .collect(Collectors.joining(" "));
    }
}

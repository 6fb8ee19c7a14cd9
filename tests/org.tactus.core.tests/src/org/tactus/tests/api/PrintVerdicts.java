package org.tactus.tests.api;

import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.tactus.model.SourceFile;
import org.tactus.model.result.Result;
import org.tactus.verifier.Monitor;
import org.tactus.verifier.Options;
import org.tactus.verifier.Replay;
import org.tactus.verifier.Sources;
import org.tactus.verifier.Verification;
import org.tactus.verifier.Verifier;

/** The example of docs/java-api.md. */
public final class PrintVerdicts {
    private PrintVerdicts() {}

    public static void main(String[] arguments) {
        print(Path.of(arguments[0]), System.out);
    }

    static void print(Path program, PrintStream out) {
        List<SourceFile> files = Sources.collect(List.of(program), StandardCharsets.UTF_8);
        Verification verification = Verifier.verify(files, Options.DEFAULT, Monitor.SILENT);
        for (Result result : verification.report().getResults()) {
            out.println(result.getName() + " " + result.getVerdict().getLiteral());
            if (result.getTrace() != null) {
                Replay run = verification.replay(result.getTrace());
                out.println("  in step " + run.steps() + ":");
                run.whyViolated().forEach(reason -> out.println("  " + reason.text()));
            }
        }
    }
}

package org.tactus.tests.smv;

import java.util.List;
import java.util.stream.Collectors;
import org.tactus.model.Diagnostic;
import org.tactus.model.SourceFile;
import org.tactus.model.result.Result;
import org.tactus.verifier.Monitor;
import org.tactus.verifier.Options;
import org.tactus.verifier.Simulator;
import org.tactus.verifier.Verifier;

/** Short ways to put a few lines of SMV to the verifier. A text without a module of its own is the body of main. */
final class Models {
    private Models() {}

    static List<SourceFile> files(String text) {
        String whole = text.contains("MODULE main") ? text : "MODULE main\n" + text;
        return List.of(new SourceFile("model.smv", whole.replace('~', '\n')));
    }

    static List<Result> results(String text, String... specs) {
        return Verifier.verify(files(text), Options.DEFAULT.withSpecs(List.of(specs)), Monitor.SILENT)
                .report()
                .getResults();
    }

    static String verdicts(String text, String... specs) {
        return results(text, specs).stream()
                .map(result -> result.getVerdict().getLiteral())
                .collect(Collectors.joining(" "));
    }

    static List<Diagnostic> problems(String text) {
        return Verifier.check(files(text), Options.DEFAULT);
    }

    /** The values of one variable along a random run. */
    static List<String> column(String text, String name, int steps, long seed) {
        Simulator simulator = new Simulator(files(text), Options.DEFAULT);
        int column = simulator.outputs().indexOf(name);
        return simulator
                .runRandomly(steps, seed)
                .map(step -> step.ended()
                        ? step.outputs().get(column).text()
                        : step.faults().get(0).code())
                .toList();
    }
}

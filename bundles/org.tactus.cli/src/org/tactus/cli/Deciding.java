package org.tactus.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.tactus.model.InputException;
import org.tactus.report.JsonReport;
import org.tactus.report.TextReport;
import org.tactus.verifier.Monitor;
import org.tactus.verifier.Options;
import org.tactus.verifier.Verification;
import picocli.CommandLine.Option;

/** The engines' options and the report, which verifying and comparing share. */
final class Deciding {
    @Option(names = "--format", paramLabel = "text|json", description = "Of the report. Default: text.")
    private String format = "text";

    @Option(names = "--invariants", description = "Adds to a text report the invariant that proves each requirement.")
    private boolean invariants;

    @Option(
            names = "--save-runs",
            paramLabel = "FOLDER",
            description =
                    "Writes each counterexample and witness there: as a scenario for simulate, as CSV and as VCD.")
    private Optional<Path> runs = Optional.empty();

    @Option(
            names = "--engine",
            paramLabel = "auto|refine|bmc|induction|pdr|bdd",
            description = "Default: auto, which races them. bmc only finds counterexamples.")
    private String engine = "auto";

    @Option(
            names = "--abstraction",
            paramLabel = "none|inputs|all",
            description = "What refine abstracts. Default: all.")
    private String abstraction = "all";

    @Option(
            names = "--guidance",
            paramLabel = "MODE",
            description = "How much pdr uses control flow: none, static, symbolic or full. Default: static.")
    private Optional<String> guidance = Optional.empty();

    @Option(
            names = "--without",
            split = ",",
            paramLabel = "TECHNIQUE",
            description = "Switches techniques off, to measure them, such as cone-of-influence.")
    private List<String> without = new ArrayList<>();

    @Option(
            names = "--bound",
            paramLabel = "K",
            description =
                    "Looks for counterexamples of at most K + 1 steps. For induction, the largest k. Default: no bound.")
    private Optional<Integer> bound = Optional.empty();

    @Option(names = "--exact-bound", description = "For LTL, looks only for counterexamples of just K transitions.")
    private boolean exactBound;

    @Option(
            names = "--loopback",
            paramLabel = "L|-N|none|all",
            description =
                    "For LTL, looks only for a loop back to step L, for one of N steps, or for no loop. Default: all.")
    private String loopback = "all";

    @Option(names = "--timeout", paramLabel = "TIME", description = "For each requirement. Default: 60s.")
    private Optional<String> timeout = Optional.empty();

    @Option(names = "--threads", paramLabel = "N", description = "Default: all cores.")
    private Optional<Integer> threads = Optional.empty();

    /** Does the work, writes its report, and gives the exit status. */
    int run(Options base, Destination destination, PrintWriter err, BiFunction<Options, Monitor, Verification> work) {
        Options options = applyTo(base);
        Function<Verification, String> writer = writer();
        Optional<RunFolder> folder = runs.map(RunFolder::new);
        try (Progress progress = new Progress(err)) {
            Verification verification = work.apply(options, progress);
            progress.erase();
            String report = writer.apply(verification);
            destination.write(out -> out.print(report));
            folder.ifPresent(saved -> saved.write(verification));
            return ExitStatus.of(verification.report());
        }
    }

    private Function<Verification, String> writer() {
        return switch (format.toLowerCase(Locale.ROOT)) {
            case "text" -> invariants ? TextReport::withInvariants : TextReport::of;
            case "json" -> JsonReport::of;
            default ->
                throw new InputException(null, "option", "there is no format '" + format + "'; choose from text, json");
        };
    }

    private Options applyTo(Options base) {
        Options options = base.withEngine(engine);
        options = options.withAbstraction(abstraction);
        for (String technique : without) {
            options = options.without(technique);
        }
        options = options.withExactBound(exactBound).withLoopback(loopback);
        options = guidance.isPresent() ? options.withGuidance(guidance.get()) : options;
        options = bound.map(options::withBound).orElse(options);
        options = timeout.isPresent() ? options.withTimeout(timeout.get()) : options;
        return threads.map(options::withThreads).orElse(options);
    }
}

package org.tactus.cli;

import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.tactus.report.Dossier;
import org.tactus.report.Origin;
import org.tactus.report.ReportFormat;
import org.tactus.verifier.Monitor;
import org.tactus.verifier.Options;
import org.tactus.verifier.Shard;
import picocli.CommandLine.Option;

/** The engines' options and the report, which verifying and comparing share. */
final class Deciding extends Reporting {

    @Option(
            names = "--save-runs",
            paramLabel = "FOLDER",
            description =
                    "Writes each counterexample and witness there: as a scenario for simulate, as CSV and as VCD.")
    private Optional<Path> runs = Optional.empty();

    @Option(
            names = "--engine",
            paramLabel = "auto|refine|bmc|induction|pdr|bdd|interleave",
            description = "Default: auto, which races them. bmc and interleave only find counterexamples.")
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

    @Option(
            names = "--preemptions",
            paramLabel = "N",
            description = "At most so many in a run, for interleave. Default: 2.")
    private int preemptions = Options.DEFAULT.preemptions();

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
    int run(Options base, Destination destination, PrintWriter err, BiFunction<Options, Monitor, Dossier> work) {
        Options options = applyTo(base);
        format();
        Optional<RunFolder> folder = runs.map(RunFolder::new);
        try (Progress progress = new Progress(err)) {
            Dossier dossier = work.apply(options, progress);
            progress.erase();
            int status = write(dossier.watchedBy(progress), destination, err);
            folder.ifPresent(saved -> saved.write(dossier.findings()));
            return status;
        }
    }

    /** Call it just after the files are read. A text shows no hashes, so it need not wait for them. */
    Origin origin(
            Origin.Subject subject,
            List<Path> paths,
            Charset encoding,
            Options options,
            Shard shard,
            Stream<String> read) {
        Origin origin = new Origin(Version.number(), Instant.now(), subject, paths, encoding, options, shard, Map.of());
        return format() == ReportFormat.TEXT ? origin : origin.hashing(read);
    }

    private Options applyTo(Options base) {
        Options options = base.withEngine(engine);
        options = options.withAbstraction(abstraction).withPreemptions(preemptions);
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

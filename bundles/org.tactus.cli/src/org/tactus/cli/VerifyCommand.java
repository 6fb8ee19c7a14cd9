package org.tactus.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Function;
import org.tactus.model.InputException;
import org.tactus.report.JsonReport;
import org.tactus.report.TextReport;
import org.tactus.verifier.Monitor;
import org.tactus.verifier.Options;
import org.tactus.verifier.Verification;
import org.tactus.verifier.Verifier;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** Verifies one unit or one circuit, and writes the report. */
@Command(
        name = "verify",
        description = "Decides the requirements in the files and the built-in checks, or an AIGER file's bad states.")
final class VerifyCommand implements Callable<Integer> {
    @Spec
    private CommandSpec command = CommandSpec.create();

    @Mixin
    private ProgramOptions program = new ProgramOptions();

    @Option(
            names = "--spec",
            paramLabel = "FORMULA",
            description = "Decides only this formula, such as 'G (feeder -> belt)'. May be repeated.")
    private List<String> specs = new ArrayList<>();

    @Mixin
    private RunOptions run = new RunOptions();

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
            names = "--no-cone-of-influence",
            description = "Gives the engines the whole program, even what a requirement does not depend on.")
    private boolean wholeProgram;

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

    @Override
    public Integer call() {
        Options options = options();
        Function<Verification, String> writer = writer();
        Destination destination = run.destination(command.commandLine().getOut(), program.paths.stream());
        Optional<RunFolder> folder = runs.map(RunFolder::new);
        try (Progress progress = new Progress(command.commandLine().getErr())) {
            Verification verification = verify(options, progress);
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

    private Options options() {
        Options options = run.applyTo(program.options()).withSpecs(specs).withEngine(engine);
        options = options.withAbstraction(abstraction).withConeOfInfluence(!wholeProgram);
        options = options.withExactBound(exactBound).withLoopback(loopback);
        options = guidance.isPresent() ? options.withGuidance(guidance.get()) : options;
        options = bound.map(options::withBound).orElse(options);
        options = timeout.isPresent() ? options.withTimeout(timeout.get()) : options;
        return threads.map(options::withThreads).orElse(options);
    }

    private Verification verify(Options options, Monitor monitor) {
        if (program.circuits().isEmpty()) {
            return program.withSources(files -> Verifier.verify(files, options, monitor));
        } else if (program.paths.size() > 1) {
            throw new ParameterException(command.commandLine(), "an AIGER file is verified alone; name only one file");
        }
        return Verifier.verifyCircuit(program.paths.get(0), options, monitor);
    }
}

package org.tactus.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.tactus.verifier.Options;
import picocli.CommandLine.Option;

/** A program's surroundings and where the results go, which simulating, verifying and analysing share. */
class SurroundingOptions {
    @Option(
            names = "--cycle-time",
            paramLabel = "TIME",
            description =
                    "Between scans, as 10ms or 5ms..20ms. Default: the task's interval; with none, 10 ms for simulate and otherwise any time from 1 ms up.")
    private Optional<String> cycleTime = Optional.empty();

    @Option(names = "--input", paramLabel = "NAME", description = "Frees a variable in every step. May be repeated.")
    private List<String> inputs = new ArrayList<>();

    @Option(
            names = "--restarts",
            description = "Lets a warm restart, which keeps only RETAIN variables, happen between any two cycles.")
    private boolean restarts;

    @Option(names = "--output", paramLabel = "FILE", description = "Writes to this file in place of standard output.")
    Optional<Path> output = Optional.empty();

    Options applyTo(Options options) {
        return cycleTime
                .map(options::withCycleTime)
                .orElse(options)
                .withInputs(inputs)
                .withRestarts(restarts);
    }

    Destination destination(PrintWriter standardOutput, Stream<Path> read) {
        return Destination.of(output, standardOutput, read);
    }
}

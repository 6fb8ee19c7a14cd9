package org.tactus.cli;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.tactus.verifier.Options;
import picocli.CommandLine.Option;

/** How to read a program, which all commands share. */
class Reading {
    @Option(
            names = "--unit",
            paramLabel = "NAME",
            description =
                    "The program, block, function, configuration or module. Default: the only one that nothing else uses.")
    private Optional<String> unit = Optional.empty();

    @Option(
            names = "--accumulator",
            paramLabel = "typed|wide",
            description =
                    "Whether intermediate integers wrap at their type, or keep 32 bits (64 for the L types) until stored. Default: typed.")
    private String accumulator = "typed";

    @Option(
            names = "--unknown",
            paramLabel = "BLOCK",
            split = ",",
            description = "Gives a block free outputs in place of its code, also if it is missing. May be repeated.")
    private List<String> unknown = new ArrayList<>();

    @Option(names = "--encoding", paramLabel = "NAME", description = "Of the files. Default: UTF-8.")
    Charset encoding = StandardCharsets.UTF_8;

    Options options() {
        return unit.map(Options.DEFAULT::withUnit)
                .orElse(Options.DEFAULT)
                .withAccumulator(accumulator)
                .withUnknown(unknown);
    }
}

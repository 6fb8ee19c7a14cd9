package org.tactus.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.tactus.model.SourceFile;
import org.tactus.report.Dossier;
import org.tactus.report.Origin;
import org.tactus.verifier.Findings;
import org.tactus.verifier.Monitor;
import org.tactus.verifier.Options;
import org.tactus.verifier.Revision;
import org.tactus.verifier.Shard;
import org.tactus.verifier.Sources;
import org.tactus.verifier.Verifier;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Each side is read on its own, so both may use the same names. */
@Command(
        name = "compare",
        description = "Proves that two versions of a unit give the same outputs, or shows a run on which they differ.")
final class CompareCommand implements Callable<Integer> {
    @Spec
    private CommandSpec command = CommandSpec.create();

    @Parameters(index = "0", paramLabel = "OLD", description = "A file or folder.")
    private Path older = Path.of("");

    @Parameters(
            index = "1",
            paramLabel = "NEW",
            description = "The same for the new version. Inputs and outputs match by name.")
    private Path newer = Path.of("");

    @Option(
            names = "--old-unit",
            paramLabel = "NAME",
            description = "Default: the only one that nothing else uses, or the namesake of the new.")
    private Optional<String> oldUnit = Optional.empty();

    @Option(names = "--new-unit", paramLabel = "NAME", description = "The same for the new version.")
    private Optional<String> newUnit = Optional.empty();

    @Option(
            names = "--given",
            paramLabel = "FILE.req",
            description = "Assumptions and parameters under which they are compared. May be repeated.")
    private List<Path> given = new ArrayList<>();

    @Mixin
    private Reading reading = new Reading();

    @Mixin
    private SurroundingOptions surroundings = new SurroundingOptions();

    @Mixin
    private Deciding deciding = new Deciding();

    @Override
    public Integer call() {
        Destination destination = surroundings.destination(
                command.commandLine().getOut(), Stream.concat(Stream.of(older, newer), given.stream()));
        return deciding.run(
                surroundings.applyTo(reading.options()),
                destination,
                command.commandLine().getErr(),
                this::compare);
    }

    private Dossier compare(Options options, Monitor monitor) {
        List<SourceFile> assumptions =
                given.stream().map(path -> Sources.read(path, reading.encoding)).toList();
        Revision before = version(older, oldUnit);
        Revision after = version(newer, newUnit);
        Stream<String> read = Stream.of(before.files(), after.files(), assumptions)
                .flatMap(List::stream)
                .map(SourceFile::name);
        Origin origin = deciding.origin(
                Origin.Subject.COMPARISON, List.of(older, newer), reading.encoding, options, Shard.WHOLE, read);
        return new Dossier(origin, Findings.of(Verifier.compare(before, after, assumptions, options, monitor)));
    }

    /** Only one path can be named, so a file takes the blocks that it lacks from its folder. */
    private Revision version(Path path, Optional<String> unit) {
        List<SourceFile> files = Sources.collect(List.of(path), reading.encoding);
        List<SourceFile> all = Stream.concat(
                        files.stream(), Sources.missingNeighbours(files, reading.encoding).stream())
                .toList();
        return new Revision(all, unit);
    }
}

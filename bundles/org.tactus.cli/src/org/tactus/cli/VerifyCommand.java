package org.tactus.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.stream.Stream;
import org.tactus.model.SourceFile;
import org.tactus.report.Dossier;
import org.tactus.report.Origin;
import org.tactus.report.stored.EvidenceFolder;
import org.tactus.verifier.EvidenceCache;
import org.tactus.verifier.Findings;
import org.tactus.verifier.Monitor;
import org.tactus.verifier.Options;
import org.tactus.verifier.Project;
import org.tactus.verifier.Shard;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** Verifies one unit, one circuit or a whole project, and writes the report. */
@Command(
        name = "verify",
        description = "Decides the requirements in the files and the built-in checks, or an AIGER file's properties.")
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

    @Mixin
    private Deciding deciding = new Deciding();

    @Mixin
    private CircuitOptions circuit = new CircuitOptions();

    @Option(
            names = "--shard",
            paramLabel = "I/N",
            description = "Decides only the I-th of N parts. tactus report merges their JSON reports.")
    private Optional<String> shard = Optional.empty();

    @Option(
            names = "--cache",
            paramLabel = "FOLDER",
            description = "Keeps evidence there for the next run. Default: .tactus-cache in a project's folder.")
    private Optional<Path> cache = Optional.empty();

    @Option(names = "--no-cache", description = "Neither reads nor writes a cache.")
    private boolean noCache;

    @Option(
            names = "--mutate",
            description = "Also plants small faults in the code, and lists those that no requirement notices.")
    private boolean mutate;

    @Override
    public Integer call() {
        Options options = run.applyTo(program.options()).withSpecs(specs);
        Destination destination = run.destination(command.commandLine().getOut(), program.paths.stream());
        return deciding.run(options, destination, command.commandLine().getErr(), this::verify);
    }

    private Dossier verify(Options options, Monitor monitor) {
        if (!program.circuits().isEmpty()) {
            return verifyCircuit(options, monitor);
        }
        circuit.refuse(command.commandLine());
        if (mutate && shard.isPresent()) {
            throw new ParameterException(
                    command.commandLine(), "--mutate needs all requirements of a unit, so it takes no --shard");
        }
        Optional<Path> folder = program.paths.stream()
                .filter(path -> Files.isDirectory(path) && options.unit().isEmpty() && specs.isEmpty())
                .findFirst();
        Shard part = shard.map(Shard::parse).orElse(Shard.WHOLE);
        Function<Project, Dossier> work = project -> new Dossier(
                deciding.origin(
                        folder.isPresent() ? Origin.Subject.PROJECT : Origin.Subject.UNIT,
                        program.paths,
                        program.encoding,
                        options,
                        part,
                        project.files().stream().map(SourceFile::name)),
                mutate ? project.mutate(cacheFor(folder), monitor) : project.verify(part, cacheFor(folder), monitor));
        return folder.isPresent()
                ? work.apply(Project.ofFolders(program.paths, program.encoding, options))
                : program.withSources(files -> work.apply(Project.ofUnit(files, options)));
    }

    private EvidenceCache cacheFor(Optional<Path> project) {
        Optional<Path> folder = cache.or(() -> project.map(root -> root.resolve(".tactus-cache")));
        return noCache || folder.isEmpty()
                ? EvidenceCache.NONE
                : new EvidenceFolder(
                        folder.get(),
                        warning -> Main.print(warning, command.commandLine().getErr()));
    }

    private Dossier verifyCircuit(Options options, Monitor monitor) {
        if (program.paths.size() > 1) {
            throw new ParameterException(command.commandLine(), "an AIGER file is verified alone; name only one file");
        } else if (shard.isPresent() || cache.isPresent() || mutate) {
            throw new ParameterException(
                    command.commandLine(), "--shard, --cache and --mutate are for programs, not for an AIGER file");
        }
        Path file = program.paths.get(0);
        return new Dossier(
                deciding.origin(
                        Origin.Subject.CIRCUIT,
                        program.paths,
                        program.encoding,
                        options,
                        Shard.WHOLE,
                        Stream.of(file.toString())),
                Findings.of(circuit.verify(
                        file, options, monitor, command.commandLine().getErr())));
    }
}

package org.tactus.cli;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.tactus.model.Diagnostic;
import org.tactus.model.InputException;
import org.tactus.verifier.Export;
import org.tactus.verifier.Monitor;
import org.tactus.verifier.Options;
import org.tactus.verifier.Sources;
import org.tactus.verifier.Verifier;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** What the file cannot carry is a warning, so it leaves the exit status alone. */
@Command(name = "export", description = "Writes a program with its requirements for another model checker.")
final class ExportCommand implements Callable<Integer> {
    @Spec
    private CommandSpec command = CommandSpec.create();

    @Mixin
    private ProgramOptions program = new ProgramOptions();

    @Option(
            names = "--to",
            required = true,
            paramLabel = "aiger|smv",
            description = "The format. AIGER is binary, but text on standard output and in a file NAME.aag.")
    private String to = "";

    @Option(names = "--spec", paramLabel = "FORMULA", description = "Exports only this formula. May be repeated.")
    private List<String> specs = new ArrayList<>();

    @Mixin
    private RunOptions run = new RunOptions();

    @Override
    public Integer call() {
        if (!program.circuits().isEmpty()) {
            throw new ParameterException(command.commandLine(), "an AIGER file is no program to export");
        }
        Export.Format format = format();
        Options options = run.applyTo(program.options()).withSpecs(specs);
        run.output.ifPresent(file -> Destination.requireWritable(file, program.paths.stream(), isForeignSource(file)));
        Export export = program.withSources(files -> Verifier.export(files, options, format, Monitor.SILENT));
        run.output.ifPresentOrElse(
                file -> Destination.write(file, export.content()),
                () -> Destination.stream(command.commandLine().getOut())
                        .write(out -> out.print(new String(export.content(), StandardCharsets.UTF_8))));
        export.omissions()
                .forEach(omission -> Main.print(
                        Diagnostic.warning(null, "not-exported", "not exported: " + omission),
                        command.commandLine().getErr()));
        return ExitStatus.WELL;
    }

    private Export.Format format() {
        boolean binary = run.output
                .filter(file -> !file.toString().toLowerCase(Locale.ROOT).endsWith(".aag"))
                .isPresent();
        return switch (to.toLowerCase(Locale.ROOT)) {
            case "aiger" -> binary ? Export.Format.AIGER : Export.Format.AIGER_TEXT;
            case "smv" -> Export.Format.SMV;
            default ->
                throw new InputException(null, "option", "there is no format '" + to + "'; choose from aiger, smv");
        };
    }

    /** An export has the name of a source itself, so only an earlier one may be overwritten. */
    private static boolean isForeignSource(Path file) {
        return (Sources.isSource(file.toString()) || Sources.isCircuit(file.toString()))
                && Destination.lacks(
                        file, line -> line.startsWith(Export.MARK) || line.startsWith("-- " + Export.MARK));
    }
}

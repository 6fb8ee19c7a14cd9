package org.tactus.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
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

    @Override
    public Integer call() {
        Options options = run.applyTo(program.options()).withSpecs(specs);
        Destination destination = run.destination(command.commandLine().getOut(), program.paths.stream());
        return deciding.run(options, destination, command.commandLine().getErr(), this::verify);
    }

    private Verification verify(Options options, Monitor monitor) {
        if (program.circuits().isEmpty()) {
            circuit.refuse(command.commandLine());
            return program.withSources(files -> Verifier.verify(files, options, monitor));
        } else if (program.paths.size() > 1) {
            throw new ParameterException(command.commandLine(), "an AIGER file is verified alone; name only one file");
        }
        return circuit.verify(
                program.paths.get(0), options, monitor, command.commandLine().getErr());
    }
}

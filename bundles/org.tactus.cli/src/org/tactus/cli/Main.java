package org.tactus.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import org.tactus.model.Diagnostic;
import org.tactus.model.InputException;
import org.tactus.model.result.ResultPackage;
import org.tactus.report.TextReport;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParameterException;

/** The command line. Whatever goes wrong ends in a message and an exit status, never in a stack trace. */
@Command(
        name = "tactus",
        description = "Proves control programs right, or shows why they are wrong.",
        mixinStandardHelpOptions = true,
        scope = CommandLine.ScopeType.INHERIT,
        versionProvider = Version.class,
        sortOptions = false,
        abbreviateSynopsis = true,
        usageHelpWidth = 100)
public final class Main {
    private static final List<Map.Entry<String, Class<?>>> COMMANDS = List.of(
            Map.entry("check", CheckCommand.class),
            Map.entry("simulate", SimulateCommand.class),
            Map.entry("verify", VerifyCommand.class),
            Map.entry("recheck", RecheckCommand.class),
            Map.entry("report", ReportCommand.class),
            Map.entry("compare", CompareCommand.class),
            Map.entry("analyze", AnalyzeCommand.class),
            Map.entry("export", ExportCommand.class),
            Map.entry("filter", FilterCommand.class),
            Map.entry("ide", IdeCommand.class),
            Map.entry("completion", CompletionCommand.class));

    private Main() {}

    public static void main(String[] arguments) {
        PrintWriter out = new PrintWriter(new FileOutputStream(FileDescriptor.out), false, StandardCharsets.UTF_8);
        PrintWriter err = new PrintWriter(System.err, true, StandardCharsets.UTF_8);
        AtomicBoolean ended = new AtomicBoolean();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            if (!ended.get()) {
                err.println(System.lineSeparator() + "tactus: interrupted");
            }
        }));
        int status;
        try {
            status = run(out, err, arguments);
        } catch (RuntimeException | Error e) {
            status = failed(e, err);
        }
        ended.set(true);
        System.exit(status);
    }

    /** Returns the exit status. */
    public static int run(PrintWriter out, PrintWriter err, String... arguments) {
        // Reading the options and starting the models take about as long as each other.
        CompletableFuture<Void> models = CompletableFuture.runAsync(() -> ResultPackage.eINSTANCE.eClass());
        CommandLine line = withCommandsFor(arguments)
                .setExecutionStrategy(parsed -> {
                    models.join();
                    return new CommandLine.RunLast().execute(parsed);
                })
                .setOut(out)
                .setErr(err)
                .setExpandAtFiles(false)
                .registerConverter(Charset.class, Main::encoding)
                .setParameterExceptionHandler((problem, all) -> misused(problem, err))
                .setExecutionExceptionHandler((problem, command, parsed) -> failed(problem, err));
        try {
            return line.execute(arguments);
        } catch (VirtualMachineError | LinkageError | AssertionError e) {
            return failed(e, err);
        } finally {
            out.flush();
        }
    }

    /** Each command takes picocli a while to read, so it gets all only if the arguments name none. */
    static CommandLine withCommandsFor(String... arguments) {
        boolean named = arguments.length > 0
                && COMMANDS.stream().anyMatch(command -> command.getKey().equals(arguments[0]));
        CommandLine line = new CommandLine(new Main());
        COMMANDS.stream()
                .filter(command -> !named || command.getKey().equals(arguments[0]))
                .forEach(command -> line.addSubcommand(command.getValue()));
        return line;
    }

    private static Charset encoding(String name) {
        try {
            return Charset.forName(name);
        } catch (IllegalArgumentException e) {
            throw new CommandLine.TypeConversionException(
                    "there is no encoding '" + name + "'; try windows-1252 or UTF-16");
        }
    }

    private static int misused(ParameterException problem, PrintWriter err) {
        err.println("tactus: error: " + TextReport.printable(problem.getMessage()));
        CommandLine.UnmatchedArgumentException.printSuggestions(problem, err);
        err.println("Try '" + problem.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
        return ExitStatus.BAD_INPUT;
    }

    private static int failed(Throwable problem, PrintWriter err) {
        Throwable cause = problem instanceof CommandLine.ExecutionException && problem.getCause() != null
                ? problem.getCause()
                : problem;
        if (cause instanceof InputException input) {
            input.diagnostics().forEach(diagnostic -> print(diagnostic, err));
            return ExitStatus.BAD_INPUT;
        } else if (isOutOfMemory(cause)) {
            err.println("tactus: error: out of memory; give Java more, as with TACTUS_OPTS=-Xmx8g");
            return ExitStatus.UNDECIDED;
        }
        String place = Arrays.stream(cause.getStackTrace())
                .filter(frame -> frame.getClassName().startsWith("org.tactus."))
                .findFirst()
                .map(frame -> " (" + frame.getFileName() + ", line " + frame.getLineNumber() + ")")
                .orElse("");
        err.println("tactus: error: this is a fault in Tactus, not in your files: " + cause + place);
        return ExitStatus.OWN_FAULT;
    }

    /** Class loading, injection and other threads each wrap the error in their own. */
    private static boolean isOutOfMemory(Throwable problem) {
        for (Throwable cause = problem; cause != null; cause = cause.getCause()) {
            if (cause instanceof OutOfMemoryError
                    || cause instanceof LinkageError
                            && String.valueOf(cause.getMessage()).contains("OutOfMemoryError")) {
                return true;
            }
        }
        return false;
    }

    static void print(Diagnostic diagnostic, PrintWriter err) {
        err.println(TextReport.printable(diagnostic.toString()));
    }
}

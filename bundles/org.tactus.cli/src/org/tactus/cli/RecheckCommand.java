package org.tactus.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.tactus.model.InputException;
import org.tactus.model.result.Verdict;
import org.tactus.report.stored.Recheck;
import org.tactus.report.stored.RecheckReport;
import org.tactus.report.stored.StoredReport;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** All is well only if every result holds and is confirmed, or is waived. */
@Command(name = "recheck", description = "Checks a report's evidence against today's sources, with no search.")
final class RecheckCommand implements Callable<Integer> {
    @Spec
    private CommandSpec command = CommandSpec.create();

    @Parameters(paramLabel = "REPORT.json", description = "From verify --format json.")
    private Path report = Path.of("");

    @Option(names = "--format", paramLabel = "text|json", description = "Default: text.")
    private String format = "text";

    @Option(names = "--output", paramLabel = "FILE", description = "Writes to this file in place of standard output.")
    private Optional<Path> output = Optional.empty();

    @Override
    public Integer call() {
        if (!format.matches("(?i)text|json")) {
            throw new InputException(null, "option", "there is no format '" + format + "'; choose from text, json");
        }
        Destination destination = Destination.of(output, command.commandLine().getOut(), Stream.of(report));
        PrintWriter err = command.commandLine().getErr();
        try (Progress progress = new Progress(err)) {
            Recheck recheck = Recheck.of(StoredReport.read(report), progress);
            progress.erase();
            recheck.errors().forEach(error -> Main.print(error, err));
            String text = format.equalsIgnoreCase("json") ? RecheckReport.json(recheck) : RecheckReport.text(recheck);
            destination.write(out -> out.print(text));
            List<Verdict> verdicts = recheck.entries().stream()
                    .filter(entry -> !entry.isWaived())
                    .map(RecheckCommand::standing)
                    .toList();
            return ExitStatus.of(verdicts, recheck.errors());
        }
    }

    /** A run that violates today's requirement counts, even if the report has it otherwise. */
    private static Verdict standing(Recheck.Entry entry) {
        return entry.status() == Recheck.Status.CONFIRMED
                        || entry.today() == Verdict.VIOLATED && entry.waiver().isEmpty()
                ? entry.today()
                : Verdict.UNKNOWN;
    }
}

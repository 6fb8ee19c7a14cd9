package org.tactus.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.tactus.report.Dossier;
import org.tactus.report.stored.Merge;
import org.tactus.report.stored.StoredReport;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Its exit status is that of the whole verification. */
@Command(name = "report", description = "Merges the JSON reports of all shards, or writes one in another format.")
final class ReportCommand implements Callable<Integer> {
    @Spec
    private CommandSpec command = CommandSpec.create();

    @Parameters(arity = "1..*", paramLabel = "PART.json", description = "From verify --format json.")
    private List<Path> parts = new ArrayList<>();

    @Mixin
    private Reporting reporting = new Reporting();

    @Option(names = "--output", paramLabel = "FILE", description = "Writes to this file in place of standard output.")
    private Optional<Path> output = Optional.empty();

    @Override
    public Integer call() {
        reporting.format();
        Destination destination = Destination.of(output, command.commandLine().getOut(), parts.stream());
        PrintWriter err = command.commandLine().getErr();
        try (Progress progress = new Progress(err)) {
            Dossier whole = Merge.of(parts.stream().map(StoredReport::read).toList(), progress);
            progress.erase();
            return reporting.write(whole.watchedBy(progress), destination, err);
        }
    }
}

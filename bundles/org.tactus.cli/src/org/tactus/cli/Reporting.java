package org.tactus.cli;

import java.io.PrintWriter;
import org.tactus.report.Dossier;
import org.tactus.report.ReportFormat;
import picocli.CommandLine.Option;

/** The form of a report. */
class Reporting {
    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description = "Of the report: text, json, sarif, junit or html. Default: text.")
    private String format = "text";

    @Option(names = "--invariants", description = "Adds to a text report the invariant that proves each requirement.")
    private boolean invariants;

    ReportFormat format() {
        return ReportFormat.named(format);
    }

    /** Gives the exit status. */
    int write(Dossier dossier, Destination destination, PrintWriter err) {
        dossier.findings().errors().forEach(error -> Main.print(error, err));
        String report = format().write(dossier, invariants);
        destination.write(out -> out.print(report));
        return ExitStatus.of(dossier.findings());
    }
}

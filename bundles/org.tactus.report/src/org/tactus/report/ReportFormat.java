package org.tactus.report;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tactus.model.InputException;
import org.tactus.report.html.HtmlReport;

/** The forms of a report. A writer and its libraries are loaded only when it is used. */
public enum ReportFormat {
    TEXT,
    JSON,
    SARIF,
    JUNIT,
    HTML;

    public static ReportFormat named(String name) {
        return Stream.of(values())
                .filter(format -> format.name().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new InputException(
                        null,
                        "option",
                        "there is no format '" + name + "'; choose from "
                                + Stream.of(values())
                                        .map(format -> format.name().toLowerCase(Locale.ROOT))
                                        .collect(Collectors.joining(", "))));
    }

    /** Writes the file whole, or not at all. */
    public void save(Dossier dossier, Path file) throws IOException {
        WholeFile.write(file, write(dossier, false).getBytes(StandardCharsets.UTF_8));
    }

    /** @param invariants whether a text shows them. JSON and HTML always do */
    public String write(Dossier dossier, boolean invariants) {
        return switch (this) {
            case TEXT -> ProjectText.of(dossier, invariants);
            case JSON -> JsonReport.of(dossier);
            case SARIF -> SarifReport.of(dossier);
            case JUNIT -> JUnitReport.of(dossier);
            case HTML -> HtmlReport.of(dossier);
        };
    }
}

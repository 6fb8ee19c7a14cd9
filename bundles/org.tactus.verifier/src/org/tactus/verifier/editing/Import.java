package org.tactus.verifier.editing;

import java.nio.charset.StandardCharsets;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tactus.iec.exchange.Exchange;
import org.tactus.model.Diagnostic;
import org.tactus.model.InputException;
import org.tactus.model.SourceFile;
import org.tactus.verifier.Options;
import org.tactus.verifier.Sources;
import org.tactus.verifier.Verifier;

/**
 * What importing a PLCopen XML file, or TwinCAT's files, gives.
 *
 * @param files programs first, and none if the XML cannot be read
 * @param problems what {@code check} says of the XML
 */
public record Import(List<SourceFile> files, List<Diagnostic> problems) {
    public static final Import NONE = new Import(List.of(), List.of());

    /** Takes the path of a file or a folder, as it was typed. */
    public static Import of(String path) {
        try {
            List<SourceFile> xml = Sources.collect(List.of(Path.of(path)), StandardCharsets.UTF_8).stream()
                    .filter(Exchange::isXml)
                    .toList();
            Map<String, SourceFile> files = new LinkedHashMap<>();
            for (SourceFile file : xml) {
                for (SourceFile part : Exchange.split(file)) {
                    if (files.put(part.name().toLowerCase(Locale.ROOT), part) != null) {
                        throw new InputException(file.span(0, 0), "duplicate", "this would be a second " + part.name());
                    }
                }
            }
            return xml.isEmpty()
                    ? NONE
                    : new Import(
                            files.values().stream()
                                    .sorted(Comparator.comparing(
                                            file -> !file.text().contains("END_PROGRAM")))
                                    .toList(),
                            Verifier.check(xml, Options.DEFAULT));
        } catch (InputException e) {
            return new Import(List.of(), e.diagnostics());
        } catch (InvalidPathException e) {
            return NONE;
        }
    }

    /** The names of the files, and a line for each problem. */
    public String summary() {
        String names = files.stream().map(SourceFile::name).collect(Collectors.joining(", "));
        return Stream.concat(Stream.of(names), problems.stream().map(problem -> "• " + problem.message()))
                .collect(Collectors.joining("\n"))
                .strip();
    }
}

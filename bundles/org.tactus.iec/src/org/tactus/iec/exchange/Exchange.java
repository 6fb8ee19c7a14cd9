package org.tactus.iec.exchange;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.tactus.iec.tree.Code;
import org.tactus.model.SourceFile;

/** PLCopen XML and TwinCAT files as IEC text. Both ways in throw an {@link InputException} if the XML is wrong. */
public final class Exchange {
    private static final List<String> EXTENSIONS = List.of("xml", "tcpou", "tcgvl", "tcdut");

    private Exchange() {}

    /** What the parser is to read, with positions in the user's own file. Any other file is that already. */
    public static SourceFile asText(SourceFile file) {
        if (!isXml(file)) {
            return file;
        }
        return Quote.join(transcribe(file).stream().map(Transcript::text).toList())
                .asTranscriptOf(file);
    }

    /** A file for each unit, type and list of globals. */
    public static List<SourceFile> split(SourceFile file) {
        // CODESYS gives a list once for each qualifier.
        Map<String, String> texts = new LinkedHashMap<>();
        transcribe(file)
                .forEach(part -> texts.merge(part.fileName(), part.text().text(), String::concat));
        return texts.entrySet().stream()
                .map(entry -> new SourceFile(entry.getKey(), entry.getValue()))
                .toList();
    }

    public static boolean isXml(SourceFile file) {
        return EXTENSIONS.stream().anyMatch(file::hasExtension);
    }

    private static List<Transcript> transcribe(SourceFile file) {
        Tag root = TagReader.rootOf(file);
        return switch (root.name()) {
            case "project" -> PlcOpen.transcribe(root);
            case "TcPlcObject" -> TwinCat.transcribe(root);
            default ->
                throw Code.XML.at(
                        root.source(),
                        "this is neither PLCopen XML nor a TwinCAT file, since it starts with <%s>",
                        root.name());
        };
    }

    /** Such as "the METHOD Start". */
    static String describe(Tag part, String nameKey) {
        String keyword = part.name().toUpperCase(Locale.ROOT);
        return part.attribute(nameKey).isPresent()
                ? "the " + keyword + " " + part.identifier(nameKey).text()
                : keyword;
    }
}

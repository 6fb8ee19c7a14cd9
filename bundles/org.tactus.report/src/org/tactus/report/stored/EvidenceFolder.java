package org.tactus.report.stored;

import com.google.gson.JsonParser;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.tactus.model.Diagnostic;
import org.tactus.report.WholeFile;
import org.tactus.verifier.Evidence;
import org.tactus.verifier.EvidenceCache;

/** A cache with a JSON file for each unit. Whatever goes wrong with it is one warning, and the work goes on without. */
public final class EvidenceFolder implements EvidenceCache {
    private static final int LONGEST_NAME = 60;

    private final Path folder;
    private final Consumer<Diagnostic> warnings;
    private final AtomicBoolean unreadable = new AtomicBoolean();
    private final AtomicBoolean unwritable = new AtomicBoolean();

    public EvidenceFolder(Path folder, Consumer<Diagnostic> warnings) {
        this.folder = folder;
        this.warnings = warnings;
    }

    @Override
    public Map<String, Evidence> read(String unit) {
        Path file = fileOf(unit);
        if (!Files.isRegularFile(file)) {
            return Map.of();
        }
        try (Reader text = Files.newBufferedReader(file)) {
            return EvidenceJson.byQuestion(JsonParser.parseReader(text).getAsJsonObject());
        } catch (IOException | RuntimeException e) {
            warnOnce(unreadable, "the cache in " + folder + " is damaged, so some requirements are verified afresh");
            return Map.of();
        }
    }

    @Override
    public void write(String unit, Map<String, Evidence> evidence) {
        try {
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder);
                WholeFile.write(folder.resolve(".gitignore"), "*\n".getBytes(StandardCharsets.UTF_8));
            }
            StringWriter text = new StringWriter();
            EvidenceJson.write(evidence, new JsonWriter(text));
            WholeFile.write(fileOf(unit), text.toString().getBytes(StandardCharsets.UTF_8));
        } catch (IOException e) {
            warnOnce(
                    unwritable,
                    "cannot write the cache in " + folder + ": " + WholeFile.cause(e)
                            + "; choose another folder with --cache, or give --no-cache");
        }
    }

    /** If two units came to share a file, each would only find evidence that fails. */
    private Path fileOf(String unit) {
        String plain = unit.replaceAll("\\W+", "_");
        return folder.resolve(plain.substring(0, Math.min(plain.length(), LONGEST_NAME)) + "-"
                + Integer.toHexString(unit.hashCode()) + ".json");
    }

    private void warnOnce(AtomicBoolean warned, String message) {
        if (!warned.getAndSet(true)) {
            warnings.accept(Diagnostic.warning(null, "cache", message));
        }
    }
}

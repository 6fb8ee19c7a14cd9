package org.tactus.report;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.Instant;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.tactus.model.SourceFile;
import org.tactus.verifier.Options;
import org.tactus.verifier.Project;
import org.tactus.verifier.Shard;
import org.tactus.verifier.Sources;

/**
 * How a report came about, in enough detail to pose its questions again.
 *
 * @param paths as they were named
 * @param hashes by the name of each file that was read, the SHA-256 of its bytes
 */
public record Origin(
        String version,
        Instant started,
        Subject subject,
        List<Path> paths,
        Charset encoding,
        Options options,
        Shard shard,
        Map<String, String> hashes) {
    public static final Origin UNKNOWN = new Origin(
            "", Instant.EPOCH, Subject.UNIT, List.of(), StandardCharsets.UTF_8, Options.DEFAULT, Shard.WHOLE, Map.of());

    /** What the paths stand for. */
    public enum Subject {
        UNIT,
        PROJECT,
        CIRCUIT,
        COMPARISON
    }

    /** For a unit that was verified from texts, which need not be saved. A hash is of a text in UTF-8. */
    public static Origin ofTexts(String version, List<SourceFile> files, Options options) {
        Map<String, String> hashes = new LinkedHashMap<>();
        files.forEach(file -> hashes.put(
                file.name(),
                HexFormat.of().formatHex(sha256().digest(file.text().getBytes(StandardCharsets.UTF_8)))));
        List<Path> paths = files.stream().map(file -> Path.of(file.name())).toList();
        return new Origin(
                version, Instant.now(), Subject.UNIT, paths, StandardCharsets.UTF_8, options, Shard.WHOLE, hashes);
    }

    /** Reads the sources of a unit or a project as they are today. */
    public Project open() {
        return subject == Subject.PROJECT
                ? Project.ofFolders(paths, encoding, options)
                : Project.ofUnit(Sources.collect(paths, encoding), options);
    }

    /** With the hashes that these files have now. One that cannot be read twice, such as a pipe, gets none. */
    public Origin hashing(Stream<String> files) {
        Map<String, String> now = new LinkedHashMap<>();
        files.forEach(file -> now.put(file, hash(Path.of(file))));
        return new Origin(version, started, subject, paths, encoding, options, shard, now);
    }

    /** For all shards together. */
    public Origin whole() {
        return new Origin(version, started, subject, paths, encoding, options, Shard.WHOLE, hashes);
    }

    private static String hash(Path file) {
        if (!Files.isRegularFile(file)) {
            return "";
        }
        MessageDigest digest = sha256();
        try (InputStream bytes = new DigestInputStream(Files.newInputStream(file), digest)) {
            bytes.transferTo(OutputStream.nullOutputStream());
            return HexFormat.of().formatHex(digest.digest());
        } catch (IOException e) {
            return "";
        }
    }

    private static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError("every Java has it", e);
        }
    }

    /** In words, how each file of this differs in the other. */
    public List<String> changesIn(Origin later) {
        return Stream.concat(hashes.keySet().stream(), later.hashes.keySet().stream())
                .distinct()
                .filter(file -> !hashes.getOrDefault(file, "?").equals(later.hashes.get(file)))
                .map(file -> file
                        + (!hashes.containsKey(file)
                                ? " is new"
                                : later.hashes.containsKey(file) ? " has changed" : " is gone"))
                .toList();
    }
}

package org.tactus.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.tactus.model.InputException;
import org.tactus.verifier.Sources;

/** Where a command's results go. */
interface Destination {
    /** Opens it, lets the producer write, and closes it. */
    void write(Consumer<PrintWriter> producer);

    static Destination stream(PrintWriter out) {
        return producer -> {
            producer.accept(out);
            if (out.checkError()) {
                throw new InputException(null, "output", "standard output cannot be written");
            }
        };
    }

    /** Refuses now what would fail after a long run, and leaves the file as it is until there are results. */
    static Destination file(Path file, Stream<Path> read) {
        requireWritable(file, read, Sources.isSource(file.toString()));
        return producer -> {
            try (PrintWriter out = new PrintWriter(Files.newBufferedWriter(file))) {
                producer.accept(out);
                if (out.checkError()) {
                    throw unwritable(file, "the disk may be full");
                }
            } catch (IOException e) {
                throw unwritable(file, e.toString());
            }
        };
    }

    static void requireWritable(Path file, Stream<Path> read, boolean isSource) {
        Path folder = file.toAbsolutePath().resolveSibling("");
        if (Files.isDirectory(file)) {
            throw unwritable(file, "it is a folder");
        } else if (!Files.isDirectory(folder)) {
            throw unwritable(file, "its folder does not exist");
        } else if (!Files.isWritable(Files.exists(file) ? file : folder)) {
            throw unwritable(file, "permission denied");
        } else if (isSource || read.anyMatch(input -> isSame(input, file))) {
            throw unwritable(file, "that would overwrite a source or an input");
        }
    }

    /** Whether the file has content, but no line that marks it as written by Tactus. */
    static boolean lacks(Path file, Predicate<String> mark) {
        if (!Files.isRegularFile(file)) {
            return false;
        }
        try (Stream<String> lines = Files.lines(file, StandardCharsets.ISO_8859_1)) {
            return Files.size(file) > 0 && lines.noneMatch(mark);
        } catch (IOException e) {
            return true;
        }
    }

    static void write(Path file, byte[] content) {
        try {
            Files.write(file, content);
        } catch (IOException e) {
            throw unwritable(file, e.toString());
        }
    }

    private static boolean isSame(Path input, Path output) {
        try {
            return Files.isSameFile(input, output);
        } catch (IOException e) {
            return false; // one of them does not exist
        }
    }

    private static InputException unwritable(Path file, String cause) {
        return new InputException(null, "output", "cannot write " + file + ": " + cause);
    }
}

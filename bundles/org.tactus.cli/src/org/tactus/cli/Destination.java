package org.tactus.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.tactus.model.InputException;
import org.tactus.report.WholeFile;
import org.tactus.verifier.Sources;

/** Where a command's results go. */
interface Destination {
    /** Opens it, lets the producer write, and closes it. */
    void write(Consumer<PrintWriter> producer);

    /** Takes the files that the command reads, so that none of them is overwritten. */
    static Destination of(Optional<Path> output, PrintWriter standardOutput, Stream<Path> read) {
        return output.map(file -> file(file, read)).orElseGet(() -> stream(standardOutput));
    }

    static Destination stream(PrintWriter out) {
        return producer -> {
            producer.accept(out);
            if (out.checkError()) {
                throw new InputException(
                        null, "output", "standard output cannot be written: it is closed, or its disk is full");
            }
        };
    }

    /** Refuses now what would fail after a long run, and leaves the file as it is until there are results. */
    static Destination file(Path file, Stream<Path> read) {
        requireWritable(file, read, Sources.isSource(file.toString()) || Sources.isCompanion(file));
        return producer -> {
            try (WholeFile whole = new WholeFile(file)) {
                Watched bytes = new Watched(whole.stream());
                PrintWriter out = new PrintWriter(bytes, false, StandardCharsets.UTF_8);
                producer.accept(out);
                out.flush();
                bytes.rethrow();
                whole.commit();
            } catch (IOException e) {
                throw unwritable(file, WholeFile.cause(e));
            }
        };
    }

    static void requireWritable(Path file, Stream<Path> read, boolean isSource) {
        Path folder = file.toAbsolutePath().resolveSibling("");
        if (Files.isDirectory(file)) {
            throw unwritable(file, "it is a folder");
        } else if (!Files.isDirectory(folder)) {
            throw unwritable(file, "its folder does not exist");
        } else if (Files.exists(file) && !Files.isWritable(file)) {
            throw unwritable(file, "permission denied");
        } else if (!WholeFile.isSpecial(file) && !Files.isSymbolicLink(file) && !Files.isWritable(folder)) {
            throw unwritable(file, "permission denied, since its folder is read-only");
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
            WholeFile.write(file, content);
        } catch (IOException e) {
            throw unwritable(file, WholeFile.cause(e));
        }
    }

    /** Neither takes its place before both are written. */
    static void writeBoth(Path first, String one, Path second, String other) {
        try (WholeFile whole = new WholeFile(first)) {
            whole.stream().write(one.getBytes(StandardCharsets.UTF_8));
            write(second, other.getBytes(StandardCharsets.UTF_8));
            whole.commit();
        } catch (IOException e) {
            throw unwritable(first, WholeFile.cause(e));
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

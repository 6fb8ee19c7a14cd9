package org.tactus.ui.product;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.Platform;
import org.tactus.report.WholeFile;

/** The examples, in a place where the user can mend them. */
public final class Examples {
    private Examples() {}

    /** The launcher says where they are. */
    static Optional<Path> folder() {
        return Optional.ofNullable(System.getProperty("tactus.examples"))
                .map(Path::of)
                .map(shipped -> Files.isWritable(shipped)
                        ? shipped
                        : copy(shipped, Platform.getLocation().toPath().resolve("examples")));
    }

    /** Keeps the files that are there already. If it cannot copy, the shipped ones can still be read. */
    public static Path copy(Path shipped, Path own) {
        try (Stream<Path> files = Files.walk(shipped)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Path copy = own.resolve(shipped.relativize(file));
                if (Files.notExists(copy)) {
                    Files.createDirectories(copy.getParent());
                    WholeFile.write(copy, Files.readAllBytes(file));
                }
            }
            return own;
        } catch (IOException e) {
            ILog.get().warn("The examples could not be copied to " + own, e);
            return shipped;
        }
    }
}

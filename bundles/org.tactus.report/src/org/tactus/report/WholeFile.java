package org.tactus.report;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;

/**
 * A file that is written whole or not at all. The bytes go to a draft beside it, which takes its place in one step. Until then
 * the old file stays, and of two writers at once the later wins. A device or a pipe cannot be replaced, and is written directly.
 */
public final class WholeFile implements AutoCloseable {
    private final Path target;
    private final Path draft;
    private final FileChannel channel;

    public WholeFile(Path file) throws IOException {
        if (isSpecial(file)) {
            target = file;
            draft = file;
            channel = FileChannel.open(file, StandardOpenOption.WRITE, StandardOpenOption.APPEND);
        } else if (Files.exists(file) && !Files.isWritable(file)) {
            // The rename would replace it all the same.
            throw new AccessDeniedException(file.toString());
        } else {
            target = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
            draft = target.resolveSibling(
                    ".tactus-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp");
            draft.toFile().deleteOnExit();
            channel = FileChannel.open(draft, StandardOpenOption.WRITE, StandardOpenOption.CREATE_NEW);
        }
    }

    /** Standard output counts too, even if it leads to a file. */
    public static boolean isSpecial(Path file) {
        return Files.exists(file) && !Files.isRegularFile(file)
                || file.toString().matches("/dev/(std(out|err)|fd/\\d+)");
    }

    public static void write(Path file, byte[] content) throws IOException {
        try (WholeFile whole = new WholeFile(file)) {
            whole.stream().write(content);
            whole.commit();
        }
    }

    /** It has no buffer. */
    public OutputStream stream() {
        return Channels.newOutputStream(channel);
    }

    public void commit() throws IOException {
        channel.close();
        if (draft != target) {
            if (Files.exists(target) && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
                Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(target));
            }
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        }
    }

    /** Without a commit, nothing is left. */
    @Override
    public void close() throws IOException {
        try {
            channel.close();
        } finally {
            if (draft != target) {
                Files.deleteIfExists(draft);
            }
        }
    }

    /** What the system says, without the name of the draft. */
    public static String cause(IOException problem) {
        if (problem instanceof AccessDeniedException) {
            return "permission denied";
        } else if (problem instanceof NoSuchFileException) {
            return "there is no such file or folder";
        }
        String reason = problem instanceof FileSystemException system ? system.getReason() : problem.getMessage();
        return Objects.requireNonNullElse(reason, "something is in its place").toLowerCase(Locale.ROOT);
    }
}

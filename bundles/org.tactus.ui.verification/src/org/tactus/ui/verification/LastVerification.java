package org.tactus.ui.verification;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.IPath;
import org.eclipse.core.runtime.Platform;
import org.osgi.framework.FrameworkUtil;
import org.tactus.model.InputException;
import org.tactus.model.SourceFile;
import org.tactus.ui.editor.sources.SourceFolder;
import org.tactus.verifier.SavedVerification;

/** Keeps the last finished verification of a program in the workspace, for the next start. */
final class LastVerification {
    private LastVerification() {}

    /** A whole file replaces the old one, or none does. */
    static synchronized void save(Attempt attempt, SavedVerification saved) {
        Path written = file().resolveSibling("next.verification");
        try {
            try (DataOutputStream out =
                    new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(written)))) {
                out.writeUTF(attempt.file().getFullPath().toPortableString());
                out.writeUTF(String.join("\n", attempt.settings()));
                saved.write(out);
            }
            Files.move(written, file(), StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            ILog.get().warn("The results could not be kept for the next start", e);
        }
    }

    /** Its sources are those that were verified, and their neighbours as they are now. */
    static synchronized Optional<Attempt> read() {
        if (!Files.exists(file())) {
            return Optional.empty();
        }
        try (DataInputStream in = new DataInputStream(new BufferedInputStream(Files.newInputStream(file())))) {
            IFile program = ResourcesPlugin.getWorkspace().getRoot().getFile(IPath.fromPortableString(in.readUTF()));
            List<String> settings = in.readUTF().lines().toList();
            SavedVerification saved = SavedVerification.read(in);
            Map<String, SourceFile> sources = new LinkedHashMap<>();
            SourceFolder now = SourceFolder.around(program);
            Stream.concat(now.sources().stream(), saved.files().stream())
                    .forEach(source -> sources.put(source.name(), source));
            SourceFolder folder = new SourceFolder(now.neighbourhood(), List.copyOf(sources.values()), Map.of());
            return Optional.of(new Attempt(
                    program,
                    Optional.empty(),
                    saved.options().unit(),
                    false,
                    settings,
                    folder,
                    new Outcome.Finished(saved.verification())));
        } catch (IOException | InputException e) {
            ILog.get().warn("The results of the last start could not be read", e);
            return Optional.empty();
        }
    }

    private static Path file() {
        return Platform.getStateLocation(FrameworkUtil.getBundle(LastVerification.class))
                .append("last.verification")
                .toPath();
    }
}

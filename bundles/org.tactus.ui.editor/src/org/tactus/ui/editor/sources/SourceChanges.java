package org.tactus.ui.editor.sources;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.core.filebuffers.FileBuffers;
import org.eclipse.core.filebuffers.IFileBuffer;
import org.eclipse.core.filebuffers.IFileBufferListener;
import org.eclipse.core.filebuffers.ITextFileBuffer;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResourceChangeEvent;
import org.eclipse.core.resources.IResourceChangeListener;
import org.eclipse.core.resources.IResourceDelta;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.IPath;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.text.IDocument;

/** Tells of every file whose text may have changed: in an editor, by closing one unsaved, or on disk. */
@NonNullByDefault({})
public final class SourceChanges implements IFileBufferListener, IResourceChangeListener {
    private final Consumer<IFile> listener;
    private final Map<IDocument, Watched> watched = new ConcurrentHashMap<>();

    /** A buffer no longer tells its file once that is deleted. */
    private record Watched(IFile file, Edits edits) {}

    private SourceChanges(Consumer<IFile> listener) {
        this.listener = listener;
    }

    /** The listener is called on any thread, and at once for each file that is open now. */
    public static SourceChanges follow(Consumer<IFile> listener) {
        SourceChanges changes = new SourceChanges(listener);
        FileBuffers.getTextFileBufferManager().addFileBufferListener(changes);
        ResourcesPlugin.getWorkspace().addResourceChangeListener(changes, IResourceChangeEvent.POST_CHANGE);
        Stream.of(FileBuffers.getTextFileBufferManager().getFileBuffers()).forEach(changes::bufferCreated);
        return changes;
    }

    public void stop() {
        FileBuffers.getTextFileBufferManager().removeFileBufferListener(this);
        ResourcesPlugin.getWorkspace().removeResourceChangeListener(this);
        watched.values().forEach(open -> open.edits().stop());
    }

    @Override
    public void resourceChanged(IResourceChangeEvent event) {
        report(event.getDelta());
    }

    private void report(IResourceDelta delta) {
        boolean changed = delta.getKind() != IResourceDelta.CHANGED || (delta.getFlags() & IResourceDelta.CONTENT) != 0;
        if (changed && delta.getResource() instanceof IFile file) {
            listener.accept(file);
        }
        Stream.of(delta.getAffectedChildren()).forEach(this::report);
    }

    @Override
    public void bufferCreated(IFileBuffer buffer) {
        if (buffer instanceof ITextFileBuffer text) {
            Buffers.fileOf(buffer).ifPresent(file -> {
                watched.computeIfAbsent(
                        text.getDocument(),
                        document -> new Watched(file, Edits.follow(document, () -> listener.accept(file))));
                listener.accept(file);
            });
        }
    }

    @Override
    public void bufferDisposed(IFileBuffer buffer) {
        if (buffer instanceof ITextFileBuffer text) {
            Optional.ofNullable(watched.remove(text.getDocument()))
                    .map(Watched::file)
                    .ifPresent(listener);
        }
    }

    // The listeners on the documents and on the workspace see all that the remaining events tell.

    @Override
    public void bufferContentAboutToBeReplaced(IFileBuffer buffer) {}

    @Override
    public void bufferContentReplaced(IFileBuffer buffer) {}

    @Override
    public void stateChanging(IFileBuffer buffer) {}

    @Override
    public void dirtyStateChanged(IFileBuffer buffer, boolean isDirty) {}

    @Override
    public void stateValidationChanged(IFileBuffer buffer, boolean isStateValidated) {}

    @Override
    public void underlyingFileMoved(IFileBuffer buffer, IPath path) {}

    @Override
    public void underlyingFileDeleted(IFileBuffer buffer) {}

    @Override
    public void stateChangeFailed(IFileBuffer buffer) {}
}

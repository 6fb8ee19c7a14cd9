package org.tactus.ui.editor.sources;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;
import org.eclipse.jface.text.IDocument;
import org.tactus.model.InputException;
import org.tactus.model.SourceFile;
import org.tactus.verifier.Sources;
import org.tactus.verifier.Verifier;

/**
 * The sources of one neighbourhood at one time, with the text of open editors, saved or not.
 *
 * @param unreadable why some files are missing from the sources, by name
 */
public record SourceFolder(
        Neighbourhood neighbourhood, List<SourceFile> sources, Map<String, InputException> unreadable) {
    /** Where a text lies that is in no folder. */
    public static final SourceFolder NONE = new SourceFolder(Neighbourhood.NONE, List.of(), Map.of());

    /** Reads this file and its neighbours. The file counts as a source whatever its name. */
    public static SourceFolder around(IFile file) {
        Neighbourhood neighbourhood = Neighbourhood.of(file);
        return read(neighbourhood, neighbourhood.sourceNames(file), SourceFolder::read);
    }

    /** Reads two versions of a program, each with its neighbours. */
    public static SourceFolder around(IFile file, IFile other) {
        Neighbourhood neighbourhood = Neighbourhood.of(file).hosting(other);
        Set<String> names = new TreeSet<>(neighbourhood.sourceNames(file));
        names.addAll(neighbourhood.sourceNames(other));
        return read(neighbourhood, names, SourceFolder::read);
    }

    /** The files to verify for one of its programs or requirement files. */
    public List<SourceFile> filesFor(IFile file) {
        String name = nameOf(file);
        Neighbourhood own = Neighbourhood.of(file);
        return Verifier.filesFor(
                source(name),
                neighboursOf(name).stream()
                        .filter(other -> own.contains(fileNamed(other.name())))
                        .toList());
    }

    /** The same files as they are saved, whatever the editors hold. */
    public static SourceFolder savedAround(IFile file) {
        Neighbourhood neighbourhood = Neighbourhood.of(file);
        return read(neighbourhood, neighbourhood.sourceNames(file), SourceFolder::readSaved);
    }

    /** Also reads the requirements of the modules in other folders, which may use this file's names too. */
    public static SourceFolder withUsersOf(IFile file) {
        Neighbourhood neighbourhood = Neighbourhood.of(file);
        Set<String> names = new TreeSet<>(neighbourhood.sourceNames(file));
        for (String name : List.copyOf(names)) {
            String requirements = name.replaceFirst("(?i)\\.qrz$", ".req");
            if (neighbourhood.fileNamed(requirements).exists()) {
                names.add(requirements);
            }
        }
        return read(neighbourhood, names, SourceFolder::read);
    }

    private static SourceFolder read(Neighbourhood neighbourhood, Set<String> names, Function<IFile, String> reader) {
        List<SourceFile> sources = new ArrayList<>();
        Map<String, InputException> unreadable = new TreeMap<>();
        for (String name : names) {
            try {
                sources.add(new SourceFile(name, reader.apply(neighbourhood.fileNamed(name))));
            } catch (InputException e) {
                unreadable.put(name, e);
            }
        }
        return new SourceFolder(neighbourhood, List.copyOf(sources), unreadable);
    }

    /** What a file of the neighbourhood is called among the sources. */
    public String nameOf(IFile file) {
        return neighbourhood.nameOf(file);
    }

    public IFile fileNamed(String name) {
        return neighbourhood.fileNamed(name);
    }

    /** What the text in an editor is called among the sources, if it can be one of them. */
    public Optional<String> nameOf(IDocument document) {
        return Buffers.fileOf(document)
                .filter(neighbourhood::contains)
                .map(this::nameOf)
                .or(() -> ReadOnlyDocuments.nameOf(document));
    }

    /** @throws InputException if the file could not be read */
    public SourceFile source(String name) {
        return find(name).orElseThrow(() -> unreadable.get(name));
    }

    public Optional<SourceFile> find(String name) {
        return sources.stream().filter(source -> source.name().equals(name)).findFirst();
    }

    public List<SourceFile> neighboursOf(String name) {
        return sources.stream().filter(source -> !source.name().equals(name)).toList();
    }

    /** The file that has exactly this text now. There is none for the standard library, or after an edit. */
    public Optional<IFile> fileWith(SourceFile source) {
        return find(source.name())
                .map(found -> neighbourhood.fileNamed(found.name()))
                .filter(file -> currentText(file).equals(Optional.of(source.text())));
    }

    /** Whether a file of the neighbourhood has been edited, added or removed since. */
    public boolean isOutdatedBy(IFile file) {
        return neighbourhood.contains(file)
                && !currentText(file).equals(find(nameOf(file)).map(SourceFile::text));
    }

    private static Optional<String> currentText(IFile file) {
        try {
            return Optional.of(read(file));
        } catch (InputException e) {
            return Optional.empty();
        }
    }

    private static String read(IFile file) {
        Optional<IDocument> document = Buffers.documentOf(file);
        return document.isPresent() ? document.get().get() : readSaved(file);
    }

    private static String readSaved(IFile file) {
        IPath location = file.getLocation();
        if (location == null) {
            throw new InputException(null, "file-missing", file.getName() + " is not in an open folder");
        }
        return Sources.read(location.toPath(), charset(file)).text();
    }

    private static Charset charset(IFile file) {
        try {
            return Charset.forName(file.getCharset());
        } catch (CoreException | IllegalArgumentException e) {
            return StandardCharsets.UTF_8;
        }
    }
}

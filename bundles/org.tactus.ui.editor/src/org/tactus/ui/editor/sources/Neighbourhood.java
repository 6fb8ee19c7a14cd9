package org.tactus.ui.editor.sources;

import java.io.File;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.eclipse.core.resources.IContainer;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.IPath;
import org.tactus.verifier.Sources;

/**
 * The files whose names a source may use. A PLC program has the sources of its own folder. A Quartz module also imports
 * from other packages, so it has all modules in the folder that the user opened.
 *
 * @param home the folder of the source
 * @param tree the folder in which imports are looked for, if there can be any
 * @param guest the folder of the version that the source is compared with
 */
public record Neighbourhood(IContainer home, Optional<IContainer> tree, Optional<IContainer> guest) {
    static final Neighbourhood NONE =
            new Neighbourhood(ResourcesPlugin.getWorkspace().getRoot(), Optional.empty(), Optional.empty());

    private static final String MODULE = "qrz";

    /** A requirement file shares the neighbourhood of its module. */
    public static Neighbourhood of(IFile file) {
        IContainer home = file.getParent();
        IPath module =
                IPath.fromPortableString(file.getName()).removeFileExtension().addFileExtension(MODULE);
        boolean imports = isModule(file) || "req".equalsIgnoreCase(file.getFileExtension()) && home.exists(module);
        return new Neighbourhood(home, imports ? Optional.of(opened(home)) : Optional.empty(), Optional.empty());
    }

    /** With another folder, names start at the very top, since both may have a file of the same name. */
    Neighbourhood hosting(IFile other) {
        return other.getParent().equals(home) ? this : new Neighbourhood(home, tree, Optional.of(other.getParent()));
    }

    private static IContainer opened(IContainer folder) {
        return folder instanceof IProject || folder.getParent() instanceof IProject
                ? folder
                : opened(folder.getParent());
    }

    private static boolean isModule(IResource file) {
        return MODULE.equalsIgnoreCase(file.getFileExtension());
    }

    public boolean contains(IFile file) {
        return file.getParent().equals(home)
                || guest.equals(Optional.of(file.getParent()))
                || isModule(file)
                        && tree.filter(top -> top.getFullPath().isPrefixOf(file.getFullPath()))
                                .isPresent();
    }

    /** A file's path from the top, which is also what its package has to match. */
    String nameOf(IFile file) {
        return file.getFullPath().makeRelativeTo(top().getFullPath()).toString();
    }

    public IFile fileNamed(String name) {
        return top().getFile(IPath.forPosix(name));
    }

    /** Asks the disk about the home folder, because the workspace learns late of files that other programs write. */
    Set<String> sourceNames(IFile member) {
        Set<String> names = new TreeSet<>(Set.of(nameOf(member)));
        IPath location = member.getLocation();
        File[] siblings =
                location == null ? null : location.toFile().getParentFile().listFiles(File::isFile);
        if (siblings != null) {
            Stream.of(siblings)
                    .map(File::getName)
                    .filter(Sources::isSource)
                    .forEach(name -> names.add(nameOf(member.getParent().getFile(IPath.fromOSString(name)))));
        }
        tree.filter(IContainer::exists).ifPresent(top -> addModules(top, names));
        return names;
    }

    private void addModules(IContainer top, Set<String> names) {
        try {
            top.accept(resource -> {
                if (resource instanceof IFile file
                        && isModule(file)
                        && !file.getParent().equals(home)) {
                    names.add(nameOf(file));
                }
                return resource.equals(top) || !resource.getName().startsWith(".");
            });
        } catch (CoreException e) {
            // A folder may be closed at any time, and then has no modules.
            if (top.exists()) {
                ILog.get().log(e.getStatus());
            }
        }
    }

    private IContainer top() {
        return guest.isPresent() ? home.getProject() : tree.orElse(home);
    }
}

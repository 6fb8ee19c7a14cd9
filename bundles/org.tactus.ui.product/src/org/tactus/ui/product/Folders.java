package org.tactus.ui.product;

import java.io.File;
import java.nio.file.Path;
import java.util.Objects;
import org.eclipse.core.resources.IContainer;
import org.eclipse.core.resources.IFolder;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.IPath;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.jobs.Job;

/**
 * The folders that the user has opened. All are links in one project that lies in the workspace, so that Tactus never
 * writes a file of its own into them.
 */
public final class Folders {
    private static final Job REFRESH = Job.createSystem("Refreshing the open folders", (ICoreRunnable)
            monitor -> project().refreshLocal(IResource.DEPTH_INFINITE, monitor));

    private Folders() {}

    public static IProject project() {
        return ResourcesPlugin.getWorkspace().getRoot().getProject("Folders");
    }

    static void refresh() {
        REFRESH.schedule();
    }

    /** Opens a folder, unless it is open already or lies in one that is. */
    static IContainer open(Path folder, IProgressMonitor monitor) throws CoreException {
        IProject project = project();
        if (!project.exists()) {
            project.create(null);
            project.open(null);
            // A new project fixes its encoding. Without one, the user's preference applies.
            project.setDefaultCharset(null, null);
        }
        project.open(null);
        for (IContainer known : project.getWorkspace().getRoot().findContainersForLocationURI(folder.toUri())) {
            // It may be new, as after a wizard.
            known.refreshLocal(IResource.DEPTH_ONE, monitor);
            if (known.exists()) {
                return known;
            }
        }
        IFolder link = unusedLink(folder);
        IPath location = IPath.fromPath(folder);
        if (project.getWorkspace().validateLinkLocation(link, location).matches(IStatus.ERROR)) {
            linkFiles(link, folder);
        } else {
            link.createLink(location, IResource.NONE, monitor);
        }
        return link;
    }

    /** Whether it is one that the user opened, and not one inside that. */
    static boolean isRoot(IFolder folder) {
        return folder.isLinked() || folder.isVirtual();
    }

    /** Deletes only the link. Any other folder is left alone, since deleting that would reach the disk. */
    public static void close(IFolder folder) {
        if (isRoot(folder)) {
            Job.createSystem("Closing a folder", (ICoreRunnable) monitor -> folder.delete(true, monitor))
                    .schedule();
        }
    }

    private static IFolder unusedLink(Path folder) {
        String name = Objects.toString(folder.getFileName(), "root");
        IFolder link = project().getFolder(name);
        for (int number = 2; link.exists() && !link.isVirtual(); number++) {
            link = project().getFolder(name + " (" + number + ")");
        }
        return link;
    }

    /** The platform refuses to link a folder that holds the workspace, such as the home folder, but takes its files. */
    private static void linkFiles(IFolder standIn, Path folder) throws CoreException {
        if (!standIn.exists()) {
            standIn.create(IResource.VIRTUAL, true, null);
        }
        File[] files = folder.toFile().listFiles(file -> file.isFile() && !file.isHidden());
        for (File file : files == null ? new File[0] : files) {
            standIn.getFile(file.getName()).createLink(file.toURI(), IResource.REPLACE, null);
        }
    }
}

package org.tactus.ui.editor.options;

import java.io.File;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;
import org.eclipse.core.runtime.QualifiedName;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchConfigurationListener;
import org.eclipse.debug.core.ILaunchConfigurationType;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.debug.core.ILaunchManager;
import org.eclipse.debug.ui.DebugUITools;
import org.eclipse.debug.ui.IDebugUIConstants;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.swt.widgets.Shell;
import org.tactus.model.InputException;

/** The launch configurations, each of which gives one program options of its own. */
public final class Launches {
    /** The attribute with the program's path on the disk. */
    public static final String PROGRAM = "program";

    private static final String TYPE = "org.tactus.verification";
    private static final String VERSION = "formatVersion";
    private static final QualifiedName LAST = new QualifiedName(TYPE, "last");

    private Launches() {}

    /** A program shares it with its requirement file. Of several, it is the one that was launched last. */
    static Optional<ILaunchConfiguration> of(IFile file) {
        try {
            List<ILaunchConfiguration> own = Stream.of(manager().getLaunchConfigurations(type()))
                    .filter(launch -> isAbout(IPath.fromOSString(attribute(launch, PROGRAM)), file))
                    .sorted(Comparator.comparing(ILaunchConfiguration::getName))
                    .toList();
            for (ILaunchConfiguration launch : own) {
                Optional<IFile> program = programOf(launch);
                if (program.isPresent() && launch.getName().equals(program.get().getPersistentProperty(LAST))) {
                    return Optional.of(launch);
                }
            }
            return own.stream().findFirst();
        } catch (CoreException e) {
            throw unreadable(e);
        }
    }

    private static boolean isAbout(IPath program, IFile file) {
        IPath location = file.getLocation();
        return location != null
                && program.removeFileExtension().equals(location.removeFileExtension())
                && (program.equals(location) || isRequirements(program) || isRequirements(location));
    }

    private static boolean isRequirements(IPath path) {
        return "req".equalsIgnoreCase(path.getFileExtension());
    }

    /** Nothing if it is in none of the open folders. */
    public static Optional<IFile> programOf(ILaunchConfiguration launch) {
        return programAt(attribute(launch, PROGRAM));
    }

    public static Optional<IFile> programAt(String path) {
        return Stream.of(ResourcesPlugin.getWorkspace().getRoot().findFilesForLocationURI(new File(path).toURI()))
                .filter(IFile::exists)
                .findFirst();
    }

    private static ILaunchConfiguration create(IFile program) throws CoreException {
        ILaunchConfigurationWorkingCopy launch = type().newInstance(null, "new");
        initialise(launch, Optional.of(program));
        return launch.doSave();
    }

    public static void initialise(ILaunchConfigurationWorkingCopy launch, Optional<IFile> program) {
        launch.setAttribute(VERSION, 1);
        program.ifPresent(file -> {
            launch.setAttribute(PROGRAM, file.getLocation().toOSString());
            launch.rename(manager().generateLaunchConfigurationName(file.getName()));
        });
    }

    public static boolean existsFor(IFile program) {
        return of(program).isPresent();
    }

    /** Opens the dialog at the configuration of the program, which gets one if it has none. */
    public static void edit(Shell parent, Optional<IFile> program) throws CoreException {
        Optional<ILaunchConfiguration> launch = program.flatMap(Launches::of);
        if (launch.isEmpty() && program.isPresent()) {
            launch = Optional.of(create(program.get()));
        }
        DebugUITools.openLaunchConfigurationDialogOnGroup(
                parent, new StructuredSelection(launch.stream().toList()), IDebugUIConstants.ID_RUN_LAUNCH_GROUP);
    }

    /** Makes it the one that Verify takes for its program from now on. */
    public static void prefer(ILaunchConfiguration launch, IFile program) throws CoreException {
        program.setPersistentProperty(LAST, launch.getName());
    }

    /** Blank if it is not set. */
    public static String attribute(ILaunchConfiguration launch, String key) {
        try {
            return launch.getAttribute(key, "");
        } catch (CoreException e) {
            throw unreadable(e);
        }
    }

    private static InputException unreadable(CoreException cause) {
        return new InputException(null, "option", "a launch configuration cannot be read: " + cause.getMessage());
    }

    static Runnable follow(Runnable listener) {
        ILaunchManager manager = manager();
        Changes changes = new Changes(listener);
        manager.addLaunchConfigurationListener(changes);
        return () -> manager.removeLaunchConfigurationListener(changes);
    }

    private static ILaunchManager manager() {
        return DebugPlugin.getDefault().getLaunchManager();
    }

    private static ILaunchConfigurationType type() {
        return manager().getLaunchConfigurationType(TYPE);
    }

    @NonNullByDefault({})
    private record Changes(Runnable listener) implements ILaunchConfigurationListener {
        @Override
        public void launchConfigurationAdded(ILaunchConfiguration launch) {
            listener.run();
        }

        @Override
        public void launchConfigurationChanged(ILaunchConfiguration launch) {
            if (!launch.isWorkingCopy()) {
                listener.run();
            }
        }

        @Override
        public void launchConfigurationRemoved(ILaunchConfiguration launch) {
            listener.run();
        }
    }
}

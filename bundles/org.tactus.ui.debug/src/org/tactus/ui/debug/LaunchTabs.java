package org.tactus.ui.debug;

import java.util.Optional;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.debug.ui.AbstractLaunchConfigurationTab;
import org.eclipse.debug.ui.AbstractLaunchConfigurationTabGroup;
import org.eclipse.debug.ui.ILaunchConfigurationDialog;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.tactus.ui.editor.options.Launches;
import org.tactus.ui.editor.options.Setting;
import org.tactus.ui.editor.options.Settings;
import org.tactus.ui.editor.support.Icons;
import org.tactus.ui.verification.SettingsForm;
import org.tactus.ui.verification.VerifyHandler;

/** The one tab of a launch configuration: a program, and its options. */
@NonNullByDefault({})
public final class LaunchTabs extends AbstractLaunchConfigurationTabGroup {
    @Override
    public void createTabs(ILaunchConfigurationDialog dialog, String mode) {
        setTabs(new Tab());
    }

    private static final class Tab extends AbstractLaunchConfigurationTab {
        private static final Point LEAST_SIZE = new Point(1000, 730);

        private Text program;
        private SettingsForm form;

        @Override
        public void createControl(Composite parent) {
            Composite page = new Composite(parent, SWT.NONE);
            GridLayoutFactory.swtDefaults().numColumns(3).applyTo(page);
            new Label(page, SWT.NONE).setText("&Program:");
            program = new Text(page, SWT.BORDER);
            program.addListener(SWT.Modify, event -> updateLaunchConfigurationDialog());
            GridDataFactory.fillDefaults()
                    .align(SWT.FILL, SWT.CENTER)
                    .grab(true, false)
                    .hint(1, SWT.DEFAULT)
                    .applyTo(program);
            Button browse = createPushButton(page, "&Browse...", null);
            browse.addListener(
                    SWT.Selection,
                    event -> new FileDialog(getShell()).openDialog().ifPresent(program::setText));
            form = new SettingsForm(page, setting -> "as in Options", this::updateLaunchConfigurationDialog);
            GridDataFactory.fillDefaults().grab(true, false).span(3, 1).applyTo(form);
            setControl(page);
            // At its usual size, the dialog would cut fields off.
            getShell().setMinimumSize(LEAST_SIZE);
        }

        @Override
        public void setDefaults(ILaunchConfigurationWorkingCopy launch) {
            Launches.initialise(launch, VerifyHandler.subject(StructuredSelection.EMPTY));
        }

        @Override
        public void initializeFrom(ILaunchConfiguration launch) {
            program.setText(Launches.attribute(launch, Launches.PROGRAM));
            form.show(Settings.in(launch)::get);
        }

        @Override
        public void performApply(ILaunchConfigurationWorkingCopy launch) {
            launch.setAttribute(Launches.PROGRAM, program.getText().strip());
            for (Setting setting : Setting.values()) {
                launch.setAttribute(setting.key(), form.get(setting).isEmpty() ? null : form.get(setting));
            }
        }

        @Override
        public boolean isValid(ILaunchConfiguration launch) {
            setMessage("Verify, Debug and Simulate take these options for this program.");
            Optional<String> objection =
                    Launches.programAt(program.getText().strip()).isEmpty()
                            ? Optional.of("Choose a program in one of the open folders.")
                            : form.objection();
            setErrorMessage(objection.isPresent() ? objection.get() : null);
            return objection.isEmpty();
        }

        @Override
        public boolean canSave() {
            return form.objection().isEmpty();
        }

        @Override
        public String getName() {
            return "Options";
        }

        @Override
        public Image getImage() {
            return Icons.of(SettingsForm.class).image("verify");
        }
    }
}

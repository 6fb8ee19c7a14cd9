package org.tactus.ui.verification;

import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.preference.PreferencePage;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchPreferencePage;
import org.tactus.ui.editor.options.Setting;

/** The preference page for the options of all programs. */
@NonNullByDefault({})
public final class OptionsPage extends PreferencePage implements IWorkbenchPreferencePage {
    public static final String ID = "org.tactus.ui.verification.preferences";

    private Button onSave;
    private SettingsForm form;

    @Override
    public void init(IWorkbench workbench) {
        setPreferenceStore(Setting.store());
        setDescription("For all programs. Verify > Launch Configurations gives one program options of its own.");
    }

    @Override
    protected Control createContents(Composite parent) {
        Composite page = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().applyTo(page);
        onSave = new Button(page, SWT.CHECK);
        onSave.setText("&Verify again whenever a source is saved");
        onSave.setSelection(getPreferenceStore().getBoolean(Verifications.ON_SAVE));
        form = new SettingsForm(page, Setting::whenBlank, this::judge);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(form);
        form.show(setting -> getPreferenceStore().getString(setting.key()));
        return page;
    }

    private void judge() {
        Optional<String> objection = form.objection();
        setErrorMessage(objection.isPresent() ? objection.get() : null);
        setValid(objection.isEmpty());
    }

    @Override
    protected void performDefaults() {
        onSave.setSelection(false);
        form.show(setting -> "");
        super.performDefaults();
    }

    @Override
    public boolean performOk() {
        getPreferenceStore().setValue(Verifications.ON_SAVE, onSave.getSelection());
        Stream.of(Setting.values()).forEach(setting -> getPreferenceStore().setValue(setting.key(), form.get(setting)));
        return true;
    }
}

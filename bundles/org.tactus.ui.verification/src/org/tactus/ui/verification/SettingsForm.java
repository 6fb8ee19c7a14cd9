package org.tactus.ui.verification;

import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.tactus.model.InputException;
import org.tactus.ui.editor.options.Setting;
import org.tactus.ui.editor.support.Palette;
import org.tactus.verifier.Options;

/** A field for each option, in two columns. Below them stands the explanation of the one in focus. */
public final class SettingsForm extends Composite {
    private static final int FIELD_WIDTH = 170;

    private final Map<Setting, Control> fields = new EnumMap<>(Setting.class);

    /** @param whenBlank says what a blank field stands for */
    public SettingsForm(Composite parent, Function<Setting, String> whenBlank, Runnable onChange) {
        super(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(4).spacing(10, 6).applyTo(this);
        for (Setting setting : Setting.values()) {
            new Label(this, SWT.NONE).setText(setting.label() + ":");
            Control field = field(setting, whenBlank.apply(setting));
            field.addListener(SWT.Modify, event -> onChange.run());
            GridDataFactory.fillDefaults()
                    .align(SWT.FILL, SWT.CENTER)
                    .grab(true, false)
                    .hint(FIELD_WIDTH, SWT.DEFAULT)
                    .applyTo(field);
            field.setToolTipText(setting.help());
            fields.put(setting, field);
        }
        Label help = new Label(this, SWT.WRAP);
        help.setText("Choose a field to see here what it means.");
        help.setForeground(Palette.MUTED.color());
        GridDataFactory.fillDefaults()
                .span(4, 1)
                .indent(0, 8)
                .hint(1, 2 * help.computeSize(SWT.DEFAULT, SWT.DEFAULT).y)
                .applyTo(help);
        fields.forEach((setting, field) ->
                field.addListener(SWT.FocusIn, event -> help.setText(setting.label() + ": " + setting.help())));
    }

    private Control field(Setting setting, String blank) {
        if (setting.choices().isEmpty()) {
            Text text = new Text(this, SWT.BORDER);
            text.setMessage(blank);
            return text;
        }
        Combo combo = new Combo(this, SWT.READ_ONLY);
        combo.add(blank);
        setting.choices().stream().filter(choice -> !choice.equals(blank)).forEach(combo::add);
        return combo;
    }

    public void show(Function<Setting, String> values) {
        fields.forEach((setting, field) -> {
            if (field instanceof Combo combo) {
                combo.select(Math.max(0, combo.indexOf(values.apply(setting))));
            } else {
                ((Text) field).setText(values.apply(setting));
            }
        });
    }

    public String get(Setting setting) {
        if (fields.get(setting) instanceof Combo combo) {
            return combo.getSelectionIndex() > 0 ? combo.getText() : "";
        }
        return fields.get(setting) instanceof Text text ? text.getText().strip() : "";
    }

    /** What the verifier itself says of the first value that it refuses. */
    public Optional<String> objection() {
        for (Setting setting : fields.keySet()) {
            try {
                setting.applyTo(Options.DEFAULT, get(setting));
            } catch (InputException e) {
                return Optional.of(
                        setting.label() + ": " + e.diagnostics().get(0).message());
            }
        }
        return Optional.empty();
    }
}

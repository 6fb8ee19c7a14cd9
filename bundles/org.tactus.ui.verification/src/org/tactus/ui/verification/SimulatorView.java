package org.tactus.ui.verification;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.part.ViewPart;
import org.tactus.ui.editor.support.Palette;
import org.tactus.ui.trace.ProgressRow;
import org.tactus.ui.trace.Prose;
import org.tactus.verifier.Monitor;
import org.tactus.verifier.Simulation;

/** Sets inputs and takes steps, with the requirements watched below. The other views show the run. */
@NonNullByDefault({})
public final class SimulatorView extends ViewPart {
    public static final String ID = "org.tactus.ui.verification.simulator";
    private static final int MOST_STEPS = 100_000;
    private static final int NUMBER_WIDTH = 52;

    private final Simulations simulations = Simulations.get();
    private final Map<Button, Predicate<Bench>> buttons = new LinkedHashMap<>();
    private Composite root;
    private StyledText summary;
    private Composite controls;
    private Text count;
    private Text seed;
    private ProgressRow progress;
    private SashForm sash;
    private InputList inputs;
    private StyledText watched;

    @Override
    public void createPartControl(Composite parent) {
        root = new Composite(parent, SWT.NONE);
        root.setBackground(Palette.PAPER.color());
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(root);
        summary = Prose.createText(root, SWT.NONE);
        summary.setCaret(null);
        GridDataFactory.fillDefaults().grab(true, false).hint(1, SWT.DEFAULT).applyTo(summary);
        createControls();
        progress = new ProgressRow(root, SWT.INDETERMINATE, simulations::cancel);
        sash = new SashForm(root, SWT.VERTICAL | SWT.SMOOTH);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(sash);
        inputs = new InputList(
                sash, (name, value) -> simulations.change((simulation, monitor) -> simulation.set(name, value)));
        watched = Prose.createText(sash, SWT.V_SCROLL);
        sash.setWeights(58, 42);
        simulations.follow(root, this::update);
    }

    private void createControls() {
        controls = new Composite(root, SWT.NONE);
        GridLayoutFactory.fillDefaults()
                .numColumns(3)
                .equalWidth(true)
                .margins(4, 4)
                .spacing(4, 4)
                .applyTo(controls);
        GridDataFactory.fillDefaults().applyTo(controls);
        Predicate<Bench> goesOn = bench -> !bench.ended();
        button(
                "Ste&p",
                "Take one step with these inputs",
                goesOn,
                () -> (simulation, monitor) -> simulation.run(1, monitor));
        button("&Run", "Take so many steps with these inputs", goesOn, () -> {
            int steps = steps();
            return (simulation, monitor) -> simulation.run(steps, monitor);
        });
        count = number("100", "Steps to run");
        button(
                "&Back",
                "Take back the last step",
                bench -> bench.steps() > 0,
                () -> (simulation, monitor) -> simulation.rewind(Math.max(0, simulation.steps() - 1)));
        button("R&andom", "Take as many steps on random inputs", goesOn, () -> {
            int steps = steps();
            int start = valueOf(seed);
            return (simulation, monitor) -> simulation.runRandomly(steps, start + simulation.steps(), monitor);
        });
        seed = number("", "Seed");
        button(
                "Re&start",
                "Go back to the cold start",
                bench -> bench.steps() > 0,
                () -> (simulation, monitor) -> simulation.rewind(0));
        Button recorded = button(
                "&Go On as Recorded",
                "Take the further steps of the run that was forked, taken back or loaded",
                goesOn.and(bench -> bench.recordedSteps() > 0),
                () -> Simulation::runRecorded);
        ((GridData) recorded.getLayoutData()).horizontalSpan = 2;
    }

    /** The supplier reads the widgets, and what it gives runs in the background. */
    private Button button(
            String text, String help, Predicate<Bench> enabled, Supplier<BiConsumer<Simulation, Monitor>> action) {
        Button button = new Button(controls, SWT.PUSH);
        button.setText(text);
        button.setToolTipText(help);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(button);
        button.addListener(SWT.Selection, event -> simulations.change(action.get()));
        buttons.put(button, enabled);
        return button;
    }

    private Text number(String value, String meaning) {
        Text text = new Text(controls, SWT.BORDER);
        text.setText(value);
        text.setMessage(meaning);
        text.setToolTipText(meaning);
        text.setTextLimit(9);
        text.addListener(SWT.Verify, event -> event.doit = event.text.matches("\\d*"));
        GridDataFactory.fillDefaults().hint(NUMBER_WIDTH, SWT.DEFAULT).applyTo(text);
        return text;
    }

    private int steps() {
        return Math.min(MOST_STEPS, Math.max(1, valueOf(count)));
    }

    private static int valueOf(Text digits) {
        return Integer.parseInt("0" + digits.getText());
    }

    private void update() {
        Optional<Bench> bench = simulations.bench();
        SimulationWording.summary(bench, simulations.problems()).showIn(summary);
        bench.ifPresent(current -> {
            inputs.show(current.inputs());
            SimulationWording.watched(current, getSite().getPage()).showIn(watched);
            buttons.forEach((button, enabled) -> {
                button.setEnabled(enabled.test(current));
                Palette.showEnablement(button);
            });
        });
        controls.setVisible(bench.isPresent());
        sash.setVisible(bench.isPresent());
        progress.showIfItLasts(simulations.isBusy());
    }

    @Override
    public void setFocus() {
        if (!inputs.setFocus()) {
            summary.setFocus();
        }
    }
}

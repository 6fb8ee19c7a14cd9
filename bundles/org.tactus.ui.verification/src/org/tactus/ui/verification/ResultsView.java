package org.tactus.ui.verification;

import java.util.List;
import java.util.Optional;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.part.ViewPart;
import org.tactus.model.Span;
import org.tactus.model.result.Result;
import org.tactus.ui.editor.support.Palette;
import org.tactus.ui.trace.ProgressRow;
import org.tactus.ui.trace.Prose;

/** The verdict of each requirement, with a summary above and the details of the chosen one below. */
@NonNullByDefault({})
public final class ResultsView extends ViewPart {
    public static final String ID = "org.tactus.ui.verification.results";

    private final Verifications verifications = Verifications.get();
    private Composite root;
    private StyledText summary;
    private ProgressRow progress;
    private SashForm sash;
    private ResultList list;
    private StyledText details;

    @Override
    public void createPartControl(Composite parent) {
        root = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(root);
        // Above the summary, whose changing length would move Cancel from under the mouse.
        progress = new ProgressRow(root, SWT.SMOOTH, verifications::cancel);
        summary = Prose.createText(root, SWT.NONE);
        summary.setCaret(null);
        GridDataFactory.fillDefaults().grab(true, false).hint(1, SWT.DEFAULT).applyTo(summary);

        sash = new SashForm(root, SWT.VERTICAL | SWT.SMOOTH);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(sash);
        list = new ResultList(sash, verifications::choose, this::reveal);
        details = Prose.createText(sash, SWT.V_SCROLL);
        sash.setWeights(38, 62);
        verifications.follow(root, this::update);
    }

    private void update() {
        Optional<Attempt> attempt = verifications.attempt();
        attempt.map(current -> Wording.summary(verifications, current))
                .orElseGet(ResultsView::advice)
                .showIn(summary);
        attempt.map(current -> Wording.details(verifications, current, getSite().getPage()))
                .orElseGet(Prose::new)
                .showIn(details);

        Optional<Outcome> outcome = attempt.map(Attempt::outcome);
        List<Result> results = outcome.map(Outcome::results).orElse(List.of());
        list.show(results, verifications.chosen(), verifications.isStale());
        if (outcome.isPresent() && outcome.get() instanceof Outcome.Running running) {
            progress.advance(running.done(), running.count());
        }
        progress.show(verifications.isRunning());
        sash.setMaximizedControl(results.isEmpty() ? details : null);
        root.layout(true);
    }

    private static Prose advice() {
        return new Prose()
                .colored("Open a program and press ", Palette.MUTED)
                .strong("Verify", Palette.INK)
                .colored(" (Ctrl+F11). The verdict of each requirement appears here.", Palette.MUTED);
    }

    private void reveal(Result result) {
        Span span = result.getSource();
        if (span != null) {
            verifications
                    .attempt()
                    .ifPresent(attempt -> attempt.reveal(getSite().getPage(), span));
        }
    }

    @Override
    public void setFocus() {
        // With the focus, the list would choose its first row, and a click on Cancel would then hide the most urgent
        // result.
        if (verifications.isRunning() || !list.setFocus()) {
            details.setFocus();
        }
    }
}

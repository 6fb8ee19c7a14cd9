package org.tactus.ui.product;

import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.core.commands.ParameterizedCommand;
import org.eclipse.core.runtime.SafeRunner;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.commands.ICommandService;
import org.eclipse.ui.handlers.IHandlerService;
import org.eclipse.ui.part.ViewPart;
import org.tactus.model.result.Result;
import org.tactus.model.result.Verdict;
import org.tactus.ui.editor.support.Palette;
import org.tactus.ui.trace.Prose;
import org.tactus.ui.trace.WhyView;
import org.tactus.ui.verification.Outcome;
import org.tactus.ui.verification.Verifications;

/** Leads through the first verification, one step at a time. Each step is taken by its link, or by hand. */
@NonNullByDefault({})
public final class WelcomeView extends ViewPart {
    public static final String ID = "org.tactus.ui.product.welcome";

    private static final String EXAMPLE = "conveyor.il";

    private enum Step {
        VERIFY("Verify"),
        STEP("Step through the fault"),
        ASK("Ask why"),
        MEND("Mend it"),
        GO_ON("Go on with your own");

        private final String title;

        Step(String title) {
            this.title = title;
        }
    }

    private StyledText text;
    private Step step = Step.VERIFY;

    @Override
    public void createPartControl(Composite parent) {
        text = Prose.createText(parent, SWT.V_SCROLL);
        show(step);
        Verifications.get().follow(text, this::notice);
    }

    private void notice() {
        Verifications.get()
                .attempt()
                .filter(attempt -> attempt.file().getName().startsWith("conveyor.")
                        && attempt.outcome() instanceof Outcome.Finished)
                .map(attempt -> attempt.outcome().results().stream()
                        .map(Result::getVerdict)
                        .collect(Collectors.toSet()))
                .ifPresent(verdicts -> {
                    if (verdicts.equals(Set.of(Verdict.HOLDS))) {
                        show(Step.GO_ON);
                    } else if (step == Step.VERIFY && verdicts.contains(Verdict.VIOLATED)) {
                        show(Step.STEP);
                    }
                });
    }

    private void show(Step next) {
        step = next;
        Prose prose = new Prose()
                .strong(step.title, Palette.INK)
                .colored("  %d of %d".formatted(step.ordinal() + 1, Step.values().length), Palette.MUTED)
                .line();
        tell(prose);
        prose.line();
        if (step != Step.VERIFY) {
            prose.link("Back", () -> show(Step.values()[step.ordinal() - 1])).plain("    ");
        }
        if (step != Step.GO_ON) {
            prose.link("Next", () -> show(Step.values()[step.ordinal() + 1])).plain("    ");
        }
        prose.link("Close", () -> getSite().getPage().hideView(this)).showIn(text);
    }

    private void tell(Prose prose) {
        switch (step) {
            case VERIFY ->
                prose.plain("Tactus proves a program right, or shows why it is wrong. ")
                        .link(EXAMPLE, this::openExample)
                        .plain(" has five requirements and one fault. Open it and press ")
                        .link("Verify", command("org.tactus.ui.verification.verify"))
                        .plain(" (Ctrl+F11).");
            case STEP ->
                prose.plain("In cycle 4 the belt runs with the alarm on. The source has stopped at that write. Go ")
                        .link("a cycle back", command("org.tactus.ui.trace.previousStep"))
                        .plain(" (Shift+F9) and ")
                        .link("on to the fault", command("org.tactus.ui.trace.toViolation"))
                        .plain(" (F8). Every view follows.");
            case ASK ->
                prose.link("Why", () -> SafeRunner.run(() -> getSite().getPage().showView(WhyView.ID)))
                        .plain(
                                " traces the fault back to the inputs: a part is still on the belt when the emergency stop is released."
                                        + " Double-click a value in the table to ask about that.");
            case MEND ->
                prose.plain("Above the marked line, change ")
                        .code("ANDN e_stop")
                        .plain(" to ")
                        .code("ANDN alarm")
                        .plain(", and ")
                        .link("verify again", command("org.tactus.ui.verification.verify"))
                        .plain(". There is no need to save first.");
            default ->
                prose.plain("What holds is proved for all runs of any length. Now ")
                        .link("open a folder", command("org.tactus.ui.product.openFolder"))
                        .plain(" with your programs, ")
                        .link("start a project", command("org.tactus.ui.product.new(kind=project)"))
                        .plain(", or read ")
                        .link("the manual", command("org.tactus.ui.product.manual"))
                        .plain(" (F1).");
        }
    }

    private void openExample() {
        Examples.folder().ifPresent(examples -> Opening.start(getSite().getPage(), examples.resolve(EXAMPLE)));
    }

    /** A command that is off, such as a step without a run, does nothing. */
    private Runnable command(String text) {
        return () -> SafeRunner.run(() -> {
            ParameterizedCommand command =
                    getSite().getService(ICommandService.class).deserialize(text);
            if (command.getCommand().isEnabled()) {
                getSite().getService(IHandlerService.class).executeCommand(command, null);
            }
        });
    }

    @Override
    public void setFocus() {
        text.setFocus();
    }
}

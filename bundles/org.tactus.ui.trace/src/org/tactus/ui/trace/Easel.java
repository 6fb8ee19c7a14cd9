package org.tactus.ui.trace;

import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.action.Separator;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.menus.CommandContributionItem;
import org.eclipse.ui.menus.CommandContributionItemParameter;
import org.tactus.graph.Question;
import org.tactus.graph.Spot;
import org.tactus.graph.paint.Painting;

/** A canvas whose picture can be saved. */
public abstract class Easel extends Canvas {
    private static final int MOST_QUESTIONS = 20;

    private final Typeface typeface;
    private Optional<Spot> pointer = Optional.empty();

    Easel(Composite parent, int style) {
        super(parent, style | SWT.DOUBLE_BUFFERED);
        typeface = Typeface.of(this);
        MenuManager menu = new MenuManager();
        menu.setRemoveAllWhenShown(true);
        menu.addMenuListener(this::fill);
        setMenu(menu.createContextMenu(this));
        addListener(
                SWT.MenuDetect,
                event -> pointer = Optional.of(toControl(event.x, event.y))
                        .filter(point -> event.detail != SWT.MENU_KEYBOARD)
                        .map(point -> new Spot(point.x, point.y)));
    }

    /** All of the picture, with what the window has no room for. */
    public abstract Optional<Painting> painting();

    /** The step that is marked as the current one. */
    public abstract int step();

    /** The step at this spot of the window. */
    abstract Optional<Integer> stepAt(Spot spot);

    Typeface typeface() {
        return typeface;
    }

    /** In the background. The file's ending chooses between PNG and SVG. */
    public Job save(Path file) {
        return PictureFile.save(painting().orElseThrow(), typeface, file);
    }

    /** Asks about the step under the mouse, or from the keyboard about the current one. */
    private void fill(IMenuManager menu) {
        IWorkbenchPage page = PlatformUI.getWorkbench().getWorkbenchWindows()[0].getActivePage();
        int step = pointer.flatMap(this::stepAt).orElse(step());
        Playback.get().scene().ifPresent(scene -> {
            for (Question question : Question.about(scene.run(), scene.lanes(), step).stream()
                    .limit(MOST_QUESTIONS)
                    .toList()) {
                // An action takes what follows its last tab, or else its last @, for a key.
                String text = LegacyActionTools.escapeMnemonics(question.text()) + "\t";
                menu.add(ViewTools.action(text, "why", () -> WhyView.explain(page, question.signal(), step)));
            }
        });
        menu.add(new Separator());
        menu.add(new CommandContributionItem(
                new CommandContributionItemParameter(page.getWorkbenchWindow(), null, PictureFile.COMMAND, SWT.PUSH)));
    }
}

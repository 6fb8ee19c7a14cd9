package org.tactus.ui.tests;

import static org.tactus.ui.tests.Workbench.await;
import static org.tactus.ui.tests.Workbench.awaitEqual;
import static org.tactus.ui.tests.Workbench.widgets;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;

/** Drives windows that open over the workbench. A modal one keeps its caller until it closes. */
final class Dialogs {
    private static final int POLL_MILLIS = 50;

    private Dialogs() {}

    /** Uses the window that opens, and closes it unless that use has. */
    static void use(Runnable opening, Consumer<Shell> use) {
        CompletableFuture<Shell> used = new CompletableFuture<>();
        poll(List.of(Display.getCurrent().getShells()), use, used);
        try {
            opening.run();
            await("a window", used::isDone);
        } finally {
            used.cancel(false);
        }
        used.join();
    }

    private static void poll(List<Shell> known, Consumer<Shell> use, CompletableFuture<Shell> used) {
        Display.getCurrent().timerExec(POLL_MILLIS, () -> {
            Optional<Shell> opened = Stream.of(Display.getCurrent().getShells())
                    .filter(shell -> !known.contains(shell)
                            && shell.isVisible()
                            && !shell.getText().isEmpty())
                    .findFirst();
            if (opened.isPresent()) {
                used.completeAsync(() -> useAndClose(opened.get(), use), Runnable::run);
            } else if (!used.isDone()) {
                poll(known, use, used);
            }
        });
    }

    private static Shell useAndClose(Shell shell, Consumer<Shell> use) {
        try {
            use.accept(shell);
        } finally {
            if (!shell.isDisposed()) {
                shell.close();
            }
        }
        return shell;
    }

    /** The control after this label. */
    static <T extends Control> T field(Shell shell, String label, Class<T> type) {
        Label found = widgets(shell, Label.class).stream()
                .filter(each -> each.getText().replace("&", "").equals(label))
                .findFirst()
                .orElseThrow();
        List<Control> siblings = List.of(found.getParent().getChildren());
        return type.cast(siblings.get(siblings.indexOf(found) + 1));
    }

    static void awaitSays(Shell shell, String words) {
        awaitEqual(words, () -> {
            String text = widgets(shell, Text.class).stream().map(Text::getText).collect(Collectors.joining("\n"));
            return text.contains(words) ? words : text;
        });
    }
}

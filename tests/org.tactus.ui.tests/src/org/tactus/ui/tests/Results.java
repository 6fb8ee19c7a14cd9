package org.tactus.ui.tests;

import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.tactus.ui.tests.Workbench.await;
import static org.tactus.ui.tests.Workbench.press;
import static org.tactus.ui.tests.Workbench.select;
import static org.tactus.ui.tests.Workbench.widgets;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Table;
import org.tactus.ui.verification.ResultsView;
import org.tactus.ui.verification.Verifications;

/** What the Results view shows. */
final class Results {
    private Results() {}

    /** Presses Verify and waits for the end. */
    static void verify() {
        press("M1+F11");
        awaitEnd();
    }

    static void awaitEnd() {
        await("the verdicts", () -> !Verifications.get().isRunning());
    }

    /** Such as "holds interlock". */
    static List<String> rows() {
        return Stream.of(table().getItems())
                .map(row -> row.getText(0) + " " + row.getText(1))
                .toList();
    }

    static void choose(String row) {
        select(table(), rows().indexOf(row));
    }

    /** The summary and the details. */
    static String text() {
        return texts().stream().map(StyledText::getText).collect(Collectors.joining("\n"));
    }

    static void assertSays(String words) {
        assertTrue(text().contains(words), () -> "'" + words + "' is not in:\n" + text());
    }

    static void follow(String link) {
        follow(texts(), link);
    }

    /** As Enter on the link does, in the last of these texts that has it. */
    static void follow(List<StyledText> texts, String link) {
        StyledText text = texts.stream()
                .filter(each -> each.getText().contains(link))
                .reduce((first, last) -> last)
                .orElseThrow();
        text.setCaretOffset(text.getText().lastIndexOf(link));
        Event enter = new Event();
        enter.character = SWT.CR;
        text.notifyListeners(SWT.KeyDown, enter);
    }

    static Table table() {
        return widgets(ResultsView.ID, Table.class).get(0);
    }

    private static List<StyledText> texts() {
        return widgets(ResultsView.ID, StyledText.class);
    }
}

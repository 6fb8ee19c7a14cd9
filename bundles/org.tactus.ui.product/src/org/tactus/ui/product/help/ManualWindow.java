package org.tactus.ui.product.help;

import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.PaintObjectEvent;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.handlers.HandlerUtil;
import org.tactus.ui.product.help.Manual.Page;
import org.tactus.ui.trace.Prose;

/** The manual in a window of its own, so that it can be read beside the work. */
@NonNullByDefault({})
public final class ManualWindow extends Window {
    public static final String TITLE = "Tactus Manual";

    private static final int LIST_WIDTH = 200;

    private final List<Page> pages = Manual.pages();
    private Page page = pages.get(0);
    private Map<String, Integer> anchors = Map.of();
    private Text search;
    private Table list;
    private StyledText text;
    private int width;

    private ManualWindow(Shell parent) {
        super(parent);
        setShellStyle(SWT.SHELL_TRIM);
    }

    /** Opens the window, or brings it to the front. */
    public static final class Open extends AbstractHandler {
        private Optional<ManualWindow> window = Optional.empty();

        @Override
        public Object execute(ExecutionEvent event) throws ExecutionException {
            Shell parent = HandlerUtil.getActiveWorkbenchWindowChecked(event).getShell();
            window = window.filter(open -> open.getShell() != null).or(() -> Optional.of(new ManualWindow(parent)));
            window.orElseThrow().open();
            return null;
        }
    }

    @Override
    protected Point getInitialSize() {
        return new Point(1040, 760);
    }

    @Override
    protected Control createContents(Composite shell) {
        getShell().setText(TITLE);
        GridLayoutFactory.fillDefaults().numColumns(2).spacing(1, 1).applyTo(shell);
        search = new Text(shell, SWT.SEARCH | SWT.ICON_CANCEL);
        search.setMessage("Find (Enter: next)");
        search.addListener(SWT.Modify, event -> listPages());
        search.addListener(SWT.DefaultSelection, event -> findNext());
        GridDataFactory.fillDefaults().applyTo(search);

        text = Prose.createText(shell, SWT.V_SCROLL);
        text.setMargins(24, 12, 24, 12);
        text.addPaintObjectListener(ManualWindow::paintPicture);
        text.addListener(SWT.Resize, event -> {
            if (text.getSize().x != width) {
                width = text.getSize().x;
                int top = text.getTopIndex();
                show(page);
                scrollTo(top);
            }
        });
        GridDataFactory.fillDefaults().grab(true, true).span(1, 2).applyTo(text);

        list = new Table(shell, SWT.SINGLE);
        list.addListener(SWT.Selection, event -> {
            show((Page) event.item.getData());
            findNext();
        });
        GridDataFactory.fillDefaults()
                .grab(false, true)
                .hint(LIST_WIDTH, SWT.DEFAULT)
                .applyTo(list);
        shell.setTabList(new Control[] {search, list, text});
        listPages();
        return shell;
    }

    private void listPages() {
        List<Page> found = pages.stream()
                .filter(each -> each.mentions(search.getText().strip()))
                .toList();
        list.removeAll();
        for (Page each : found) {
            TableItem row = new TableItem(list, SWT.NONE);
            row.setText(each.title());
            row.setData(each);
        }
        show(found.isEmpty() || found.contains(page) ? page : found.get(0));
        findNext();
    }

    /** Goes round the page. */
    private void findNext() {
        String words = search.getText().strip();
        Matcher matcher =
                Pattern.compile(Pattern.quote(words), Pattern.CASE_INSENSITIVE).matcher(text.getText());
        if (!words.isEmpty() && (matcher.find(text.getSelection().y) || matcher.find(0))) {
            text.setSelection(matcher.start(), matcher.end());
        }
    }

    private void show(Page next) {
        page = next;
        anchors = new Typesetter(text, page.path(), this::linkTo).set(page.document());
        list.setSelection(
                Stream.of(list.getItems()).filter(row -> row.getData() == page).toArray(TableItem[]::new));
    }

    private Optional<Runnable> linkTo(URI target) {
        return pages.stream()
                .filter(each -> each.path().getPath().equals(target.getPath()))
                .findFirst()
                .map(found -> () -> {
                    show(found);
                    int line = anchors.getOrDefault(Objects.toString(target.getFragment(), ""), 0);
                    text.setCaretOffset(text.getOffsetAtLine(line));
                    scrollTo(line);
                });
    }

    private void scrollTo(int line) {
        text.setTopIndex(line);
        text.setTopPixel(text.getTopPixel() - text.getTopMargin());
    }

    private static void paintPicture(PaintObjectEvent event) {
        if (event.style.data instanceof Image image) {
            Rectangle size = image.getBounds();
            int height = event.style.metrics.ascent;
            event.gc.setInterpolation(SWT.HIGH);
            event.gc.drawImage(
                    image,
                    0,
                    0,
                    size.width,
                    size.height,
                    event.x,
                    event.y + event.ascent - height,
                    event.style.metrics.width,
                    height);
        }
    }
}

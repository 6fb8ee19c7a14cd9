package org.tactus.ui.product.help;

import java.net.URI;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.ext.gfm.tables.TableHead;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.Code;
import org.commonmark.node.CustomBlock;
import org.commonmark.node.Emphasis;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.ListItem;
import org.commonmark.node.Node;
import org.commonmark.node.OrderedList;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.node.Text;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.resource.FontDescriptor;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.resource.ResourceManager;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.GlyphMetrics;
import org.eclipse.swt.graphics.Rectangle;
import org.tactus.ui.editor.support.Palette;

/** Sets a page of Markdown in one text widget. A browser is not on every machine that runs the IDE. */
@NonNullByDefault({})
final class Typesetter extends AbstractVisitor {
    private static final int INDENT = 24;
    private static final int MOST_PICTURE_HEIGHT = 500;

    private final StyledText widget;
    private final URI page;
    private final Function<URI, Optional<Runnable>> links;
    private final ResourceManager resources;
    private final int width;
    private final StringBuilder text = new StringBuilder();
    private final List<StyleRange> styles = new ArrayList<>();
    private final List<Runnable> lineFormats = new ArrayList<>();
    private final Map<String, Integer> anchors = new HashMap<>();
    private int line;
    private int face = SWT.NORMAL;
    private int enlargement;
    private Optional<Runnable> link = Optional.empty();

    /** @param links gives what following a link does, if it leads anywhere */
    Typesetter(StyledText widget, URI page, Function<URI, Optional<Runnable>> links) {
        this.widget = widget;
        this.page = page;
        this.links = links;
        resources = JFaceResources.managerFor(widget);
        width = widget.getClientArea().width - widget.getLeftMargin() - widget.getRightMargin();
    }

    /** Returns the line of each heading, by its anchor. */
    Map<String, Integer> set(Node document) {
        document.accept(this);
        widget.setText(text.toString());
        widget.setStyleRanges(styles.toArray(StyleRange[]::new));
        lineFormats.forEach(Runnable::run);
        return anchors;
    }

    @Override
    public void visit(Heading heading) {
        anchors.put(Manual.anchorOf(heading), line);
        enlargement = Math.max(0, 9 - 3 * heading.getLevel());
        inFace(SWT.BOLD, heading);
        enlargement = 0;
        endLine(0, heading.getLevel() == 1 ? 0 : INDENT);
    }

    @Override
    public void visit(Paragraph paragraph) {
        if (paragraph.getParent() instanceof ListItem item) {
            long number = Stream.iterate((Node) item, Objects::nonNull, Node::getPrevious)
                    .count();
            append(item.getParent() instanceof OrderedList ? number + ".\t" : "•\t", false);
            visitChildren(paragraph);
            tabulate(new int[] {INDENT});
            endLine(0, INDENT / 4);
        } else {
            visitChildren(paragraph);
            endLine(0, INDENT / 2);
        }
    }

    @Override
    public void visit(FencedCodeBlock block) {
        int above = INDENT / 2;
        for (String code : block.getLiteral().lines().toList()) {
            append(code, true);
            endLine(INDENT, above);
            above = 0;
        }
    }

    /** Only the last column wraps. If that leaves it no room, each cell takes a line under the name of its column. */
    @Override
    public void visit(CustomBlock block) {
        List<List<Node>> rows = children((TableBlock) block).stream()
                .flatMap(part -> children(part).stream())
                .map(Typesetter::children)
                .toList();
        int[] stops = new int[rows.get(0).size()];
        Arrays.setAll(
                stops,
                column -> (column == 0 ? 0 : stops[column - 1])
                        + INDENT
                        + rows.stream()
                                .mapToInt(row -> widthOf(row.get(column)))
                                .max()
                                .orElse(0));
        boolean fits = stops[stops.length - 1] <= width || stops[stops.length - 2] < 0.6 * width;
        for (List<Node> row : rows) {
            if (fits) {
                setRow(row, row == rows.get(0), Arrays.copyOf(stops, stops.length - 1));
            } else if (row != rows.get(0)) {
                setRecord(row, rows.get(0));
            }
        }
    }

    private void setRow(List<Node> row, boolean isHeader, int[] stops) {
        for (Node cell : row) {
            append(cell == row.get(0) ? "" : "\t", false);
            inFace(isHeader ? SWT.BOLD : SWT.NORMAL, cell);
        }
        tabulate(stops);
        endLine(0, isHeader ? INDENT / 2 : INDENT / 4);
    }

    private void setRecord(List<Node> row, List<Node> header) {
        for (int column = 0; column < row.size(); column++) {
            // As text, a cell ends with the bar that separates it from the next.
            String heading = Manual.textOf(header.get(column)).replaceFirst("\\s*\\|$", "");
            append(column == 0 ? "" : heading + ": ", false).foreground = Palette.MUTED.color();
            visitChildren(row.get(column));
            endLine(column == 0 ? 0 : INDENT, column == 0 ? INDENT / 3 : 0);
        }
    }

    @Override
    public void visit(Text words) {
        append(words.getLiteral(), false);
    }

    @Override
    public void visit(SoftLineBreak lineBreak) {
        append(" ", false);
    }

    @Override
    public void visit(Code code) {
        append(code.getLiteral(), true);
    }

    @Override
    public void visit(Emphasis emphasis) {
        inFace(SWT.ITALIC, emphasis);
    }

    @Override
    public void visit(StrongEmphasis emphasis) {
        inFace(SWT.BOLD, emphasis);
    }

    @Override
    public void visit(Link node) {
        String target = node.getDestination();
        link = links.apply(target.startsWith("#") ? URI.create(page + target) : page.resolve(target));
        visitChildren(node);
        link = Optional.empty();
    }

    /** The widget's owner paints it, over the room that this keeps. */
    @Override
    public void visit(Image picture) {
        Manual.find(page.resolve(picture.getDestination())).ifPresent(url -> {
            var image = resources.create(ImageDescriptor.createFromURL(url));
            Rectangle size = image.getBounds();
            double scale =
                    Math.min(1, Math.min((double) MOST_PICTURE_HEIGHT / size.height, (width - 2.0) / size.width));
            StyleRange room = append("\uFFFC", false);
            room.metrics =
                    new GlyphMetrics((int) Math.max(1, scale * size.height), 0, (int) Math.max(1, scale * size.width));
            room.data = image;
        });
    }

    private void inFace(int added, Node node) {
        int outer = face;
        face |= added;
        visitChildren(node);
        face = outer;
    }

    private StyleRange append(String words, boolean isCode) {
        StyleRange style = new StyleRange(
                text.length(), words.length(), (link.isPresent() ? Palette.ACCENT : Palette.INK).color(), null);
        style.font = font(isCode, face);
        style.underline = link.isPresent();
        style.underlineStyle = SWT.UNDERLINE_LINK;
        style.data = link.orElse(null);
        text.append(words);
        if (!words.isEmpty()) {
            styles.add(style);
        }
        return style;
    }

    private Font font(boolean isCode, int style) {
        FontDescriptor base =
                isCode ? JFaceResources.getTextFontDescriptor() : JFaceResources.getDefaultFontDescriptor();
        return resources.create(base.setStyle(style).increaseHeight(enlargement));
    }

    private void tabulate(int[] stops) {
        int current = line;
        lineFormats.add(() -> {
            widget.setLineTabStops(current, 1, stops);
            widget.setLineWrapIndent(current, 1, stops[stops.length - 1]);
        });
    }

    private void endLine(int indent, int above) {
        int current = line++;
        text.append('\n');
        lineFormats.add(() -> {
            widget.setLineVerticalIndent(current, above);
            if (indent > 0) {
                widget.setLineIndent(current, 1, indent);
                widget.setLineWrapIndent(current, 1, indent);
            }
        });
    }

    private int widthOf(Node node) {
        if (node instanceof Text || node instanceof Code) {
            GC gc = new GC(widget);
            gc.setFont(font(
                    node instanceof Code,
                    node.getParent().getParent().getParent() instanceof TableHead ? SWT.BOLD : SWT.NORMAL));
            int extent = gc.stringExtent(node instanceof Code code ? code.getLiteral() : ((Text) node).getLiteral()).x;
            gc.dispose();
            return extent;
        }
        return children(node).stream().mapToInt(this::widthOf).sum();
    }

    private static List<Node> children(Node parent) {
        return Stream.iterate(parent.getFirstChild(), Objects::nonNull, Node::getNext)
                .toList();
    }
}

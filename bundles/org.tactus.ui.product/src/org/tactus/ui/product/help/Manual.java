package org.tactus.ui.product.help;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.Heading;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.text.TextContentRenderer;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.osgi.framework.FrameworkUtil;

/** The pages that ship with the product. */
public final class Manual {
    private static final List<Extension> TABLES = List.of(TablesExtension.create());

    /** A page, by its path from the root of the manual. */
    public record Page(URI path, Node document) {
        public String title() {
            return textOf(document.getFirstChild());
        }

        boolean mentions(String words) {
            return textOf(document).toLowerCase(Locale.ROOT).contains(words.toLowerCase(Locale.ROOT));
        }

        /** What links may call its headings. */
        public List<String> anchors() {
            return Stream.iterate(document.getFirstChild(), Objects::nonNull, Node::getNext)
                    .filter(Heading.class::isInstance)
                    .map(Manual::anchorOf)
                    .toList();
        }

        /** Where its links lead, with their fragments. */
        public List<URI> links() {
            List<URI> links = new ArrayList<>();
            document.accept(new AbstractVisitor() {
                @Override
                @NonNullByDefault({})
                public void visit(Link link) {
                    links.add(path.resolve(link.getDestination()));
                }
            });
            return links;
        }
    }

    private Manual() {}

    /** In the order in which the README lists them. */
    public static List<Page> pages() {
        return read(URI.create("README.md")).links().stream()
                .filter(link -> link.getFragment() == null
                        && link.getPath().endsWith(".md")
                        && find(link).isPresent())
                .distinct()
                .map(Manual::read)
                .toList();
    }

    static Optional<URL> find(URI path) {
        return Optional.ofNullable(FrameworkUtil.getBundle(Manual.class).getEntry("manual/" + path.getPath()));
    }

    private static Page read(URI path) {
        try (InputStream stream = find(path).orElseThrow().openStream()) {
            String markdown = new String(stream.readAllBytes(), StandardCharsets.UTF_8);
            return new Page(path, Parser.builder().extensions(TABLES).build().parse(markdown));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static String textOf(Node node) {
        return TextContentRenderer.builder()
                .extensions(TABLES)
                .build()
                .render(node)
                .strip();
    }

    /** What a link calls a heading. */
    static String anchorOf(Node heading) {
        return textOf(heading)
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^\\p{L}\\d _-]", "")
                .replace(' ', '-');
    }
}

package org.tactus.iec.exchange;

import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParser;
import javax.xml.parsers.SAXParserFactory;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.tactus.iec.tree.Code;
import org.tactus.model.SourceFile;
import org.tactus.model.Span;
import org.xml.sax.Attributes;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/** Reads an XML file with the JDK's parser. A document type is refused, so no entity can name another file or expand. */
@NonNullByDefault({})
final class TagReader extends DefaultHandler {
    private static final int DEEPEST = 200;
    private static final Set<String> LINES = Set.of("p", "br", "div");

    private final SourceFile file;
    private final Cursor cursor;
    private final Deque<Tag> open = new ArrayDeque<>();
    private final Tag document;
    private boolean justOpened;

    private TagReader(SourceFile file) {
        this.file = file;
        cursor = new Cursor(file.text());
        document = new Tag("", file.span(0, 0), Map.of(), new ArrayList<>(), new ArrayList<>());
        open.push(document);
    }

    /** @throws InputException if it is not well-formed */
    static Tag rootOf(SourceFile file) {
        TagReader reader = new TagReader(file);
        try {
            SAXParserFactory factory = SAXParserFactory.newDefaultInstance();
            factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
            SAXParser parser = factory.newSAXParser();
            parser.setProperty("http://apache.org/xml/properties/locale", Locale.ROOT);
            parser.parse(new InputSource(new StringReader(file.text())), reader);
        } catch (SAXParseException e) {
            String cause = e.getMessage().contains("DOCTYPE") ? "a DOCTYPE is not allowed" : e.getMessage();
            throw Code.XML.at(
                    file.spanAt(e.getLineNumber(), e.getColumnNumber()), "this is no well-formed XML: %s", cause);
        } catch (SAXException | ParserConfigurationException | IOException e) {
            throw new IllegalStateException(e);
        }
        return reader.document.children().get(0);
    }

    @Override
    public void startElement(String namespace, String local, String name, Attributes attributes) {
        int start = cursor.tag();
        Span source = file.span(start, cursor.offset() - start);
        if (open.size() > DEEPEST) {
            throw Code.LIMIT.at(source, "elements are nested more than %d deep", DEEPEST);
        }
        Map<String, Integer> offsets = cursor.attributes(start, source.end());
        Map<String, Quote> values = new HashMap<>();
        for (int index = 0; index < attributes.getLength(); index++) {
            String key = attributes.getQName(index);
            if (offsets.containsKey(key)) {
                values.put(key, cursor.valueAt(offsets.get(key), attributes.getValue(index)));
            }
        }
        Tag tag = new Tag(name.substring(name.indexOf(':') + 1), source, values, new ArrayList<>(), new ArrayList<>());
        open.element().children().add(tag);
        open.push(tag);
        justOpened = true;
    }

    @Override
    public void characters(char[] characters, int start, int length) {
        open.element().text().add(cursor.characters(new String(characters, start, length)));
        justOpened = false;
    }

    @Override
    public void endElement(String namespace, String local, String name) {
        if (!justOpened || !cursor.wasEmpty()) {
            cursor.tag();
        }
        justOpened = false;
        Tag tag = open.pop();
        if (LINES.contains(tag.name())) {
            tag.text().add(Quote.of("\n", file.span(cursor.offset(), 0)));
        }
        open.element().text().addAll(tag.text());
    }
}

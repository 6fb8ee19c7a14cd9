package org.tactus.report;

import java.io.StringWriter;
import java.util.regex.Pattern;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** Writes XML or HTML, in which all text and every attribute's value is escaped. Attributes are names and values in turn. */
public final class Markup {
    /** XML has no way to write these, and the last ones would turn the text around them. */
    private static final Pattern FORBIDDEN =
            Pattern.compile("[\\p{Cc}\\p{Cs}\\x{FFFE}\\x{FFFF}\\x{202A}-\\x{202E}\\x{2066}-\\x{2069}&&[^\\t\\n]]");

    private final StringWriter out = new StringWriter();
    private final XMLStreamWriter xml;

    public Markup(String prologue) {
        out.write(prologue + "\n");
        try {
            xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(out);
        } catch (XMLStreamException e) {
            throw new IllegalStateException(e);
        }
    }

    /** An element that ends its line. */
    public void block(String name, Runnable content, Object... attributes) {
        inline(name, content, attributes);
        text("\n");
    }

    public void block(String name, String text, Object... attributes) {
        block(name, () -> text(text), attributes);
    }

    public void inline(String name, Runnable content, Object... attributes) {
        write(() -> {
            xml.writeStartElement(name);
            attributes(attributes);
            content.run();
            xml.writeEndElement();
        });
    }

    public void inline(String name, String text, Object... attributes) {
        inline(name, () -> text(text), attributes);
    }

    public void empty(String name, Object... attributes) {
        write(() -> {
            xml.writeEmptyElement(name);
            attributes(attributes);
        });
        text("\n");
    }

    public void text(String text) {
        write(() -> xml.writeCharacters(writable(text)));
    }

    /** For a style sheet or a picture of our own making. */
    public void verbatim(String markup) {
        text("");
        write(xml::flush);
        out.write(markup);
    }

    private void attributes(Object... pairs) throws XMLStreamException {
        for (int i = 0; i < pairs.length; i += 2) {
            xml.writeAttribute(pairs[i].toString(), writable(pairs[i + 1].toString()));
        }
    }

    private static String writable(String text) {
        return FORBIDDEN.matcher(text).replaceAll("?");
    }

    public String finish() {
        write(xml::flush);
        return out.toString();
    }

    private static void write(Writing writing) {
        try {
            writing.run();
        } catch (XMLStreamException e) {
            throw new IllegalStateException(e);
        }
    }

    private interface Writing {
        void run() throws XMLStreamException;
    }
}

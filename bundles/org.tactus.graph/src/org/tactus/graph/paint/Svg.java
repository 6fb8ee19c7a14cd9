package org.tactus.graph.paint;

import java.io.StringWriter;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import org.tactus.graph.Box;
import org.tactus.graph.Lettering;
import org.tactus.graph.Spot;

/** Writes a painting as SVG. Its text stays text, and takes the width that the layout gave it in whatever font. */
public final class Svg implements Surface {
    /** Of a character of the usual fixed-width fonts, against their size. */
    private static final double ASPECT = 0.6;

    private static final double BASELINE = 0.78;

    private final XMLStreamWriter xml;
    private final Lettering lettering;

    private Svg(XMLStreamWriter xml, Lettering lettering) {
        this.xml = xml;
        this.lettering = lettering;
    }

    public static String of(Painting painting, Lettering lettering) {
        StringWriter text = new StringWriter();
        try {
            XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
            new Svg(xml, lettering).document(painting);
            xml.close();
        } catch (XMLStreamException e) {
            throw new IllegalStateException(e);
        }
        return text.toString();
    }

    private void document(Painting painting) {
        Box bounds = painting.bounds();
        Map<String, Object> root = size(bounds);
        root.put("xmlns", "http://www.w3.org/2000/svg");
        root.put("font-family", "'DejaVu Sans Mono', Consolas, Menlo, monospace");
        root.put("font-size", lettering.characterWidth() / ASPECT);
        element("svg", root, () -> {
            fill(bounds, 0, Hue.PAPER);
            painting.paint(new Pen(this, lettering), bounds);
        });
    }

    @Override
    public void text(String line, Spot corner, Hue hue, Weight weight) {
        String words = line.strip();
        if (!words.isEmpty()) {
            Map<String, Object> text = filled(hue);
            text.put("x", corner.x() + line.indexOf(words) * lettering.characterWidth());
            text.put("y", corner.y() + BASELINE * lettering.lineHeight());
            text.put("textLength", lettering.width(List.of(words)));
            text.put("font-weight", weight == Weight.BOLD ? "bold" : "normal");
            // XML has no way to write a control character, and a circuit's names may have one.
            element("text", text, () -> xml.writeCharacters(words.replaceAll("\\p{Cntrl}", "?")));
        }
    }

    @Override
    public void line(List<Spot> route, Stroke stroke) {
        shape("polyline", stroked(stroke), points(route));
    }

    @Override
    public void polygon(List<Spot> corners, Paint paint) {
        shape("polygon", filled(paint), points(corners));
    }

    @Override
    public void fill(Box box, int radius, Paint paint) {
        shape("rect", filled(paint), rectangle(box, radius));
    }

    @Override
    public void frame(Box box, int radius, Stroke stroke) {
        shape("rect", stroked(stroke), rectangle(box, radius));
    }

    /** An inner picture cuts off what leaves it. Unlike a clip path it needs no id, so one page can hold many. */
    @Override
    public void clip(Box box, Runnable strokes) {
        Map<String, Object> window = size(box);
        window.putAll(Map.of("x", box.x(), "y", box.y()));
        element("svg", window, strokes::run);
    }

    private static Map<String, Object> size(Box box) {
        String view = Stream.of(box.x(), box.y(), box.width(), box.height())
                .map(Svg::spelled)
                .collect(Collectors.joining(" "));
        return new TreeMap<>(Map.of("width", box.width(), "height", box.height(), "viewBox", view));
    }

    private static Map<String, Object> rectangle(Box box, int radius) {
        return Map.of("x", box.x(), "y", box.y(), "width", box.width(), "height", box.height(), "rx", radius);
    }

    private static Map<String, Object> points(List<Spot> spots) {
        return Map.of(
                "points",
                spots.stream()
                        .map(spot -> spelled(spot.x()) + "," + spelled(spot.y()))
                        .collect(Collectors.joining(" ")));
    }

    private static Map<String, Object> filled(Paint paint) {
        return painted("fill", paint);
    }

    private static Map<String, Object> stroked(Stroke stroke) {
        Map<String, Object> style = painted("stroke", stroke.paint());
        style.putAll(Map.of("fill", "none", "stroke-width", stroke.width()));
        if (stroke.dashed()) {
            style.put("stroke-dasharray", "6 3");
        }
        return style;
    }

    private static Map<String, Object> painted(String part, Paint paint) {
        Map<String, Object> style =
                new TreeMap<>(Map.of(part, "#%06x".formatted(paint.hue().onPaper())));
        if (paint.alpha() < Paint.OPAQUE) {
            style.put(part + "-opacity", (double) paint.alpha() / Paint.OPAQUE);
        }
        return style;
    }

    private static String spelled(Object value) {
        return value instanceof Double number
                ? BigDecimal.valueOf(Math.round(number * 100), 2)
                        .stripTrailingZeros()
                        .toPlainString()
                : value.toString();
    }

    private void shape(String name, Map<String, Object> style, Map<String, Object> geometry) {
        style.putAll(geometry);
        element(name, style, () -> {});
    }

    private void element(String name, Map<String, Object> attributes, Content content) {
        try {
            xml.writeStartElement(name);
            for (Map.Entry<String, Object> attribute : attributes.entrySet()) {
                xml.writeAttribute(attribute.getKey(), spelled(attribute.getValue()));
            }
            content.write();
            xml.writeEndElement();
            xml.writeCharacters("\n");
        } catch (XMLStreamException e) {
            throw new IllegalStateException(e);
        }
    }

    private interface Content {
        void write() throws XMLStreamException;
    }
}

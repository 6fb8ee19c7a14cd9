package org.tactus.iec.exchange;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.tactus.iec.tree.Code;
import org.tactus.model.Span;

/**
 * An element of an XML file. Names are without their namespace, since vendors disagree on it.
 *
 * @param source the start tag
 * @param text the characters inside it, those of its children too, with a line break for each paragraph
 */
record Tag(String name, Span source, Map<String, Quote> attributes, List<Tag> children, List<Quote> text) {
    private static final Pattern MENTION = Pattern.compile("%[IQMiqm][\\w.]++|\\b[A-Za-z_]\\w*+");

    Optional<Quote> attribute(String key) {
        return Optional.ofNullable(attributes.get(key))
                .filter(value -> !value.text().isBlank());
    }

    Quote required(String key) {
        return attribute(key).orElseThrow(() -> Code.XML.at(source, "<%s> lacks its %s", name, key));
    }

    /** An attribute that must be one name, so that it cannot say more than that in the transcript. */
    Quote identifier(String key) {
        Quote value = required(key);
        if (!value.text().matches("[A-Za-z_][\\w.]*")) {
            throw Code.XML.at(source, "'%s' is no name in IEC 61131-3", value.text());
        }
        return value;
    }

    boolean isSet(String key) {
        return attribute(key)
                .filter(value -> value.text().matches("(?i)true|1"))
                .isPresent();
    }

    List<Tag> children(String wanted) {
        return children.stream().filter(child -> child.name.equals(wanted)).toList();
    }

    Optional<Tag> child(String wanted) {
        return children(wanted).stream().findFirst();
    }

    Tag part(String wanted) {
        return child(wanted).orElseThrow(() -> Code.XML.at(source, "<%s> lacks its <%s>", name, wanted));
    }

    /** The child that says what it is, such as the type inside {@code <type>}. */
    Tag content() {
        return children.stream()
                .filter(child -> !child.isRemark())
                .findFirst()
                .orElseThrow(() -> Code.XML.at(source, "<%s> is empty", name));
    }

    boolean isRemark() {
        return name.equals("documentation") || name.equals("addData");
    }

    /** Those of this name at any depth, in the order of the file. */
    Stream<Tag> descendants(String... wanted) {
        return children.stream()
                .flatMap(child -> List.of(wanted).contains(child.name) ? Stream.of(child) : child.descendants(wanted));
    }

    /** What may be a name or an address, in it or at any depth below. */
    Stream<String> mentions() {
        Stream<String> own = Stream.concat(
                        attributes.entrySet().stream()
                                .filter(attribute -> attribute.getKey().matches("(?i).*name|address"))
                                .map(Map.Entry::getValue),
                        Stream.of(allText()))
                .flatMap(quote -> MENTION.matcher(quote.text()).results())
                .map(MatchResult::group);
        return Stream.concat(own, children.stream().flatMap(Tag::mentions));
    }

    Quote allText() {
        return Quote.join(text);
    }
}

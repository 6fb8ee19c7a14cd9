package org.tactus.iec.exchange;

import java.util.List;
import java.util.Optional;
import org.tactus.iec.syntax.IecScanner;
import org.tactus.iec.syntax.Keywords;
import org.tactus.iec.syntax.Pragmas;
import org.tactus.iec.tree.Code;
import org.tactus.language.xtext.Lexeme;

/** TwinCAT 3's files, each of which has one unit, type or list of globals, with its declaration as text. */
final class TwinCat {
    private TwinCat() {}

    static List<Transcript> transcribe(Tag file) {
        Tag object = file.content();
        Transcript out = new Transcript(object.identifier("Name").text());
        Tag declaration = object.part("Declaration");
        if (object.name().equals("GVL")) {
            out.write(object, Pragmas.globalList(object.identifier("Name").text()) + "\n");
        }
        out.write(declaration, "%s\n", declaration.allText());
        if (object.name().equals("POU")) {
            body(object, out);
            out.write(object, "END_" + kindOf(declaration) + "\n");
        }
        return List.of(out);
    }

    private static String kindOf(Tag declaration) {
        return new IecScanner()
                .scan(declaration.allText().text()).stream()
                        .map(Lexeme::kind)
                        .filter(Keywords.POUS::contains)
                        .findFirst()
                        .orElseThrow(() -> Code.XML.at(
                                declaration.source(), "this declares no PROGRAM, FUNCTION_BLOCK or FUNCTION"));
    }

    private static void body(Tag pou, Transcript out) {
        Tag body = pou.part("Implementation").content();
        Optional<Tag> extra = pou.descendants("Action", "Method", "Property").findFirst();
        if (!body.name().equals("ST")) {
            out.leaveOut(
                    pou, body, "a body in " + (body.name().equals("NWL") ? "networks (FBD, LD or IL)" : body.name()));
        } else if (extra.isPresent()) {
            out.leaveOut(pou, extra.get(), Exchange.describe(extra.get(), "Name"));
        } else {
            out.write(body, "%s\n", body.allText());
        }
    }
}

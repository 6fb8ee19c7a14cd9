package org.tactus.smv.editing;

import java.util.List;
import org.eclipse.emf.ecore.EObject;
import org.tactus.language.xtext.Layout;
import org.tactus.language.xtext.Word;
import org.tactus.smv.grammar.ast.Brackets;
import org.tactus.smv.grammar.ast.Chain;
import org.tactus.smv.grammar.ast.Compassion;
import org.tactus.smv.grammar.ast.Definition;
import org.tactus.smv.grammar.ast.Index;
import org.tactus.smv.grammar.ast.Link;
import org.tactus.smv.grammar.ast.Prefixed;
import org.tactus.smv.grammar.ast.Row;
import org.tactus.smv.grammar.ast.Source;
import org.tactus.smv.syntax.SmvScanner;

/** Modules and sections start in the margin. What they hold, and the branches of a case, lie one step deeper. */
final class SmvLayout implements Layout {
    @Override
    public boolean isTransparent(EObject node) {
        return node instanceof Chain || node instanceof Link || node instanceof Prefixed;
    }

    @Override
    public boolean indents(EObject owner, Word word) {
        return !(owner instanceof Source
                || owner instanceof Definition && SmvScanner.SECTIONS.contains(word.kind())
                || closes(word));
    }

    @Override
    public boolean closes(Word word) {
        return word.is("esac", ")", "]", "}");
    }

    @Override
    public int gap(List<Word> line, int index) {
        Word before = line.get(index - 1);
        Word word = line.get(index);
        if (word.is(SmvScanner.PSL_TEXT) || before.is(SmvScanner.PSL_TEXT)) {
            return word.gapAsTyped();
        } else if (before.is("-") && word.is("-")) {
            return 1;
        } else if (word.is("(", "[")) {
            return clingsToNext(before) || isApplied(before, word) ? 0 : 1;
        }
        return clingsToNext(before) || word.is(",", ";", ")", "]", "}", ".", "..") || isInSlice(word) ? 0 : 1;
    }

    private static boolean clingsToNext(Word word) {
        return word.is("(", "[", "{", ".", "..")
                || word.is("!", "-", "+") && word.node() instanceof Prefixed
                || isInSlice(word);
    }

    private static boolean isInSlice(Word word) {
        return word.is(":") && word.node() instanceof Index;
    }

    private static boolean isApplied(Word before, Word bracket) {
        EObject node = bracket.node();
        if (bracket.is("[")) {
            return !(node instanceof Row);
        }
        return !(node instanceof Brackets || node instanceof Compassion) && before.node() == node;
    }
}

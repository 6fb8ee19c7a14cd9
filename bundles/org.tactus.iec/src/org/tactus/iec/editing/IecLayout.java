package org.tactus.iec.editing;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.EcoreUtil2;
import org.tactus.iec.grammar.ast.ArgumentList;
import org.tactus.iec.grammar.ast.ArraySpec;
import org.tactus.iec.grammar.ast.Assertion;
import org.tactus.iec.grammar.ast.Binary;
import org.tactus.iec.grammar.ast.Body;
import org.tactus.iec.grammar.ast.Bracket;
import org.tactus.iec.grammar.ast.CaseBranch;
import org.tactus.iec.grammar.ast.Declaration;
import org.tactus.iec.grammar.ast.Guarded;
import org.tactus.iec.grammar.ast.NamedSpec;
import org.tactus.iec.grammar.ast.Pou;
import org.tactus.iec.grammar.ast.Repetition;
import org.tactus.iec.grammar.ast.Section;
import org.tactus.iec.grammar.ast.Source;
import org.tactus.iec.grammar.ast.Statement;
import org.tactus.iec.grammar.ast.Subscript;
import org.tactus.iec.grammar.ast.TaskDeclaration;
import org.tactus.iec.grammar.ast.TypeDeclaration;
import org.tactus.iec.grammar.ast.Unary;
import org.tactus.iec.syntax.Kinds;
import org.tactus.language.xtext.Layout;
import org.tactus.language.xtext.Word;

/** Labels stand in the margin, the operands of IL in one column, and the colons of a unit's declarations in another. */
final class IecLayout implements Layout {
    /** Room for the longest operator, such as JMPCN, and a blank. */
    private static final int OPERAND_COLUMN = 6;

    private final Map<EObject, Integer> colonColumns = new HashMap<>();

    @Override
    public boolean isTransparent(EObject node) {
        return node instanceof Body || node instanceof Guarded || node instanceof Binary;
    }

    @Override
    public boolean indents(EObject owner, Word word) {
        if (owner instanceof Source) {
            return EcoreUtil2.getContainerOfType(word.node(), TypeDeclaration.class) != null;
        }
        boolean heading = word.is("THEN", "DO", "STRUCT") || word.is("OF") && owner instanceof Statement;
        return !closes(word) && !heading && !(owner instanceof Pou && word.node() instanceof Section);
    }

    @Override
    public boolean closes(Word word) {
        return word.kind().startsWith("END_") || word.is(")", "]", "ELSE", "ELSIF", "UNTIL");
    }

    @Override
    public boolean isInMargin(Word word) {
        return word.is(Kinds.LABEL);
    }

    @Override
    public int gap(List<Word> line, int index) {
        Word before = line.get(index - 1);
        Word word = line.get(index);
        if (before.is("(") && before.node() instanceof Bracket && index > 1) {
            return Math.max(1, OPERAND_COLUMN - line.get(index - 2).text().length() - 1);
        } else if (before.is(":=", "=>")) {
            return 1;
        } else if (clings(word) || before.is("(", "[", ".", "..", Kinds.LABEL) || isSign(before)) {
            return 0;
        } else if (word.is("(", "[")) {
            return beforeBracket(before, word);
        } else if (before.is(Kinds.OPERATOR)) {
            return Math.max(1, OPERAND_COLUMN - before.text().length());
        }
        return word.is(":") ? beforeColon(line.get(0), word) : 1;
    }

    private int beforeColon(Word first, Word colon) {
        return colon.node() instanceof Declaration declaration
                        && first.node().eContainer() == declaration
                        && isAligned(declaration)
                ? colonColumn(declaration) - width(declaration) + 1
                : 1;
    }

    private static boolean clings(Word word) {
        return word.is(",", ";", ")", "]", "}", ".", "..")
                || word.is(":") && (word.node() instanceof Assertion || word.node() instanceof CaseBranch);
    }

    private static boolean isSign(Word word) {
        return word.is("-", "+") && word.node() instanceof Unary;
    }

    private static int beforeBracket(Word before, Word bracket) {
        EObject node = bracket.node();
        if (node instanceof ArraySpec
                || node instanceof NamedSpec
                || before.is("NOT")
                || node.eContainer() instanceof TaskDeclaration) {
            return bracket.gapAsTyped();
        }
        return node instanceof ArgumentList
                        || node instanceof Subscript
                        || node instanceof Bracket
                        || node instanceof Repetition
                ? 0
                : 1;
    }

    /** A list of names would push all other colons far out. */
    private static boolean isAligned(Declaration declaration) {
        return declaration.getNames().size() == 1;
    }

    private int colonColumn(Declaration declaration) {
        EObject list = declaration.eContainer();
        EObject group = list.eContainer() instanceof Pou ? list.eContainer() : list;
        return colonColumns.computeIfAbsent(
                group,
                key -> EcoreUtil2.getAllContentsOfType(group, Declaration.class).stream()
                        .filter(IecLayout::isAligned)
                        .mapToInt(IecLayout::width)
                        .max()
                        .orElse(0));
    }

    private static int width(Declaration declaration) {
        String address = declaration.getAddress() == null
                ? ""
                : " AT " + declaration.getAddress().getText();
        return declaration.getNames().get(0).getText().length() + address.length();
    }
}

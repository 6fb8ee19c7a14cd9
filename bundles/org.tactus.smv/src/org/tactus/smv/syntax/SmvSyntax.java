package org.tactus.smv.syntax;

import java.util.Map;
import org.tactus.language.xtext.Syntax;
import org.tactus.language.xtext.Vocabulary;
import org.tactus.smv.grammar.SmvRuntimeModule;
import org.tactus.smv.grammar.ast.AstPackage;
import org.tactus.smv.grammar.ast.Source;

/** Holds the one parser, which is made when this class is first used. */
public final class SmvSyntax {
    private static final Map<String, String> RULES = Map.of(
            SmvScanner.ID,
            "a name",
            SmvScanner.NUMBER,
            "a number",
            "Path",
            "a name",
            "Section",
            "a section such as VAR",
            "TypeSpec",
            "a type",
            "Operand",
            "a value",
            "Link",
            "an operator",
            "Psl",
            "a formula");
    private static final Map<String, String> REFUSALS = Map.of(
            SmvScanner.DIRECTIVE, "Tactus runs no preprocessor; give it the output of cpp -P",
            SmvScanner.REAL, "Tactus cannot model real numbers");

    public static final Syntax<Source> PARSER = new Syntax<>(
            new SmvRuntimeModule(), AstPackage.Literals.SOURCE, new Vocabulary(RULES, REFUSALS), new SmvScanner());

    private SmvSyntax() {}
}

package org.tactus.iec.syntax;

import static java.util.Map.entry;

import java.util.Map;
import org.tactus.iec.grammar.IecRuntimeModule;
import org.tactus.iec.grammar.ast.AstPackage;
import org.tactus.iec.grammar.ast.Source;
import org.tactus.language.xtext.Syntax;
import org.tactus.language.xtext.Vocabulary;

/** Holds the one parser, which is made when this class is first used. */
public final class IecSyntax {
    private static final String AN_OPERATOR = "an operator";

    private static final Map<String, String> RULES = Map.ofEntries(
            entry(Kinds.ID, "a name"),
            entry(Kinds.DIGITS, "a number"),
            entry(Kinds.DIRECT_ADDRESS, "an address such as %IX0.0"),
            entry("SectionKeyword", "a VAR section"),
            entry("Declaration", "a declaration"),
            entry("Qualifier", "a declaration"),
            entry("Edge", "R_EDGE, F_EDGE"),
            entry("Modifier", "a name"),
            entry("TypeSpec", "a type"),
            entry("InnerSpec", "a type"),
            entry("DeclaredInitializer", "a value"),
            entry("Chain", AN_OPERATOR),
            entry("Latch", "':='"),
            entry("FirstCaseLabel", "a label"),
            entry("Exponent", "a value"),
            entry("PowerOperator", AN_OPERATOR),
            entry("ResultSpec", "a type"),
            entry("Initializer", "a value"),
            entry("Line", "an instruction on a line of its own"),
            entry("Operand", "an operand"),
            entry("Literal", "a number"),
            entry("Statement", "a statement"),
            entry("Argument", "an argument"),
            entry("Variable", "a variable"),
            entry("Factor", "a value"),
            entry("OrOperator", AN_OPERATOR),
            entry("XorOperator", AN_OPERATOR),
            entry("AndOperator", AN_OPERATOR),
            entry("EqualityOperator", AN_OPERATOR),
            entry("ComparisonOperator", AN_OPERATOR),
            entry("SumOperator", AN_OPERATOR),
            entry("ProductOperator", AN_OPERATOR));

    public static final Syntax<Source> PARSER = new Syntax<>(
            new IecRuntimeModule(),
            AstPackage.Literals.SOURCE,
            new Vocabulary(RULES, Keywords.refusals()),
            new IecScanner());

    private IecSyntax() {}
}

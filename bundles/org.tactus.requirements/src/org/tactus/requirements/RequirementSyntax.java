package org.tactus.requirements;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tactus.language.xtext.Parsed;
import org.tactus.language.xtext.Syntax;
import org.tactus.language.xtext.Vocabulary;
import org.tactus.model.Diagnostic;
import org.tactus.model.InputException;
import org.tactus.model.SourceFile;
import org.tactus.model.Span;
import org.tactus.model.program.Program;
import org.tactus.requirements.grammar.RequirementsRuntimeModule;
import org.tactus.requirements.grammar.ast.AstPackage;
import org.tactus.requirements.grammar.ast.Document;
import org.tactus.requirements.grammar.ast.Term;

/** Holds the one parser, which is made when this class is first used. */
final class RequirementSyntax {
    private static final String LONE = "?";
    private static final String AN_ENTRY = "require, assume, input, parameter, private or waive";

    static final Syntax<Document> PARSER = new Syntax<>(
            new RequirementsRuntimeModule(), AstPackage.Literals.DOCUMENT, vocabulary(), RequirementScanner::scan);

    private RequirementSyntax() {}

    private static Vocabulary vocabulary() {
        Map<String, String> rules = new HashMap<>(Map.of(
                "Entry",
                AN_ENTRY,
                "Lone",
                AN_ENTRY,
                "Name",
                "a name",
                "Access",
                "a variable",
                "Factor",
                "a variable or a value",
                "Interval",
                "a time such as 10ms",
                "Spelled",
                "a value",
                "Length",
                "a time such as 200ms, or a count such as 3 cycles",
                "NUMBER",
                "a number"));
        for (String rule :
                "Implies Iff Or And In Relation Additive Multiplicative BinaryTemporal BracketedTemporal Selector Member AtEnd"
                        .split(" ")) {
            rules.put(rule, "an operator");
        }
        rules.put(WaiverWords.REASON, "a reason in quotes");
        return new Vocabulary(rules, Map.of());
    }

    /**
     * Parses a formula that stands alone and works on it. Errors, and the warnings that the work gives, are put at
     * their places in the text as typed.
     */
    static List<Diagnostic> withFormula(SourceFile typed, Program program, Function<Term, List<Diagnostic>> work) {
        Parsed<Document> parsed =
                parse(new SourceFile(typed.name(), LONE + typed.text().stripTrailing()), DashedNames.in(program));
        try {
            if (parsed.error().isPresent()) {
                throw new InputException(List.of(parsed.error().get()));
            }
            return asTyped(work.apply(parsed.tree().getFormula()), typed);
        } catch (InputException e) {
            throw new InputException(asTyped(e.diagnostics(), typed));
        }
    }

    private static List<Diagnostic> asTyped(List<Diagnostic> problems, SourceFile typed) {
        return problems.stream().map(problem -> asTyped(problem, typed)).toList();
    }

    private static Diagnostic asTyped(Diagnostic problem, SourceFile typed) {
        Span span = problem.source();
        return new Diagnostic(
                problem.severity(),
                span == null ? null : typed.span(Math.max(0, span.offset() - LONE.length()), span.length()),
                problem.code(),
                problem.message().replace("end of the file", "end of the formula"));
    }

    /** Adds a hint where a variable seems to have the name of a temporal operator. */
    static Parsed<Document> parse(SourceFile file, DashedNames names) {
        Parsed<Document> parsed = PARSER.parse(file, text -> RequirementScanner.scan(names.disguise(text)));
        return new Parsed<>(file, parsed.tree(), parsed.error().map(error -> {
            String before = file.text()
                    .substring(0, Objects.requireNonNull(error.source()).offset());
            Matcher operator =
                    Pattern.compile("\\b([GFX])\\s*$").matcher(before.substring(Math.max(0, before.length() - 80)));
            String hint = operator.find() ? "; " + operatorHint(operator.group(1)) : "";
            return Diagnostic.error(error.source(), error.code(), error.message() + hint);
        }));
    }

    static String operatorHint(String operator) {
        return "%s is a temporal operator, so write a variable of that name as %s"
                .formatted(operator, operator.toLowerCase(Locale.ROOT));
    }
}

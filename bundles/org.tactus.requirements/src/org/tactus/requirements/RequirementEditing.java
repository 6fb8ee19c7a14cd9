package org.tactus.requirements;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;
import org.tactus.language.editing.Binding;
import org.tactus.language.editing.Edit;
import org.tactus.language.editing.Editing;
import org.tactus.language.editing.Fix;
import org.tactus.language.editing.Highlight;
import org.tactus.language.editing.Link;
import org.tactus.language.editing.Nesting;
import org.tactus.language.editing.OutlineEntry;
import org.tactus.language.editing.Proposal;
import org.tactus.language.editing.Snippet;
import org.tactus.language.editing.Symbol;
import org.tactus.language.editing.UnitNames;
import org.tactus.language.xtext.CommonFixes;
import org.tactus.language.xtext.Formatter;
import org.tactus.language.xtext.Highlights;
import org.tactus.language.xtext.Lexeme;
import org.tactus.language.xtext.Nestings;
import org.tactus.language.xtext.Spans;
import org.tactus.model.Diagnostic;
import org.tactus.model.InputException;
import org.tactus.model.SourceFile;
import org.tactus.model.Span;
import org.tactus.model.program.Program;
import org.tactus.requirements.grammar.ast.Access;
import org.tactus.requirements.grammar.ast.AstPackage;
import org.tactus.requirements.grammar.ast.Claim;
import org.tactus.requirements.grammar.ast.Entry;
import org.tactus.requirements.grammar.ast.Freeing;
import org.tactus.requirements.grammar.ast.Waiving;

/** The editing services of requirement files. Names come from the program that the file speaks of. */
final class RequirementEditing implements Editing {
    private final RequirementsLanguage language;
    private final BiFunction<RequirementFile, List<SourceFile>, Program> programs;
    private final BiFunction<RequirementFile, List<SourceFile>, Optional<UnitNames>> units;

    RequirementEditing(
            RequirementsLanguage language,
            BiFunction<RequirementFile, List<SourceFile>, Program> programs,
            BiFunction<RequirementFile, List<SourceFile>, Optional<UnitNames>> units) {
        this.units = units;
        this.language = language;
        this.programs = programs;
    }

    @Override
    public List<Highlight> highlight(String text) {
        return Highlights.of(RequirementSyntax.PARSER.scan(text), lexeme -> style(lexeme, text));
    }

    private static Optional<Highlight.Style> style(Lexeme lexeme, String text) {
        String kind = lexeme.kind();
        String word = lexeme.in(text);
        if (lexeme.offset() > 0
                && text.charAt(lexeme.offset() - 1) == '.'
                && !text.startsWith("..", lexeme.offset() - 2)) {
            return Optional.empty();
        } else if (RequirementScanner.ENTRIES.contains(kind)
                || SentenceWords.isPhrase(kind)
                || kind.equals(WaiverWords.AT)) {
            return Optional.of(Highlight.Style.KEYWORD);
        } else if (kind.matches("NUMBER|TYPED") || kind.equals(WaiverWords.REASON) || word.matches("(?i)true|false")) {
            return Optional.of(Highlight.Style.LITERAL);
        } else if (kind.equals("ID") && text.startsWith(":", lexeme.end())) {
            return Optional.of(Highlight.Style.LABEL);
        }
        boolean operator = Connectives.spelled(kind).isPresent() || kind.matches("in|mod|MOD|@end|[AE]");
        return operator ? Optional.of(Highlight.Style.OPERATOR) : Optional.empty();
    }

    @Override
    public List<Diagnostic> check(SourceFile file, List<SourceFile> neighbours) {
        RequirementFile parsed = language.parse(file, neighbours);
        List<Diagnostic> problems = new ArrayList<>(parsed.diagnostics());
        if (problems.isEmpty()) {
            try {
                Program program = programs.apply(parsed, neighbours);
                language.lower(new Request(List.of(parsed), List.of(), List.of(), true), program, problems::add);
                language.waivers(List.of(parsed), program, problems::add);
            } catch (InputException e) {
                Diagnostic first = e.diagnostics().stream()
                        .filter(Diagnostic::isError)
                        .findFirst()
                        .orElseThrow();
                Span heading = parsed.unit().map(Phrase::source).orElse(file.span(0, 0));
                problems.add(
                        isIn(file, first)
                                ? first
                                : Diagnostic.warning(
                                        heading, "no-program", "the names here are not checked: " + first));
            }
        }
        return problems.stream().filter(problem -> isIn(file, problem)).toList();
    }

    private static boolean isIn(SourceFile file, Diagnostic problem) {
        Span source = problem.source();
        return source != null && source.file().equals(file.name());
    }

    @Override
    public List<Proposal> complete(SourceFile file, int offset, List<SourceFile> neighbours) {
        return RequirementCompletion.at(file, offset, () -> program(language.parse(file, neighbours), neighbours));
    }

    @Override
    public List<OutlineEntry> outline(SourceFile file) {
        List<OutlineEntry> outline = new ArrayList<>();
        for (Entry entry : language.parse(file).tree.getEntries()) {
            if (entry instanceof Claim claim && claim.getName() != null) {
                Symbol symbol = claim.getKeyword().equals("assume") ? Symbol.ASSUMPTION : Symbol.REQUIREMENT;
                String formula = claim.getFormula() == null ? "" : Spans.oneLine(claim.getFormula());
                outline.add(new OutlineEntry(
                        claim.getName(), formula, symbol, Spans.of(claim, AstPackage.Literals.CLAIM__NAME), List.of()));
            } else if (entry instanceof Freeing freeing) {
                Symbol symbol = freeing.getKeyword().equals("private") ? Symbol.VARIABLE : Symbol.INPUT;
                for (Access access : freeing.getVariables()) {
                    outline.add(new OutlineEntry(
                            Spans.text(access), freeing.getKeyword(), symbol, Spans.of(access), List.of()));
                }
            } else if (entry instanceof Waiving waiving) {
                for (Access access : waiving.getVariables()) {
                    outline.add(new OutlineEntry(
                            Spans.text(access),
                            "waive " + waiving.getCheck(),
                            Symbol.VARIABLE,
                            Spans.of(access),
                            List.of()));
                }
            }
        }
        return outline;
    }

    @Override
    public Optional<Link> declaration(SourceFile file, int offset, List<SourceFile> neighbours) {
        RequirementFile parsed = language.parse(file, neighbours);
        Predicate<Span> atCaret = span -> span.offset() <= offset && offset <= span.end();
        Optional<Span> heading = parsed.unit().map(Phrase::source).filter(atCaret);
        if (heading.isPresent()) {
            return program(parsed, neighbours).flatMap(program -> link(heading.get(), program.getSource(), neighbours));
        }
        return FormulaLowering.parts(parsed.tree)
                .filter(part ->
                        part instanceof Access access && access.getName() != null && atCaret.test(Spans.of(part)))
                .reduce((outer, inner) -> inner)
                .map(Access.class::cast)
                .flatMap(access -> program(parsed, neighbours).stream()
                        .map(Names::new)
                        .flatMap(names -> Stream.of(Spans.text(access), access.getName())
                                .flatMap(name -> names.within(name).stream()))
                        .flatMap(variable -> link(Spans.of(access), variable.getSource(), neighbours).stream())
                        .findFirst());
    }

    private static Optional<Link> link(Span use, @Nullable Span declaration, List<SourceFile> files) {
        if (declaration == null) {
            return Optional.empty();
        }
        Span target = declaration;
        return files.stream()
                .filter(file -> file.name().equals(target.file()))
                .map(file -> new Link(use, target, file))
                .findFirst();
    }

    private Optional<Program> program(RequirementFile file, List<SourceFile> neighbours) {
        try {
            return Optional.of(programs.apply(file, neighbours));
        } catch (InputException e) {
            return Optional.empty();
        }
    }

    @Override
    public Optional<String> signature(SourceFile file, Span declaration) {
        return outline(file).stream()
                .filter(entry -> entry.source().equals(declaration))
                .map(entry -> entry.name() + ": " + entry.detail())
                .findFirst();
    }

    /** On the name of a sentence, or on one of its own words. */
    @Override
    public Optional<String> lesson(SourceFile file, int offset) {
        RequirementFile parsed = language.parse(file);
        Predicate<Span> atMouse = span -> span.offset() <= offset && offset <= span.end();
        boolean onPhrase = RequirementScanner.scan(file.text()).stream()
                .anyMatch(
                        word -> SentenceWords.isPhrase(word.kind()) && word.offset() <= offset && offset < word.end());
        return parsed.tree.getEntries().stream()
                .filter(entry -> entry instanceof Claim && parsed.diagnostics().isEmpty())
                .filter(entry ->
                        atMouse.test(onPhrase ? Spans.of(entry) : Spans.of(entry, AstPackage.Literals.CLAIM__NAME)))
                .flatMap(claim -> SentenceCard.of(((Claim) claim).getFormula()).stream())
                .map(SentenceCard::text)
                .findFirst();
    }

    @Override
    public List<Binding> bindings(SourceFile file, String name, List<SourceFile> neighbours) {
        RequirementFile parsed = language.parse(file, neighbours);
        return RequirementBindings.of(parsed, units.apply(parsed, neighbours))
                .filter(binding -> file.text(binding.name()).equalsIgnoreCase(name))
                .toList();
    }

    @Override
    public Optional<UnitNames> unit(SourceFile file, Optional<String> name, List<SourceFile> neighbours) {
        return Optional.empty();
    }

    @Override
    public Optional<String> objection(String name) {
        if (!name.matches("[A-Za-z_]\\w*")) {
            return Optional.of("A name has only letters, digits and underscores, and starts with no digit.");
        }
        boolean free = RequirementScanner.scan(name).get(0).kind().equals("ID");
        return free ? Optional.empty() : Optional.of(name + " is a keyword.");
    }

    @Override
    public Optional<List<Edit>> format(SourceFile file) {
        return Formatter.format(RequirementSyntax.PARSER, file, new RequirementLayout());
    }

    @Override
    public Nesting nesting(String text) {
        Nestings nestings = new Nestings(text, RequirementScanner.scan(text));
        int entry = 0;
        List<Lexeme> words = nestings.words();
        for (int index = 0; index < words.size(); index++) {
            if (words.get(index).kind().equals(";")) {
                nestings.fold(entry, index);
                entry = index + 1;
            }
        }
        return nestings.nesting();
    }

    @Override
    public List<Snippet> snippets(String text, int offset) {
        return RequirementSnippets.at(text, offset);
    }

    @Override
    public List<Fix> fixes(SourceFile file, List<Diagnostic> problems) {
        return CommonFixes.of(RequirementSyntax.PARSER, file, problems, RequirementFixes::of);
    }
}

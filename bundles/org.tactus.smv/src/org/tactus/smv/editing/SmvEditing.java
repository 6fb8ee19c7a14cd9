package org.tactus.smv.editing;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.tactus.language.Compilation;
import org.tactus.language.DeepStack;
import org.tactus.language.Language;
import org.tactus.language.Purpose;
import org.tactus.language.Semantics;
import org.tactus.language.Unit;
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
import org.tactus.language.xtext.Mended;
import org.tactus.language.xtext.Spans;
import org.tactus.model.Diagnostic;
import org.tactus.model.InputException;
import org.tactus.model.SourceFile;
import org.tactus.model.Span;
import org.tactus.smv.elaboration.Library;
import org.tactus.smv.grammar.ast.AstPackage;
import org.tactus.smv.grammar.ast.Claim;
import org.tactus.smv.grammar.ast.Definition;
import org.tactus.smv.grammar.ast.Source;
import org.tactus.smv.syntax.SmvScanner;
import org.tactus.smv.syntax.SmvSyntax;

/** The editing services for SMV. A model is one file, so none of them looks at the neighbours. */
public final class SmvEditing implements Editing {
    private final Language language;

    /** Takes the compiler, which finds the problems. */
    public SmvEditing(Language language) {
        this.language = language;
    }

    @Override
    public List<Highlight> highlight(String text) {
        return Highlights.of(new SmvScanner().scan(text), Sections::style);
    }

    @Override
    public String lineComment() {
        return "--";
    }

    /** Also lowers the model, as some limits show only then. */
    @Override
    public List<Diagnostic> check(SourceFile file, List<SourceFile> neighbours) {
        Compilation compilation = language.compile(List.of(file));
        try {
            compilation.units().stream()
                    .filter(Unit::root)
                    .forEach(unit -> compilation.lower(unit, Semantics.DEFAULT, Purpose.VERIFICATION));
            return compilation.diagnostics();
        } catch (InputException problems) {
            return problems.diagnostics();
        }
    }

    @Override
    public List<Proposal> complete(SourceFile file, int offset, List<SourceFile> neighbours) {
        return DeepStack.call(() ->
                Completion.at(file, Math.max(0, Math.min(offset, file.text().length()))));
    }

    private static <T> T withScopes(SourceFile file, Function<Scopes, T> work) {
        return DeepStack.call(() -> work.apply(new Scopes(file)));
    }

    @Override
    public List<OutlineEntry> outline(SourceFile file) {
        return withScopes(
                file,
                scopes -> scopes.text.tree().getModules().stream()
                        .flatMap(module -> entry(module, scopes.text))
                        .toList());
    }

    private static Stream<OutlineEntry> entry(EObject node, Mended<Source> text) {
        if (node instanceof Claim claim && claim.getLabel() == null) {
            return text.typed(Spans.of(claim, AstPackage.Literals.CLAIM__KEYWORD)).stream()
                    .map(keyword -> new OutlineEntry(
                            claim.getKeyword(), text.text(claim.getFormula()), Symbol.REQUIREMENT, keyword, List.of()));
        }
        List<OutlineEntry> children = node instanceof Definition module
                ? Scopes.entriesOf(module).flatMap(child -> entry(child, text)).toList()
                : List.of();
        return Declared.of(node).stream()
                .flatMap(declared -> text.typed(declared.word()).stream()
                        .map(word -> new OutlineEntry(
                                declared.name(), declared.detail(text), declared.symbol(), word, children)));
    }

    /** The caret may also stand just behind the name. */
    @Override
    public Optional<Link> declaration(SourceFile file, int offset, List<SourceFile> neighbours) {
        return withScopes(
                file,
                scopes -> Stream.of(offset, offset - 1)
                        .filter(at -> 0 <= at && at < file.text().length())
                        .flatMap(at -> scopes.text.nodeAt(at).stream())
                        .flatMap(node -> bindings(node, scopes))
                        .filter(binding -> binding.name().offset() <= offset
                                && offset <= binding.name().end())
                        .map(binding -> new Link(binding.name(), binding.declaration(), file))
                        .findFirst());
    }

    private static Stream<Binding> bindings(EObject node, Scopes scopes) {
        return Declared.wordOf(node).flatMap(scopes.text::typed).stream()
                .flatMap(use -> scopes.resolve(node).stream()
                        .flatMap(declared -> scopes.text.typed(declared.word()).stream())
                        .map(word -> new Binding(use, word)));
    }

    @Override
    public Optional<String> signature(SourceFile file, Span declaration) {
        return withScopes(
                file,
                scopes -> scopes.text.nodeAt(declaration.offset()).stream()
                        .flatMap(node -> scopes.resolve(node).stream())
                        .filter(declared -> scopes.text
                                .typed(declared.word())
                                .filter(word -> word.offset() == declaration.offset())
                                .isPresent())
                        .findFirst()
                        .map(declared -> declared.signature(scopes.text)));
    }

    @Override
    public List<Binding> bindings(SourceFile file, String name, List<SourceFile> neighbours) {
        return withScopes(
                file,
                scopes -> SmvSyntax.PARSER.scan(file.text()).stream()
                        .filter(lexeme -> lexeme.kind().equals(SmvScanner.ID)
                                && lexeme.in(file.text()).equalsIgnoreCase(name))
                        .flatMap(lexeme -> scopes.text.nodeAt(lexeme.offset()).stream())
                        .flatMap(node -> bindings(node, scopes))
                        .distinct()
                        .toList());
    }

    @Override
    public Optional<UnitNames> unit(SourceFile file, Optional<String> name, List<SourceFile> neighbours) {
        return withScopes(
                file,
                scopes -> scopes.library.modules().stream()
                        .filter(module ->
                                name.isPresent() ? module.getName().equals(name.get()) : scopes.library.isRoot(module))
                        .flatMap(module -> scopes.text.typed(Library.nameOf(module)).stream()
                                .<UnitNames>map(word -> new ModuleNames(scopes, module, word)))
                        .findFirst());
    }

    @Override
    public Optional<String> objection(String name) {
        if (!name.matches(SmvScanner.NAME)) {
            return Optional.of(
                    "A name starts with a letter or an underscore, and goes on with those, digits, $, # or a single minus.");
        }
        return SmvScanner.RESERVED.contains(name) ? Optional.of(name + " is a keyword.") : Optional.empty();
    }

    @Override
    public Optional<List<Edit>> format(SourceFile file) {
        return Formatter.format(SmvSyntax.PARSER, file, new SmvLayout());
    }

    @Override
    public Nesting nesting(String text) {
        return Sections.nesting(text);
    }

    @Override
    public List<Snippet> snippets(String text, int offset) {
        return Sections.snippets(text, offset);
    }

    @Override
    public List<Fix> fixes(SourceFile file, List<Diagnostic> problems) {
        return CommonFixes.of(SmvSyntax.PARSER, file, problems, Fixes::of);
    }
}

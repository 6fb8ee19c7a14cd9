package org.tactus.iec.editing;

import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.jdt.annotation.Nullable;
import org.tactus.iec.checking.Checker;
import org.tactus.iec.checking.Neighbours;
import org.tactus.iec.checking.Visible;
import org.tactus.iec.grammar.ast.Name;
import org.tactus.iec.grammar.ast.Source;
import org.tactus.iec.grammar.ide.IecIdeModule;
import org.tactus.iec.library.StandardBlocks;
import org.tactus.iec.lowering.Lowering;
import org.tactus.iec.syntax.IecSyntax;
import org.tactus.iec.syntax.Keywords;
import org.tactus.iec.tree.Application;
import org.tactus.iec.tree.Elementary;
import org.tactus.iec.tree.Members;
import org.tactus.iec.tree.Routine;
import org.tactus.language.Semantics;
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
import org.tactus.language.editing.UnitNames;
import org.tactus.language.xtext.CommonFixes;
import org.tactus.language.xtext.ContentAssist;
import org.tactus.language.xtext.Formatter;
import org.tactus.language.xtext.Parsed;
import org.tactus.language.xtext.Spans;
import org.tactus.model.Diagnostic;
import org.tactus.model.InputException;
import org.tactus.model.SourceFile;
import org.tactus.model.Span;

/** The editing services for IL and ST. */
public final class IecEditing implements Editing {
    /** Made on the first completion, as it is slow to start. */
    private static final class Assist {
        static final ContentAssist INSTANCE = new ContentAssist(IecSyntax.PARSER, new IecIdeModule());
    }

    @Override
    public List<Highlight> highlight(String text) {
        return Highlighting.of(text);
    }

    @Override
    public boolean ignoresCase() {
        return true;
    }

    /** Also lowers the units that nothing else uses, as refusals and limits show only then. */
    @Override
    public List<Diagnostic> check(SourceFile file, List<SourceFile> neighbours) {
        Parsed<Source> parsed = IecSyntax.PARSER.parse(file);
        if (parsed.error().isPresent()) {
            return List.of(parsed.error().get());
        }
        Checker checker = new Checker(withNeighbours(parsed.tree(), neighbours));
        Set<Diagnostic> found = new LinkedHashSet<>(checker.diagnostics());
        if (found.stream().noneMatch(Diagnostic::isError)) {
            Application application = checker.application();
            checker.units().forEach(unit -> {
                if (unit.root() && isIn(unit.source(), file)) {
                    found.addAll(refusals(application, checker.routine(unit)));
                }
            });
        }
        return found.stream().filter(problem -> isIn(problem.source(), file)).toList();
    }

    private static List<Diagnostic> refusals(Application application, Routine unit) {
        try {
            Lowering.of(application, unit, Semantics.DEFAULT);
            return List.of();
        } catch (InputException refusal) {
            return refusal.diagnostics();
        }
    }

    private static boolean isIn(@Nullable Span source, SourceFile file) {
        return source != null && source.file().equals(file.name());
    }

    @Override
    public List<Proposal> complete(SourceFile file, int offset, List<SourceFile> neighbours) {
        int caret = Math.max(0, Math.min(offset, file.text().length()));
        Source tree = Repair.read(file);
        Visible visible = new Checker(withNeighbours(tree, neighbours)).visibleAt(tree, caret);
        return new Completion(file.text(), caret, Assist.INSTANCE.at(file.text(), caret), visible).proposals();
    }

    @Override
    public List<OutlineEntry> outline(SourceFile file) {
        return Outline.of(Repair.read(file));
    }

    @Override
    public Optional<Link> declaration(SourceFile file, int offset, List<SourceFile> neighbours) {
        Source tree = Repair.read(file);
        return nameAt(tree, offset)
                .flatMap(name -> new Checker(withNeighbours(tree, neighbours))
                        .declaration(name)
                        .flatMap(target -> Stream.of(
                                        Stream.of(file),
                                        neighbours.stream(),
                                        StandardBlocks.NAMES.stream().map(StandardBlocks::source))
                                .flatMap(files -> files)
                                .filter(candidate -> isIn(target, candidate))
                                .findFirst()
                                .map(found -> new Link(Spans.of(name), target, found))));
    }

    private static Optional<Name> nameAt(Source tree, int offset) {
        for (Iterator<EObject> nodes = tree.eAllContents(); nodes.hasNext(); ) {
            if (nodes.next() instanceof Name name
                    && Spans.of(name).offset() <= offset
                    && offset <= Spans.of(name).end()) {
                return Optional.of(name);
            }
        }
        return Optional.empty();
    }

    private static List<Source> withNeighbours(Source tree, List<SourceFile> neighbours) {
        List<SourceFile> programs = neighbours.stream()
                .filter(neighbour -> Stream.of("req", "qrz", "smv").noneMatch(neighbour::hasExtension))
                .toList();
        return Neighbours.complete(List.of(tree), programs, Repair::read);
    }

    @Override
    public Optional<String> signature(SourceFile file, Span declaration) {
        return nameAt(Repair.read(file), declaration.offset()).map(Signatures::of);
    }

    @Override
    public List<Binding> bindings(SourceFile file, String name, List<SourceFile> neighbours) {
        return new Bindings(withNeighbours(Repair.read(file), neighbours)).named(name);
    }

    @Override
    public Optional<UnitNames> unit(SourceFile file, Optional<String> name, List<SourceFile> neighbours) {
        return new Bindings(withNeighbours(Repair.read(file), neighbours)).unit(name);
    }

    @Override
    public Optional<String> objection(String name) {
        String key = Members.key(name);
        if (!name.matches("[A-Za-z_]\\w*")) {
            return Optional.of("A name has only letters, digits and underscores, and starts with no digit.");
        } else if (Elementary.named(key).isPresent()) {
            return Optional.of(key + " is the name of a standard type.");
        }
        return Optional.of(key + " is a keyword.").filter(objection -> Keywords.isKeyword(key));
    }

    @Override
    public Optional<List<Edit>> format(SourceFile file) {
        return Formatter.format(IecSyntax.PARSER, file, new IecLayout());
    }

    @Override
    public Nesting nesting(String text) {
        return Blocks.nesting(text);
    }

    @Override
    public List<Snippet> snippets(String text, int offset) {
        return Snippets.at(text, offset);
    }

    @Override
    public List<Fix> fixes(SourceFile file, List<Diagnostic> problems) {
        return CommonFixes.of(IecSyntax.PARSER, file, problems, Fixes::of);
    }
}

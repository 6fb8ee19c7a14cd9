package org.tactus.smv;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.tactus.language.Compilation;
import org.tactus.language.DeepStack;
import org.tactus.language.Lowered;
import org.tactus.language.Purpose;
import org.tactus.language.Semantics;
import org.tactus.language.Unit;
import org.tactus.language.xtext.Parsed;
import org.tactus.model.Diagnostic;
import org.tactus.model.InputException;
import org.tactus.model.SourceFile;
import org.tactus.model.Span;
import org.tactus.smv.elaboration.Elaborator;
import org.tactus.smv.elaboration.Library;
import org.tactus.smv.grammar.ast.Definition;
import org.tactus.smv.grammar.ast.Source;
import org.tactus.smv.kernel.TransitionSystem;
import org.tactus.smv.lowering.Lowering;
import org.tactus.smv.syntax.SmvSyntax;

/** SMV files that have been checked together. */
final class SmvCompilation implements Compilation {
    private final List<Diagnostic> diagnostics = new ArrayList<>();
    private final Map<Unit, Definition> units = new LinkedHashMap<>();
    private final Map<Unit, TransitionSystem> checked = new HashMap<>();
    private final Library library;

    /** A parameter has no type of its own, so a module is checked where it is used. */
    SmvCompilation(List<SourceFile> files) {
        List<Source> trees = new ArrayList<>();
        for (SourceFile file : files) {
            Parsed<Source> parsed = SmvSyntax.PARSER.parse(file);
            parsed.error().ifPresent(diagnostics::add);
            trees.add(parsed.tree());
        }
        library = new Library(diagnostics.isEmpty() ? trees : List.of());
        diagnostics.addAll(library.duplicates());
        library.modules().forEach(this::add);
    }

    private void add(Definition module) {
        Unit unit = new Unit(module.getName(), Library.nameOf(module), library.isRoot(module));
        if (module.getParameters().isEmpty()) {
            units.put(unit, module);
        } else if (module.getName().equals("main")) {
            diagnostics.add(Diagnostic.error(
                    unit.source(), "arguments", "main can have no parameters; declare them under IVAR or FROZENVAR"));
        }
        try {
            if (unit.root()) {
                checked.put(unit, Elaborator.elaborate(module, library));
            }
        } catch (InputException e) {
            diagnostics.addAll(e.diagnostics());
        }
    }

    @Override
    public List<Diagnostic> diagnostics() {
        Comparator<Span> inText = Comparator.comparing(Span::file).thenComparingInt(Span::offset);
        return diagnostics.stream()
                .distinct()
                .sorted(Comparator.comparing(problem -> Objects.requireNonNull(problem.source()), inText))
                .toList();
    }

    @Override
    public List<Unit> units() {
        return List.copyOf(units.keySet());
    }

    @Override
    public Lowered lower(Unit unit, Semantics semantics, Purpose purpose) {
        if (!diagnostics.isEmpty()) {
            throw new InputException(diagnostics());
        }
        return DeepStack.call(() -> Lowering.lower(checked.computeIfAbsent(
                unit, key -> Elaborator.elaborate(Objects.requireNonNull(units.get(unit)), library))));
    }
}

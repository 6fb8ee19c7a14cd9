package org.tactus.iec;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.tactus.iec.checking.Checker;
import org.tactus.iec.exchange.Exchange;
import org.tactus.iec.grammar.ast.Source;
import org.tactus.iec.lowering.Lowering;
import org.tactus.iec.syntax.IecSyntax;
import org.tactus.iec.tree.Application;
import org.tactus.iec.tree.Routine;
import org.tactus.language.Compilation;
import org.tactus.language.Lowered;
import org.tactus.language.Purpose;
import org.tactus.language.Semantics;
import org.tactus.language.Unit;
import org.tactus.language.xtext.Parsed;
import org.tactus.model.Diagnostic;
import org.tactus.model.InputException;
import org.tactus.model.SourceFile;

/** IEC files that have been checked together. */
final class IecCompilation implements Compilation {
    private final List<Diagnostic> diagnostics;
    private final Map<Unit, Routine> units;
    private final Application application;

    /** After a syntax error nothing is checked, as whatever the broken file declares would be reported as unknown. */
    IecCompilation(List<SourceFile> files) {
        List<Parsed<Source>> parsed = files.stream()
                .map(Exchange::asText)
                .map(IecSyntax.PARSER::parse)
                .toList();
        List<Diagnostic> errors =
                parsed.stream().flatMap(file -> file.error().stream()).toList();
        Checker checker =
                new Checker(errors.isEmpty() ? parsed.stream().map(Parsed::tree).toList() : List.of());
        diagnostics = errors.isEmpty() ? checker.diagnostics() : errors;
        units = checker.units();
        application = checker.application();
    }

    @Override
    public List<Diagnostic> diagnostics() {
        return diagnostics;
    }

    @Override
    public List<Unit> units() {
        return List.copyOf(units.keySet());
    }

    @Override
    public Lowered lower(Unit unit, Semantics semantics, Purpose purpose) {
        if (purpose instanceof Purpose.Driven) {
            throw new InputException(null, "option", "only a Quartz module has drivers; give --inputs or --steps");
        }
        if (diagnostics.stream().anyMatch(Diagnostic::isError)) {
            throw new InputException(diagnostics);
        }
        return Lowering.of(application, Objects.requireNonNull(units.get(unit), unit::name), semantics);
    }
}

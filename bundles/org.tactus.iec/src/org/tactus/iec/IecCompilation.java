package org.tactus.iec;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.tactus.iec.checking.Checker;
import org.tactus.iec.exchange.Exchange;
import org.tactus.iec.grammar.ast.Source;
import org.tactus.iec.lowering.Lowering;
import org.tactus.iec.syntax.Salvage;
import org.tactus.iec.syntax.Wreck;
import org.tactus.iec.tree.Application;
import org.tactus.iec.tree.Code;
import org.tactus.iec.tree.Members;
import org.tactus.iec.tree.Origin;
import org.tactus.language.Compilation;
import org.tactus.language.Lowered;
import org.tactus.language.Purpose;
import org.tactus.language.Semantics;
import org.tactus.language.Unit;
import org.tactus.model.Diagnostic;
import org.tactus.model.InputException;
import org.tactus.model.SourceFile;

/** IEC files that have been checked together. */
final class IecCompilation implements Compilation {
    private final List<Diagnostic> diagnostics = new ArrayList<>();
    private final Checker checker;
    private final List<Unit> units;
    private final Application application;

    IecCompilation(List<SourceFile> files, List<String> unknown) {
        List<Salvage> read = files.stream().map(IecCompilation::read).toList();
        List<Source> trees = new ArrayList<>(read.stream().map(Salvage::tree).toList());
        List<Wreck> wrecks =
                read.stream().flatMap(file -> file.wrecks().stream()).toList();
        Set<String> keys = unknown.stream().map(Members::key).collect(Collectors.toSet());
        Checker first = new Checker(trees, wrecks, keys);
        List<SourceFile> sketches = first.sketches();
        for (SourceFile sketch : sketches) {
            trees.add(Salvage.of(sketch).tree());
            diagnostics.add(Code.UNKNOWN_BLOCK.warning(
                    sketch.span(0, 0),
                    "the interface is guessed from its uses, with no in-outs; declare it if it is not %s",
                    sketch.text()));
        }
        checker = sketches.isEmpty() ? first : new Checker(trees, wrecks, keys);
        unknown.stream()
                .filter(name -> !checker.frees(Members.key(name)))
                .forEach(name -> diagnostics.add(Diagnostic.warning(
                        null,
                        Code.UNKNOWN_BLOCK.id(),
                        "--unknown names " + name + ", but the files have no such block")));
        diagnostics.addAll(checker.diagnostics());
        units = checker.units();
        application = checker.application();
    }

    /** A file of TwinCAT has just what it is named after. What other XML has, nobody can tell, so its errors stop all. */
    private static Salvage read(SourceFile file) {
        try {
            return Salvage.of(Exchange.asText(file));
        } catch (InputException failure) {
            if (file.hasExtension("xml")) {
                throw failure;
            }
            String name = file.name().replaceAll("^.*[/\\\\]|\\.\\w+$", "");
            Optional<Origin> unit =
                    Optional.of(new Origin(file.span(0, 0), name)).filter(any -> file.hasExtension("tcpou"));
            Set<String> types = unit.isPresent() ? Set.of() : Set.of(Members.key(name));
            return Salvage.nothing(
                    file,
                    List.of(new Wreck(
                            failure.diagnostics().get(0),
                            file.text().replace("<![CDATA[", " "),
                            unit,
                            false,
                            types,
                            Set.of())));
        }
    }

    @Override
    public List<Diagnostic> diagnostics() {
        return diagnostics;
    }

    @Override
    public List<Unit> units() {
        return units;
    }

    @Override
    public List<Unit> multitasking() {
        return units.stream()
                .filter(unit -> application.tasks().entrySet().stream()
                        .anyMatch(entry -> entry.getValue().size() > 1
                                && entry.getKey().source().equals(unit.source())))
                .toList();
    }

    @Override
    public boolean isolatesErrors() {
        return true;
    }

    @Override
    public Lowered lower(Unit unit, Semantics semantics, Purpose purpose) {
        if (purpose instanceof Purpose.Driven) {
            throw new InputException(null, "option", "only a Quartz module has drivers; give --inputs or --steps");
        }
        try {
            return Lowering.of(application, checker.routine(unit), semantics);
        } catch (InputException failure) {
            throw new InputException(checker.errorsBeside(failure.diagnostics().get(0)));
        }
    }
}

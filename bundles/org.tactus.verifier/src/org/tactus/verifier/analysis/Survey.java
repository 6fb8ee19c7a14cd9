package org.tactus.verifier.analysis;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.tactus.engine.Checkpoint;
import org.tactus.engine.analysis.AbstractInterpreter;
import org.tactus.engine.analysis.Invariants;
import org.tactus.engine.analysis.Partitioning;
import org.tactus.engine.encoding.ControlFlowHints;
import org.tactus.interpreter.flat.FlatProgram;
import org.tactus.model.Diagnostic;
import org.tactus.model.program.Variable;
import org.tactus.verifier.Analysis;
import org.tactus.verifier.Finding;
import org.tactus.verifier.Monitor;
import org.tactus.verifier.Range;
import org.tactus.verifier.loading.Subject;
import org.tactus.verifier.runs.Spelling;
import org.tactus.verifier.tasks.Starts;

/** Analyses some units of the same files, and joins what is known of each place in the source over all its copies. */
public final class Survey {
    /** Operations on abstract values, for all units together. That is a few seconds at worst. */
    private static final long BUDGET = 10_000_000;

    /** This is spent in vain on a program with too many modes. */
    private static final long BUDGET_FOR_MODES = 3_000_000;

    private Survey() {}

    public static Analysis of(List<Subject> subjects, Monitor monitor) {
        Checkpoint checkpoint = () -> {
            if (monitor.isCancelled()) {
                throw new CancellationException();
            }
        };
        List<Diagnostic> warnings = subjects.stream()
                .flatMap(subject -> subject.warnings().stream())
                .distinct()
                .toList();
        List<AnalysedUnit> units = new ArrayList<>();
        for (Subject subject : subjects) {
            FlatProgram program = new FlatProgram(subject.program());
            Optional<Invariants> invariants =
                    AbstractInterpreter.analyse(program, BUDGET / subjects.size(), checkpoint);
            if (invariants.isEmpty()) {
                // It may share code with the others, so nothing can be said of theirs either.
                List<Analysis.Unit> bare = List.of(describe(subject, program, List.of()));
                return new Analysis(bare, List.of(), List.of(), warnings, List.of(), Analysis.Precision.NONE);
            }
            Invariants sharper = Partitioning.sharpen(
                    invariants.get(),
                    program,
                    ControlFlowHints.controlSlots(program),
                    BUDGET_FOR_MODES / subjects.size(),
                    checkpoint);
            units.add(AnalysedUnit.of(subject, program, sharper));
        }
        Texts texts = new Texts(subjects.get(0).files());
        List<Analysis.Statement> statements = StatementRanges.of(units, checkpoint).stream()
                .sorted(Comparator.comparing(Analysis.Statement::source, texts.order()))
                .toList();
        List<Finding> findings = Stream.of(
                        ConstantConditions.in(units, statements, texts),
                        DeadStretches.in(units, statements, texts),
                        UnwrittenOutputs.in(units))
                .flatMap(List::stream)
                .sorted(Comparator.comparing(Finding::source, texts.order()))
                .toList();
        boolean coarse = units.stream().anyMatch(unit -> unit.invariants().isCoarse());
        return new Analysis(
                units.stream()
                        .map(unit -> describe(unit.subject(), unit.program(), unit.rangesAtEnd()))
                        .toList(),
                statements,
                findings,
                warnings,
                DeadStretches.cyclesAmong(findings, units),
                coarse ? Analysis.Precision.COARSE : Analysis.Precision.FULL);
    }

    private static Analysis.Unit describe(Subject subject, FlatProgram program, List<Range> variables) {
        Starts starts = new Starts(program.model());
        List<String> inputs = Arrays.stream(program.inputs())
                .mapToObj(program.slots()::variable)
                .filter(input -> input != program.model().getElapsed() && !starts.isOptional(input))
                .map(Variable::getName)
                .toList();
        return new Analysis.Unit(
                program.model().getName(), subject.cycleTime(), Spelling.stepName(program.model()), inputs, variables);
    }
}

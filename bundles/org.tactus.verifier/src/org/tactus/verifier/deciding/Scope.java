package org.tactus.verifier.deciding;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.tactus.interpreter.flat.FlatProgram;
import org.tactus.model.InputException;
import org.tactus.model.SourceFile;
import org.tactus.model.program.Fault;
import org.tactus.model.program.Program;
import org.tactus.model.program.Schedule;
import org.tactus.model.result.Report;
import org.tactus.verifier.Options;
import org.tactus.verifier.loading.Languages;
import org.tactus.verifier.loading.Subject;
import org.tactus.verifier.runs.Spelling;
import org.tactus.verifier.tasks.Starts;

/** Says in the report what was verified and what was not, so that nobody takes the verdicts for more than they are. */
record Scope(Subject subject, FlatProgram program, Options options) {
    private static final List<Fault> OF_CYCLES =
            List.of(Fault.DIVISION, Fault.BOUNDS, Fault.RANGE, Fault.FINITE, Fault.OVERFLOW, Fault.TERMINATION);
    private static final List<Fault> OF_MACRO_STEPS =
            List.of(Fault.DIVISION, Fault.BOUNDS, Fault.RANGE, Fault.ASSERTION);

    private static final List<Fault> OF_TASKS =
            List.of(Fault.LOST_UPDATE, Fault.INCONSISTENT_READ, Fault.SHARED_OUTPUT);

    /** @throws InputException if there is nothing to verify */
    void describe(Report report, boolean empty) {
        Program model = subject.program();
        if (empty) {
            throw new InputException(
                    model.getSource(),
                    "nothing-to-verify",
                    "there is nothing to verify in %s: no built-in check applies, and no requirement was found %s. Write %s, or give a formula with --spec"
                            .formatted(model.getName(), whereLooked(), advice(model)));
        }
        report.setUnit(model.getName());
        report.setStepName(Spelling.stepName(model));
        subject.cycleTime().ifPresent(time -> report.setCycleTime(time.toString()));
        Starts starts = new Starts(model);
        Arrays.stream(program.inputs())
                .mapToObj(program.slots()::variable)
                .filter(input -> !starts.isOptional(input))
                .filter(input -> input != model.getElapsed() && !(model.isInitialIsStep() && input.isHidden()))
                .forEach(input -> report.getInputs().add(input.getName()));
        Stream.concat(subject.warnings().stream(), Unwritten.warnings(program, subject.specification()).stream())
                .map(warning -> (warning.source() == null ? "" : warning.source() + ": ") + warning.message())
                .forEach(report.getWarnings()::add);
        if (model.getElapsed() != null && subject.cycleTime().isEmpty()) {
            report.getNotes().add("No cycle time was given, so any time from 1 ms up may pass between two cycles.");
        }
        Optional.ofNullable(model.getSchedule()).map(Scope::scheduleNote).ifPresent(report.getNotes()::add);
        if (!options.unknown().isEmpty()) {
            report.getNotes()
                    .add(
                            "The code of " + String.join(", ", options.unknown())
                                    + " was not verified: its outputs are free in each call, and it is taken to return and to write no global that the files do not show.");
        }
        if (options.restarts()) {
            report.getNotes().add(restartNote());
        }
        if (subject.specification().getRequirements().isEmpty()) {
            report.getNotes()
                    .add("No requirements for " + model.getName() + " were found " + whereLooked()
                            + ", so only built-in checks ran.");
        }
        String off = checksThatAreOff();
        if (options.specs().isEmpty() && !off.isEmpty() && !model.isInitialIsStep()) {
            report.getNotes().add("Checks that are off: " + off + ".");
        }
    }

    private String checksThatAreOff() {
        Program model = subject.program();
        Stream<String> faults = Stream.concat(
                        (model.isSynchronous() ? OF_MACRO_STEPS : OF_CYCLES).stream(),
                        model.getSchedule() == null ? Stream.empty() : OF_TASKS.stream())
                .filter(fault -> !options.checks().contains(fault))
                .map(Fault::getLiteral);
        return Stream.concat(faults, options.checksDeadCode() ? Stream.empty() : Stream.of("dead-code"))
                .collect(Collectors.joining(", "));
    }

    private static String scheduleNote(Schedule schedule) {
        return schedule.getTasks().stream()
                .map(task -> (task.isSporadic()
                                ? "%s (on events at least %d ms apart, priority %d)"
                                : "%s (every %d ms, priority %d)")
                        .formatted(task.getName(), task.getPeriod(), task.getPriority()))
                .collect(Collectors.joining(
                        ", ", "Tasks: ", ". Each release is taken to finish within its task's interval."));
    }

    private static String advice(Program model) {
        if (model.isInitialIsStep()) {
            return "`LTLSPEC G (...)` in a module";
        }
        return model.isSynchronous()
                ? "`satisfies { NAME: assert A G (...); }` after the module"
                : "`require NAME: G (...);` there";
    }

    private String restartNote() {
        List<String> kept = subject.program().getVariables().stream()
                .filter(variable -> variable.isRetained() && !variable.isHidden())
                .map(variable -> variable.getName().replaceFirst("\\[.*", ""))
                .distinct()
                .toList();
        return "A warm restart may happen before any cycle. It keeps "
                + (kept.isEmpty() ? "nothing, since no variable is RETAIN" : "only " + String.join(", ", kept)) + ".";
    }

    private String whereLooked() {
        List<String> read = subject.files().stream()
                .filter(Languages::isRequirements)
                .map(SourceFile::name)
                .toList();
        List<String> expected = subject.files().stream()
                .filter(file -> !subject.program().isSynchronous()
                        || file.name().equals(subject.program().getSource().file()))
                .map(file -> FilenameUtils.removeExtension(file.name()) + ".req")
                .toList();
        String own = subject.program().isInitialIsStep() ? "in the model or in " : "in a satisfies block or in ";
        return (subject.program().isSynchronous() ? own : "in ")
                + String.join(" or ", read.isEmpty() ? expected : read);
    }
}

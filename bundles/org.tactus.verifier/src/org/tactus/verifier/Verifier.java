package org.tactus.verifier;

import java.nio.file.Path;
import java.util.List;
import org.tactus.engine.aiger.AigerFile;
import org.tactus.interpreter.flat.FlatProgram;
import org.tactus.language.Purpose;
import org.tactus.model.Diagnostic;
import org.tactus.model.InputException;
import org.tactus.model.SourceFile;
import org.tactus.verifier.deciding.CircuitVerifier;
import org.tactus.verifier.deciding.Docket;
import org.tactus.verifier.deciding.ProgramExport;
import org.tactus.verifier.deciding.ProgramVerifier;
import org.tactus.verifier.deciding.Waivers;
import org.tactus.verifier.loading.Companions;
import org.tactus.verifier.loading.Comparison;
import org.tactus.verifier.loading.Loader;
import org.tactus.verifier.loading.Subject;
import org.tactus.verifier.runs.ManualRun;

/**
 * Checks and verifies programs. Any thread may call, and several at once. Wrong input gives an
 * {@link InputException}; any other exception is a fault of Tactus.
 */
public final class Verifier {
    private Verifier() {}

    /** Parses, links and type-checks, the requirements against their unit too. */
    public static List<Diagnostic> check(List<SourceFile> files, Options options) {
        return Loader.check(files, options, Waivers::unmatched);
    }

    /** Reads an AIGER file, and says what is wrong with it. */
    public static List<Diagnostic> checkCircuit(Path file) {
        try {
            AigerFile.read(file.toString(), Sources.readCircuit(file));
            return List.of();
        } catch (InputException e) {
            return e.diagnostics();
        }
    }

    /** Decides the requirements in the files and the built-in checks, or only the formulas in the options. */
    public static Verification verify(List<SourceFile> files, Options options, Monitor monitor) {
        return new ProgramVerifier(Loader.load(files, options), options, monitor).verify();
    }

    /**
     * Verifies, then plants small faults in the unit's code one at a time, and says for each whether a requirement or a check
     * that held is violated. They come in the order of the source. Once the monitor cancels, the rest are undecided.
     */
    public static List<Mutant> mutate(List<SourceFile> files, Options options, Monitor monitor) {
        return Project.ofUnit(files, options)
                .mutate(EvidenceCache.NONE, monitor)
                .units()
                .get(0)
                .mutants()
                .orElseThrow();
    }

    /** The program with what {@link #verify} would decide of it, for another model checker. */
    public static Export export(List<SourceFile> files, Options options, Export.Format format, Monitor monitor) {
        return new ProgramExport(Loader.load(files, options), options, format, monitor).write();
    }

    /**
     * Decides whether two versions of a unit give the same outputs for ever. Inputs and outputs match by name.
     *
     * @param given requirement files with assumptions on the inputs. They call an output {@code old.NAME} or {@code new.NAME}
     */
    public static Verification compare(
            Revision older, Revision newer, List<SourceFile> given, Options options, Monitor monitor) {
        Options plain = options.withChecks("none").withSpecs(List.of());
        return new ProgramVerifier(Comparison.load(older, newer, given, plain), plain, monitor).verify();
    }

    /** A simulation at its cold start, with each input at rest. Without a cycle time, 10 ms pass between two cycles. */
    public static Simulation simulate(List<SourceFile> files, Options options) {
        Subject subject = Loader.loadForSimulation(files, options, Purpose.VERIFICATION);
        return new ManualRun(subject, new FlatProgram(subject.program()), options.checks());
    }

    /** Decides the bad states and the justice properties of an AIGER file. */
    public static CircuitVerification verifyCircuit(Path file, Options options, Monitor monitor) {
        return new CircuitVerifier(file.toString(), Sources.readCircuit(file), options, monitor, Docket.ALL).verify();
    }

    /** The files to verify for one program or requirement file: both of them, and the neighbours that they need. */
    public static List<SourceFile> filesFor(SourceFile file, List<SourceFile> neighbours) {
        return Companions.of(file, neighbours);
    }
}

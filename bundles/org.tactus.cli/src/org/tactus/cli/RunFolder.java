package org.tactus.cli;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.tactus.model.InputException;
import org.tactus.model.result.Result;
import org.tactus.model.trace.Trace;
import org.tactus.report.RunFormat;
import org.tactus.report.WholeFile;
import org.tactus.verifier.Findings;
import org.tactus.verifier.Replay;
import org.tactus.verifier.Verification;

/** A folder for the runs of a report, each named after its unit and its result. */
record RunFolder(Path folder) {
    /** Creates it, and refuses now what would fail after a long run. */
    RunFolder {
        try {
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
            if (!Files.isWritable(folder)) {
                throw new AccessDeniedException(folder.toString());
            }
        } catch (IOException e) {
            throw new InputException(null, "output", "cannot write into " + folder + ": " + WholeFile.cause(e));
        }
    }

    void write(Findings findings) {
        Set<String> taken = new HashSet<>();
        findings.units().forEach(unit -> write(unit.name(), unit.verification(), taken));
    }

    private void write(String unit, Verification verification, Set<String> taken) {
        for (Result result : verification.report().getResults()) {
            Trace trace = result.getTrace() != null ? result.getTrace() : result.getWitness();
            if (trace != null) {
                String name = (unit + "." + result.getName()).replaceAll("[^\\w.-]", "_");
                while (!taken.add(name.toLowerCase(Locale.ROOT))) {
                    name += "_";
                }
                write(name, verification.replay(trace));
            }
        }
    }

    private void write(String name, Replay run) {
        for (RunFormat format : RunFormat.values()) {
            if (format.suits(run)) {
                Destination.file(folder.resolve(name + format.ending()), Stream.empty())
                        .write(out -> format.write(run, out));
            }
        }
    }
}

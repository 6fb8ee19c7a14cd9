package org.tactus.tests.verifier;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tactus.model.Diagnostic;
import org.tactus.model.result.Result;
import org.tactus.tests.Verified;
import org.tactus.verifier.EvidenceCache;
import org.tactus.verifier.Findings;
import org.tactus.verifier.Monitor;
import org.tactus.verifier.Mutant;
import org.tactus.verifier.Options;
import org.tactus.verifier.Project;
import org.tactus.verifier.Shard;
import org.tactus.verifier.Verifier;

class CancelledProjectTest {
    private static final String WIRE =
            "PROGRAM %s VAR_INPUT a : BOOL; END_VAR VAR_OUTPUT q : BOOL; END_VAR\nLD a\nST q\nEND_PROGRAM";
    private static final String FOLLOWS = "require follows: G q = a;";

    private final Monitor afterOneResult = new Monitor() {
        private volatile boolean cancelled;

        @Override
        public void finished(Result result) {
            cancelled = true;
        }

        @Override
        public boolean isCancelled() {
            return cancelled;
        }
    };

    @Test
    void unitsThatWereLeftOutAreAnErrorSoThatTheRestIsNoPass(@TempDir Path folder) throws IOException {
        for (String name : List.of("one", "two", "three")) {
            Files.writeString(folder.resolve(name + ".il"), WIRE.formatted(name));
            Files.writeString(folder.resolve(name + ".req"), FOLLOWS);
        }

        Findings findings = Project.ofFolders(List.of(folder), StandardCharsets.UTF_8, Options.DEFAULT.withThreads(1))
                .verify(Shard.WHOLE, EvidenceCache.NONE, afterOneResult);

        assertEquals(
                List.of("one"),
                findings.units().stream().map(Findings.Unit::name).toList());
        assertEquals(
                List.of("cancelled"),
                findings.errors().stream().map(Diagnostic::code).toList());
    }

    @Test
    void faultsThatWereNotTriedAreUndecided() {
        assertEquals(List.of(Mutant.Fate.NOTICED), fates(Monitor.SILENT));
        assertEquals(List.of(Mutant.Fate.UNDECIDED), fates(afterOneResult));
    }

    private static List<Mutant.Fate> fates(Monitor monitor) {
        return Verifier.mutate(Verified.files(WIRE.formatted("wire"), FOLLOWS), Options.DEFAULT, monitor).stream()
                .map(Mutant::fate)
                .distinct()
                .toList();
    }
}

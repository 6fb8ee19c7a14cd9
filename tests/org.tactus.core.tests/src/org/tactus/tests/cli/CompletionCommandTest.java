package org.tactus.tests.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@EnabledOnOs(OS.LINUX)
class CompletionCommandTest {
    @ParameterizedTest
    @CsvSource({"tactus ver, verify", "tactus verify --cyc, --cycle-time", "tactus verify lat, latch.il"})
    void bashCompletes(String typed, String expected, @TempDir Path folder) throws IOException {
        Workplace place = new Workplace(folder).with("latch.il", Workplace.LATCH);
        place.with("completion", place.run("completion").out());
        String tab = "source completion; COMP_LINE=$0; COMP_WORDS=($0); COMP_CWORD=$((${#COMP_WORDS[@]} - 1));"
                + " _complete_tactus 2>/dev/null; echo ${COMPREPLY[@]}";
        Process bash = new ProcessBuilder("bash", "-c", tab, typed)
                .directory(folder.toFile())
                .start();
        assertEquals(expected, new String(bash.getInputStream().readAllBytes(), StandardCharsets.UTF_8).strip());
    }
}

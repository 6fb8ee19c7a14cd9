package org.tactus.tests.api;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class JavaApiTest {
    @Test
    void theManualShowsTheCodeThatIsCompiled() throws IOException {
        String source = Files.readString(Path.of("src/org/tactus/tests/api/PrintVerdicts.java"));
        assertTrue(source.replaceAll("\\s+", " ").contains(block("java").replaceAll("\\s+", " ")));
    }

    @Test
    void theManualShowsWhatItPrints() throws IOException {
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        PrintVerdicts.print(
                Path.of("../../examples/conveyor.il"), new PrintStream(printed, true, StandardCharsets.UTF_8));
        assertEquals(
                block("text").lines().toList(),
                printed.toString(StandardCharsets.UTF_8).lines().toList());
    }

    private static String block(String language) throws IOException {
        return Files.readString(Path.of("../../docs/java-api.md"))
                .split("```" + language)[1]
                .split("```")[0]
                .strip();
    }
}

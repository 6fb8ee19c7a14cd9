package org.tactus.tests.cli;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.tactus.cli.Main;

/** A folder with a small program in it, and the command line to run on it. */
public record Workplace(Path folder) {
    static final String LATCH = """
            PROGRAM latch
            VAR_INPUT start, stop : BOOL; share : INT; END_VAR
            VAR_OUTPUT motor : BOOL; part : INT; END_VAR
            LD motor
            ANDN stop
            OR start
            ST motor
            LD 100
            DIV share
            ST part
            END_PROGRAM
            """;

    static final String COUNTER = """
            FUNCTION_BLOCK counter
            VAR_INPUT up, reset : BOOL; END_VAR
            VAR_OUTPUT n : INT; full : BOOL; END_VAR
            VAR i, twice : INT; END_VAR
                IF reset THEN n := 0; ELSIF up AND n < 5 THEN n := n + 1; END_IF;
                twice := 0;
                FOR i := 1 TO n DO twice := twice + 2; END_FOR;
                full := twice = 10;
            END_FUNCTION_BLOCK
            """;

    /** What a command printed and returned, with the folder's name taken out. */
    public record Answer(int status, String out, String err) {}

    public Workplace with(String name, String text) throws IOException {
        return with(name, text.getBytes(StandardCharsets.UTF_8));
    }

    public Workplace with(String name, byte[] bytes) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        Files.write(folder.resolve(name), bytes);
        return this;
    }

    String text(String name) throws IOException {
        return Files.readString(folder.resolve(name));
    }

    void edit(String name, String old, String replacement) throws IOException {
        if (!text(name).contains(old)) {
            throw new IllegalArgumentException(name + " lacks " + old);
        }
        with(name, text(name).replace(old, replacement));
    }

    /** An argument that looks like a file's name is taken to be in the folder. */
    public Answer run(String... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        String[] resolved = Stream.of(arguments)
                .map(argument -> argument.matches("[\\w/]+\\.[A-Za-z]+")
                        ? folder.resolve(argument).toString()
                        : argument)
                .toArray(String[]::new);
        int status = Main.run(new PrintWriter(out), new PrintWriter(err), resolved);
        return new Answer(status, local(out), local(err));
    }

    private String local(StringWriter text) {
        return text.toString().replace(folder + File.separator, "").replace(System.lineSeparator(), "\n");
    }
}

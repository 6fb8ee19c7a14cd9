package org.tactus.verifier.editing;

import java.util.List;
import java.util.Optional;
import org.tactus.model.SourceFile;
import org.tactus.verifier.Options;
import org.tactus.verifier.Verifier;

/** The kinds of file that can be started afresh, each with a small program that is right. */
public enum Starter {
    INSTRUCTION_LIST("Instruction List program", "il", plc("""
                LD    start
                OR    motor
                ANDN  stop
                ST    motor
            """)),
    STRUCTURED_TEXT("Structured Text program", "st", plc("    motor := (start OR motor) AND NOT stop;\n")),
    QUARTZ("Quartz module", "qrz", """
            // The motor runs from start until stop.
            module %1$s(event ?start, ?stop, !motor) {
                loop {
                    idle: await(start & !stop);
                    abort
                        loop {
                            emit(motor);
                            running: pause;
                        }
                    when(stop);
                }
            }
            satisfies {
                stop_wins: assert A G (stop -> !motor);
            }
            """),
    SMV("SMV model", "smv", """
            -- %1$s: the motor runs from start until stop.
            MODULE main
            VAR
                start : boolean;
                stop : boolean;
                motor : boolean;
            ASSIGN
                init(motor) := FALSE;
                next(motor) := (start | motor) & !stop;

            LTLSPEC NAME stop_wins := G (stop -> X !motor)
            """),
    REQUIREMENTS("Requirements", "req", """
            // What must be true of the program %1$s beside this file. Ctrl+Space offers its names, and templates.
            //
            // require stop_wins: G (stop -> !motor);
            """);

    private static final String PLC_REQUIREMENTS = """
            verify %1$s cycle 10ms;

            /** Stop halts the motor in the cycle in which it is read, whatever Start says. */
            require stop_wins: G (stop -> !motor);
            """;

    private final String title;
    private final String extension;
    private final String text;

    Starter(String title, String extension, String text) {
        this.title = title;
        this.extension = extension;
        this.text = text;
    }

    private static String plc(String body) {
        return """
                (* The motor runs from start until stop. *)
                PROGRAM %1$s
                VAR_INPUT
                    start : BOOL;
                    stop  : BOOL;
                END_VAR
                VAR_OUTPUT
                    motor : BOOL;
                END_VAR

                """ + body + "END_PROGRAM\n";
    }

    public String title() {
        return title;
    }

    /** The name may be typed with its extension. */
    public SourceFile file(String name) {
        return new SourceFile(stem(name) + "." + extension, text.formatted(stem(name)));
    }

    /** The program first, and its requirements if it cannot carry them itself. */
    public List<SourceFile> project(String name) {
        return this == INSTRUCTION_LIST || this == STRUCTURED_TEXT
                ? List.of(file(name), new SourceFile(stem(name) + ".req", PLC_REQUIREMENTS.formatted(stem(name))))
                : List.of(file(name));
    }

    public String stem(String name) {
        return name.strip().replaceFirst("(?i)\\." + extension + "$", "");
    }

    /** Why the program cannot have this name. The language itself says which words are taken. */
    public Optional<String> objectionTo(String name) {
        if (this == REQUIREMENTS) {
            return Optional.of("Give the name of the program's file, without a folder.")
                    .filter(objection -> !stem(name).matches("[^/\\\\:*?\"<>|\\p{Cntrl}]+"));
        }
        if (!stem(name).matches("[A-Za-z]\\w*")) {
            return Optional.of("A name starts with a letter, and has only letters, digits and _.");
        }
        return Verifier.check(project(name), Options.DEFAULT).stream()
                .findFirst()
                .map(problem -> "The name " + stem(name) + " does not do in this language: " + problem.message() + ".");
    }
}

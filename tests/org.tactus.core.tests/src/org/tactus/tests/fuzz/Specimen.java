package org.tactus.tests.fuzz;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.tactus.model.SourceFile;

/** A program with its requirements, as text. An SMV model carries its own. */
record Specimen(Dialect dialect, String program, String requirements) {
    List<SourceFile> files() {
        SourceFile source = new SourceFile("M." + dialect.extension, program);
        return requirements.isEmpty() ? List.of(source) : List.of(source, new SourceFile("M.req", requirements));
    }

    Specimen withProgram(String other) {
        return new Specimen(dialect, other, requirements);
    }

    Specimen withRequirements(String other) {
        return new Specimen(dialect, program, other);
    }

    Specimen map(UnaryOperator<String> edit) {
        return new Specimen(dialect, edit.apply(program), edit.apply(requirements));
    }

    @Override
    public String toString() {
        return files().stream()
                .map(file -> "--- " + file.name() + "\n" + file.text().stripTrailing() + "\n")
                .collect(Collectors.joining());
    }
}

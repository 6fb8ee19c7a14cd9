package org.tactus.requirements;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.tactus.language.editing.Editing;
import org.tactus.language.editing.UnitNames;
import org.tactus.language.xtext.Spans;
import org.tactus.model.Diagnostic;
import org.tactus.model.InputException;
import org.tactus.model.SourceFile;
import org.tactus.model.program.Expression;
import org.tactus.model.program.Program;
import org.tactus.model.requirement.Specification;

/** Reads requirement files and formulas, and lowers them against a program of any language. Any thread may call. */
public final class RequirementsLanguage {
    /** Starts the parser, so that the first file need not wait for it. */
    public void prepare() {
        RequirementSyntax.PARSER.scan("");
    }

    public RequirementFile parse(SourceFile file) {
        return parse(file, List.of());
    }

    /** Takes the programs that it may speak of, since SMV has names that would otherwise be read as differences. */
    public RequirementFile parse(SourceFile file, List<SourceFile> programs) {
        return new RequirementFile(RequirementSyntax.parse(file, DashedNames.in(programs)));
    }

    /**
     * Changes the roles of the program's variables as the request says, and lowers its formulas.
     * The files must have no syntax errors. The result is incomplete if an error is reported.
     */
    public Specification lower(Request request, Program program, Consumer<Diagnostic> problems) {
        return new SpecificationLowering(request, program, problems).lower();
    }

    /** The files must have no syntax errors. Which checks a waiver covers is for the verifier to say. */
    public List<Waiver> waivers(List<RequirementFile> files, Program program, Consumer<Diagnostic> problems) {
        return new Waivers(files, program).read(problems);
    }

    /**
     * An expression of any type on the program's variables.
     *
     * @throws InputException if it is wrong, or has a temporal operator
     */
    public Expression expression(SourceFile text, Program program) {
        TermLowering terms = new TermLowering(program, new Names(program), Observers.none(program));
        List<Expression> lowered = new ArrayList<>();
        RequirementSyntax.withFormula(text, program, term -> {
            if (SentenceLowering.isSentence(term)) {
                throw new InputException(Spans.of(term), "type", "a sentence has no value at one moment");
            }
            lowered.add(terms.lower(term).expression());
            return List.of();
        });
        return lowered.get(0);
    }

    /**
     * Takes a way to find a file's program among its neighbours, which throws an InputException if there is none, and a
     * way to find the names of its unit.
     */
    public Editing editing(
            BiFunction<RequirementFile, List<SourceFile>, Program> programs,
            BiFunction<RequirementFile, List<SourceFile>, Optional<UnitNames>> units) {
        return new RequirementEditing(this, programs, units);
    }
}

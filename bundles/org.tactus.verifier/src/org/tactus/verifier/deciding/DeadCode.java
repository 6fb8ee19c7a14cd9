package org.tactus.verifier.deciding;

import java.io.File;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.tactus.interpreter.flat.FlatProgram;
import org.tactus.language.lowering.Terms;
import org.tactus.model.Span;
import org.tactus.model.program.Assign;
import org.tactus.model.program.Body;
import org.tactus.model.program.Branch;
import org.tactus.model.program.Expression;
import org.tactus.model.program.Instruction;
import org.tactus.model.program.Program;
import org.tactus.model.program.ProgramFactory;
import org.tactus.model.program.Role;
import org.tactus.model.program.Statement;
import org.tactus.model.program.Variable;
import org.tactus.model.requirement.Kind;
import org.tactus.requirements.Waiver;
import org.tactus.verifier.analysis.Blocks;
import org.tactus.verifier.analysis.Texts;
import org.tactus.verifier.loading.Subject;
import org.tactus.verifier.runs.Spelling;

/**
 * The check that a block of code can run. The block sets a flag, which must be {@link Reachable}. The static analyser has no say, since
 * what it does not find dead need not be live.
 */
record DeadCode(Span source, String claim, Expression avoided, List<Statement> starts) {
    private static final ProgramFactory FACTORY = ProgramFactory.eINSTANCE;

    /** Adds the flags to the subject's program. In the order of the source. */
    static List<DeadCode> instrument(Subject subject) {
        Program program = subject.program();
        Terms terms = new Terms(program);
        Texts texts = new Texts(subject.files());
        List<DeadCode> checks = new ArrayList<>();
        Map<Statement, List<Variable>> flags = new IdentityHashMap<>();
        for (Blocks.Block block : Blocks.avoidable(
                new FlatProgram(program).body(), subject.lowered().listing())) {
            Variable flag = FACTORY.createVariable();
            flag.setName("@ran" + checks.size());
            flag.setType(terms.bool());
            flag.setRole(Role.TEMPORARY);
            flag.setHidden(true);
            program.getVariables().add(flag);
            block.starts()
                    .forEach(start -> flags.computeIfAbsent(start, key -> new ArrayList<>())
                            .add(flag));
            String claim = texts.describe(block.statements()) + (program.isSynchronous() ? " is not dead" : " can run");
            checks.add(new DeadCode(
                    texts.covering(block.statements()), claim, terms.not(terms.reference(flag)), block.starts()));
        }
        setOnEntry(flags, program.getTasks().get(0).getBody(), terms);
        checks.sort(Comparator.comparing(DeadCode::source, texts.order()));
        return checks;
    }

    /** No flag is set at the first instruction, which every step runs. So that stays the first. */
    private static void setOnEntry(Map<Statement, List<Variable>> flags, Body body, Terms terms) {
        List<Instruction> originals = List.copyOf(body.getInstructions());
        Map<Instruction, Instruction> detours = new IdentityHashMap<>();
        for (Statement statement : body.getStatements()) {
            Instruction entry = statement.getEntry();
            for (Variable flag : flags.getOrDefault(statement, List.of())) {
                Assign setting = FACTORY.createAssign();
                setting.setTarget(terms.reference(flag));
                setting.setValue(terms.truth(true));
                setting.setStatement(statement);
                setting.setNext(statement.getEntry());
                statement.setEntry(setting);
                body.getInstructions().add(setting);
                detours.put(entry, setting);
            }
        }
        for (Instruction instruction : originals) {
            instruction.setNext(detours.getOrDefault(instruction.getNext(), instruction.getNext()));
            if (instruction instanceof Branch branch) {
                branch.setTarget(detours.getOrDefault(branch.getTarget(), branch.getTarget()));
            }
        }
    }

    String name() {
        return Waiver.DEAD_CODE + "@" + new File(source.file()).getName() + ":" + source.line() + ":" + source.column();
    }

    Verdicts.Question question(Inquiry inquiry, FlatProgram program) {
        Reachable reached = new Reachable(program.compile(avoided));
        return new Verdicts.Question(Results.result(name(), Kind.CHECK, claim, source), (result, search) -> {
            reached.decide(inquiry, result, search, Spelling.stepName(program.model()));
            result.setWitness(null);
        });
    }
}

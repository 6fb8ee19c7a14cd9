package org.tactus.interpreter.flat;

import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;
import org.tactus.model.program.Assign;
import org.tactus.model.program.Assume;
import org.tactus.model.program.Body;
import org.tactus.model.program.Branch;
import org.tactus.model.program.Check;
import org.tactus.model.program.Choose;
import org.tactus.model.program.Instruction;
import org.tactus.model.program.Statement;

/** The reachable instructions of a body in weak topological order: only a loop's pass goes backwards. */
public final class FlatBody {
    private final List<Instruction> origins;
    private final Code[] code;
    private final @Nullable Statement[] starts;
    private final @Nullable Statement[] owners;
    private final @Nullable Loop[] heads;
    private final List<Loop> loops;

    FlatBody(Body body, NodeCompiler compiler) {
        WeakTopologicalOrder ordering = new WeakTopologicalOrder(body);
        Map<Instruction, Integer> places = new IdentityHashMap<>();
        ordering.order().forEach(instruction -> places.put(instruction, places.size()));
        code = ordering.order().stream()
                .map(instruction -> compile(instruction, compiler, places))
                .toArray(Code[]::new);
        origins = List.copyOf(ordering.order());
        owners = new @Nullable Statement[code.length];
        Arrays.setAll(owners, place -> origins.get(place).getStatement());
        starts = new @Nullable Statement[code.length];
        for (Statement statement : body.getStatements()) {
            Integer place = places.get(statement.getEntry());
            if (place != null) {
                starts[place] = statement;
            }
        }
        loops = List.copyOf(ordering.loops());
        heads = new @Nullable Loop[code.length];
        loops.forEach(loop -> heads[loop.head()] = loop);
    }

    private static Code compile(Instruction instruction, NodeCompiler compiler, Map<Instruction, Integer> places) {
        int next = places.getOrDefault(instruction.getNext(), places.size());
        if (instruction instanceof Assign assign) {
            Node value = compiler.compile(assign.getValue(), assign.getTarget().getType());
            return new Code.Store(compiler.location(assign.getTarget()), value, next);
        } else if (instruction instanceof Branch branch) {
            int target = places.getOrDefault(branch.getTarget(), places.size());
            return new Code.Jump(compiler.condition(branch.getCondition()), target, next);
        } else if (instruction instanceof Choose choose) {
            return new Code.Pick(compiler.scalar(choose.getTarget()).slot(), next);
        } else if (instruction instanceof Assume assume) {
            return new Code.Filter(compiler.condition(assume.getCondition()), next);
        }
        Check check = (Check) instruction;
        return new Code.Guard(compiler.condition(check.getCondition()), check, next);
    }

    public int length() {
        return code.length;
    }

    public Code at(int place) {
        return code[place];
    }

    public Stream<Code> instructions() {
        return Arrays.stream(code);
    }

    /** The model's instruction that this one was compiled from. */
    public Instruction originOf(int place) {
        return origins.get(place);
    }

    public int placeOf(Instruction instruction) {
        return origins.indexOf(instruction);
    }

    /** The statement that starts with this instruction. */
    public @Nullable Statement startOf(int place) {
        return starts[place];
    }

    /** The statement that this instruction is part of. */
    public @Nullable Statement ownerOf(int place) {
        return owners[place];
    }

    public List<Loop> loops() {
        return loops;
    }

    /** The loop that a jump back to this place is a pass of. */
    public Loop loopAt(int head) {
        return Objects.requireNonNull(heads[head]);
    }
}

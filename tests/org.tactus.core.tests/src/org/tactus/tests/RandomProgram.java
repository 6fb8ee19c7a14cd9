package org.tactus.tests;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tactus.interpreter.flat.FlatProgram;
import org.tactus.language.Lowered;
import org.tactus.language.lowering.Terms;
import org.tactus.model.SourceFile;
import org.tactus.model.program.Array;
import org.tactus.model.program.Assign;
import org.tactus.model.program.Assume;
import org.tactus.model.program.BitVectorType;
import org.tactus.model.program.Body;
import org.tactus.model.program.Branch;
import org.tactus.model.program.Check;
import org.tactus.model.program.Choose;
import org.tactus.model.program.Expression;
import org.tactus.model.program.Fault;
import org.tactus.model.program.Instruction;
import org.tactus.model.program.Notation;
import org.tactus.model.program.Operator;
import org.tactus.model.program.Place;
import org.tactus.model.program.Program;
import org.tactus.model.program.ProgramFactory;
import org.tactus.model.program.Role;
import org.tactus.model.program.Stopwatch;
import org.tactus.model.program.Task;
import org.tactus.model.program.Variable;
import org.tactus.model.requirement.Formula;
import org.tactus.model.requirement.Specification;
import org.tactus.model.support.Ranges;
import org.tactus.verifier.Monitor;
import org.tactus.verifier.Options;
import org.tactus.verifier.Verification;
import org.tactus.verifier.deciding.ProgramVerifier;
import org.tactus.verifier.loading.Subject;

/** A small program with every kind of instruction and expression, and jumps of any shape. Every step of it ends. */
public final class RandomProgram {
    private static final ProgramFactory FACTORY = ProgramFactory.eINSTANCE;
    private static final List<Operator> COMPARISONS = List.of(Operator.EQUAL, Operator.LESS, Operator.LESS_OR_EQUAL);

    /** The most backward jumps in a step. */
    public static final int MOST_PASSES = 5;

    public final Program program = FACTORY.createProgram();
    public final SourceFile file = new SourceFile("random", " ".repeat(100));

    private final Random random;
    private final Terms terms = new Terms(program);
    private final List<BitVectorType> types = new ArrayList<>();
    private final List<Variable> variables = new ArrayList<>();
    private final Array array = FACTORY.createArray();
    private final Body body = FACTORY.createBody();
    private final boolean open;

    /**
     * @param widest the most bits of a variable
     * @param open whether it may choose and assume
     */
    public RandomProgram(long seed, int widest, boolean open) {
        random = new Random(seed * 7919);
        this.open = open;
        types.add(terms.bool());
        types.add(terms.integer(widest, random.nextBoolean()));
        types.add(terms.integer(1 + random.nextInt(widest), random.nextBoolean()));
        program.setName("random");
        declare();
        program.setInitial(FACTORY.createBody());
        Variable initialised = variables.get(2);
        program.getInitial().getInstructions().add(assign(terms.reference(initialised), constant(typeOf(initialised))));
        Task task = FACTORY.createTask();
        task.setBody(body);
        program.getTasks().add(task);
        fillBody();
    }

    private void declare() {
        variables.add(variable(terms.bool(), Role.INPUT));
        variables.add(variable(oneOf(types), Role.IN_OUT));
        for (Role role : List.of(Role.STATE, Role.OUTPUT, Role.TEMPORARY)) {
            variables.add(variable(oneOf(types), role));
        }
        BitVectorType element = oneOf(types);
        for (int i = 1 + random.nextInt(3); i > 0; i--) {
            array.getElements().add(variable(element, Role.STATE));
        }
        program.getArrays().add(array);
        variables.addAll(array.getElements());
        if (random.nextInt(3) == 0) {
            declareStopwatch();
        }
    }

    private void declareStopwatch() {
        BitVectorType span = terms.newType("TIME", 3, true, Notation.DURATION);
        span.setLower(BigInteger.ONE);
        span.setUpper(BigInteger.TWO);
        Stopwatch stopwatch = FACTORY.createStopwatch();
        stopwatch.setTime(variable(terms.integer(3, true), Role.STATE));
        stopwatch.setRunning(variable(terms.bool(), Role.STATE));
        program.getStopwatches().add(stopwatch);
        program.setElapsed(variable(span, Role.INPUT));
        variables.add(stopwatch.getRunning());
        Variable copy = variable(terms.integer(3, true), Role.TEMPORARY);
        variables.add(copy);
        body.getInstructions().add(assign(terms.reference(copy), terms.reference(stopwatch.getTime())));
    }

    private void fillBody() {
        Variable passes = variable(terms.integer(3, false), Role.TEMPORARY);
        List<Instruction> all = body.getInstructions();
        Map<Branch, Integer> targets = new LinkedHashMap<>();
        List<Instruction> entries = new ArrayList<>();
        int length = 4 + random.nextInt(10);
        for (int place = 0; place < length; place++) {
            int start = all.size();
            if (random.nextInt(3) > 0) {
                all.add(straight(place));
            } else {
                targets.put(jump(passes, random.nextInt(3) == 0 ? Optional.of(place) : Optional.empty()), place);
            }
            entries.add(all.get(start));
        }
        for (int i = 1; i < all.size(); i++) {
            all.get(i - 1).setNext(all.get(i));
        }
        targets.forEach((branch, place) -> {
            boolean backwards = entries.get(place) != branch;
            int target = backwards ? random.nextInt(place + 1) : place + 1 + random.nextInt(length - place);
            branch.setTarget(target < length ? entries.get(target) : null);
        });
    }

    /** A backward jump first counts up to a limit, and is taken only below it. */
    private Branch jump(Variable passes, Optional<Integer> backwardsFrom) {
        Branch branch = FACTORY.createBranch();
        Expression condition = condition();
        if (backwardsFrom.isPresent()) {
            BitVectorType type = typeOf(passes);
            Expression below =
                    terms.binary(Operator.LESS, terms.reference(passes), terms.constant(type, MOST_PASSES + 1));
            Expression next = terms.binary(Operator.ADD, terms.reference(passes), terms.convert(type, below));
            body.getInstructions().add(assign(terms.reference(passes), next));
            condition = terms.binary(
                    Operator.AND,
                    condition,
                    terms.binary(Operator.LESS_OR_EQUAL, terms.reference(passes), terms.constant(type, MOST_PASSES)));
        }
        branch.setCondition(condition);
        body.getInstructions().add(branch);
        return branch;
    }

    private Instruction straight(int place) {
        int kind = random.nextInt(open ? 12 : 10);
        if (kind < 8) {
            Place target =
                    kind < 6 ? terms.reference(oneOf(variables)) : terms.element(array, expression(oneOf(types), 1));
            return assign(target, expression(Terms.typeOf(target), 2));
        } else if (kind < 10) {
            Check check = FACTORY.createCheck();
            check.setCondition(condition());
            check.setFault(Fault.RANGE);
            check.setSource(file.span(place, 1));
            check.setClaim("claim " + place);
            return check;
        } else if (kind == 10) {
            Choose choose = FACTORY.createChoose();
            choose.setTarget(oneOf(variables));
            return choose;
        }
        Assume assume = FACTORY.createAssume();
        assume.setCondition(condition());
        return assume;
    }

    public Expression condition() {
        BitVectorType type = oneOf(types);
        Expression comparison = terms.binary(oneOf(COMPARISONS), expression(type, 1), expression(type, 1));
        return random.nextBoolean() ? comparison : terms.not(comparison);
    }

    private Expression expression(BitVectorType type, int depth) {
        Expression any = switch (random.nextInt(depth == 0 ? 5 : 12)) {
            case 0 -> constant(type);
            case 1 -> terms.sample(variables.get(random.nextInt(2)));
            case 2, 3, 4 -> terms.reference(oneOf(variables));
            case 5 -> terms.element(array, expression(oneOf(types), depth - 1));
            case 6 -> terms.not(expression(type, depth - 1));
            case 7 ->
                terms.conditional(
                        expression(terms.bool(), depth - 1), expression(type, depth - 1), expression(type, depth - 1));
            default -> {
                Operator operator = oneOf(Operator.VALUES);
                boolean shifts = operator == Operator.SHIFT_LEFT || operator == Operator.SHIFT_RIGHT;
                yield terms.binary(
                        operator, expression(type, depth - 1), expression(shifts ? oneOf(types) : type, depth - 1));
            }
        };
        return terms.convert(type, any);
    }

    private Expression constant(BitVectorType type) {
        BigInteger value = random.nextBoolean()
                ? BigInteger.valueOf(random.nextInt(5) - 1)
                : new BigInteger(type.getWidth(), random);
        return terms.constant(type, Ranges.wrap(type, value));
    }

    private Variable variable(BitVectorType type, Role role) {
        Variable variable = FACTORY.createVariable();
        variable.setName("v" + program.getVariables().size());
        variable.setType(type);
        variable.setRole(role);
        program.getVariables().add(variable);
        return variable;
    }

    private static Assign assign(Place target, Expression value) {
        Assign assign = FACTORY.createAssign();
        assign.setTarget(target);
        assign.setValue(value);
        return assign;
    }

    private static BitVectorType typeOf(Variable variable) {
        return (BitVectorType) variable.getType();
    }

    private <T> T oneOf(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    /** Decides the formula, which is the first result, and the program's checks. */
    public Verification verify(Formula formula, List<Formula> assumed, Options options) {
        Specification specification = Formulas.specification(formula, assumed);
        Subject subject =
                new Subject(List.of(file), Lowered.of(program), specification, List.of(), Optional.empty(), List.of());
        return new ProgramVerifier(subject, options, Monitor.SILENT).verify();
    }

    /** All the values that the inputs of a step can have together. */
    public static List<List<BigInteger>> inputVectors(FlatProgram program) {
        List<List<BigInteger>> vectors = List.of(List.of());
        for (int slot : program.inputs()) {
            BitVectorType type = program.slots().type(slot);
            vectors = vectors.stream()
                    .flatMap(head -> IntStream.rangeClosed(
                                    Ranges.lower(type).intValue(),
                                    Ranges.upper(type).intValue())
                            .mapToObj(BigInteger::valueOf)
                            .filter(value -> Ranges.contains(type, value))
                            .map(value -> Stream.concat(head.stream(), Stream.of(value))
                                    .toList()))
                    .toList();
        }
        return vectors;
    }
}

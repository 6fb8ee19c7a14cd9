package org.tactus.verifier.loading;

import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.common.util.ECollections;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.tactus.language.lowering.Bodies;
import org.tactus.language.lowering.Emitter;
import org.tactus.language.lowering.Terms;
import org.tactus.model.Diagnostic;
import org.tactus.model.program.Array;
import org.tactus.model.program.Assign;
import org.tactus.model.program.BitVectorType;
import org.tactus.model.program.Body;
import org.tactus.model.program.Element;
import org.tactus.model.program.Expression;
import org.tactus.model.program.Instruction;
import org.tactus.model.program.Operator;
import org.tactus.model.program.Program;
import org.tactus.model.program.ProgramFactory;
import org.tactus.model.program.Reference;
import org.tactus.model.program.Role;
import org.tactus.model.program.Sample;
import org.tactus.model.program.Task;
import org.tactus.model.program.Variable;

/**
 * Two programs side by side on the same inputs, as in equivalence checking. An input keeps its name, and every other
 * variable is {@code old.NAME} or {@code new.NAME}. The two programs are used up.
 */
final class Miter {
    private static final ProgramFactory FACTORY = ProgramFactory.eINSTANCE;

    private final Program whole = FACTORY.createProgram();
    private final Terms terms = new Terms(whole);
    private final Map<String, Variable> inputs = new LinkedHashMap<>();
    private final Interfaces interfaces;
    private final Map<String, Expression> agreements = new LinkedHashMap<>();

    /** @throws InputException if their interfaces do not match */
    Miter(Program older, Program newer, Consumer<Diagnostic> warnings) {
        interfaces = new Interfaces(older, newer);
        List<Interfaces.Pair> outputs = interfaces.match(warnings);
        whole.setName(
                older.getName().equalsIgnoreCase(newer.getName())
                        ? newer.getName()
                        : older.getName() + " and " + newer.getName());
        whole.setSource(newer.getSource());
        whole.setCaseSensitive(older.isCaseSensitive() && newer.isCaseSensitive());
        whole.setSynchronous(newer.isSynchronous());
        whole.setEuclidean(newer.isEuclidean());
        whole.setExact(older.isExact() && newer.isExact());
        Set<Variable> compared = outputs.stream()
                .flatMap(pair -> Stream.of(pair.older(), pair.newer()))
                .collect(Collectors.toSet());

        Task task = FACTORY.createTask();
        task.setName(whole.getName());
        task.setBody(Bodies.sequence(absorb("old.", older, compared), absorb("new.", newer, compared)));
        whole.getTasks().add(task);
        whole.setInitial(Bodies.sequence(older.getInitial(), newer.getInitial()));
        whole.getVariables().addAll(0, inputs.values());
        outputs.forEach(pair -> agreements.put(
                pair.older().getName() + " = " + pair.newer().getName(), equal(pair.older(), pair.newer())));
    }

    Program program() {
        return whole;
    }

    /** For each output, that both give the same value, by its text. */
    Map<String, Expression> agreements() {
        return agreements;
    }

    /** Takes over all that the side has, and returns its cycle. */
    private Body absorb(String prefix, Program side, Set<Variable> compared) {
        Bodies.move(side.getTypes(), whole.getTypes());
        Body body = side.getTasks().get(0).getBody();
        Set<Variable> copied = writtenIn(body);
        copied.addAll(writtenIn(side.getInitial()));
        copied.addAll(compared);
        Emitter reading = new Emitter(terms, size -> {});
        Map<Variable, Variable> shared = new IdentityHashMap<>();
        for (Variable variable : side.getVariables()) {
            if (Interfaces.isInput(variable)) {
                Variable input = inputs.computeIfAbsent(interfaces.key(variable), key -> inputLike(variable));
                shared.put(variable, input);
                if (copied.contains(variable)) {
                    reading.assign(terms.reference(variable), terms.sample(input));
                }
                variable.setRole(compared.contains(variable) ? Role.OUTPUT : Role.TEMPORARY);
                variable.setShared(false);
            }
            variable.setName(prefix + variable.getName());
            variable.getAliases().clear();
        }
        Optional.ofNullable(side.getElapsed()).map(shared::get).ifPresent(whole::setElapsed);
        redirect(side, shared, copied);
        side.getCalls().stream()
                .filter(call -> call.getCaller() == null)
                .forEach(call -> call.setName(prefix + call.getName()));
        side.getArrays().forEach(array -> array.setName(prefix + array.getName()));

        List<Variable> kept = side.getVariables().stream()
                .filter(variable -> !shared.containsKey(variable) || copied.contains(variable))
                .toList();
        side.getVariables().clear();
        whole.getVariables().addAll(kept);
        Bodies.move(side.getArrays(), whole.getArrays());
        Bodies.move(side.getStopwatches(), whole.getStopwatches());
        Bodies.move(side.getCalls(), whole.getCalls());
        return Bodies.sequence(reading.body(), body);
    }

    private static Variable inputLike(Variable own) {
        Variable input = EcoreUtil.copy(own);
        input.setRole(own.getRole() == Role.IN_OUT ? Role.INPUT : own.getRole());
        return input;
    }

    private static Set<Variable> writtenIn(Body body) {
        Set<Variable> written = new HashSet<>();
        for (Instruction instruction : body.getInstructions()) {
            if (instruction instanceof Assign assign && assign.getTarget() instanceof Reference reference) {
                written.add(reference.getVariable());
            } else if (instruction instanceof Assign assign && assign.getTarget() instanceof Element element) {
                written.addAll(element.getArray().getElements());
            }
        }
        return written;
    }

    /** A side reads the shared input itself, unless it needs a copy that it may overwrite. */
    private static void redirect(Program side, Map<Variable, Variable> shared, Set<Variable> copied) {
        UnaryOperator<Variable> now = own -> copied.contains(own) ? own : shared.getOrDefault(own, own);

        side.eAllContents().forEachRemaining(node -> {
            if (node instanceof Sample sample) {
                sample.setVariable(shared.getOrDefault(sample.getVariable(), sample.getVariable()));
            } else if (node instanceof Reference reference) {
                reference.setVariable(now.apply(reference.getVariable()));
            } else if (node instanceof Array array) {
                ECollections.setEList(
                        array.getElements(),
                        array.getElements().stream().map(now).toList());
            }
        });
    }

    /** Integers of different types are compared by their values. */
    private Expression equal(Variable older, Variable newer) {
        BitVectorType left = (BitVectorType) older.getType();
        BitVectorType right = (BitVectorType) newer.getType();
        BitVectorType common = left.getWidth() == right.getWidth() && left.isSigned() == right.isSigned()
                ? left
                : terms.integer(Math.max(left.getWidth(), right.getWidth()) + 1, true);
        return terms.binary(
                Operator.EQUAL,
                terms.convert(common, terms.reference(older)),
                terms.convert(common, terms.reference(newer)));
    }
}

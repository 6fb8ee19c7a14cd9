package org.tactus.verifier.deciding;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;
import org.tactus.model.program.Assign;
import org.tactus.model.program.Check;
import org.tactus.model.program.Fault;
import org.tactus.model.program.Instruction;
import org.tactus.model.program.Place;
import org.tactus.model.program.Program;
import org.tactus.model.program.Schedule;
import org.tactus.model.program.Statement;
import org.tactus.model.program.Variable;
import org.tactus.model.support.Uses;

/**
 * The variables that a check is "at", for a waiver: those that its statement assigns, or else those that it reads. Hidden
 * variables, such as IL's accumulator, are followed in the order of the code to one that has a name.
 */
final class Whereabouts {
    private static final Set<Fault> RACES = EnumSet.of(Fault.LOST_UPDATE, Fault.INCONSISTENT_READ, Fault.SHARED_OUTPUT);

    private final List<Instruction> code;
    private final Map<Statement, List<Integer>> positions = new HashMap<>();
    private final Map<Instruction, List<Place>> reads = new HashMap<>();
    private final Set<Variable> shared = new HashSet<>();

    Whereabouts(Program program) {
        code = program.getTasks().get(0).getBody().getInstructions();
        for (int i = 0; i < code.size(); i++) {
            if (code.get(i).getStatement() != null) {
                positions
                        .computeIfAbsent(code.get(i).getStatement(), key -> new ArrayList<>())
                        .add(i);
            }
        }
        Stream.ofNullable(program.getSchedule())
                .map(Schedule::getTasks)
                .flatMap(List::stream)
                .forEach(task -> Stream.of(task.getReads(), task.getWrites()).forEach(shared::addAll));
    }

    /** What the user calls it. Quartz keeps the next value of a variable in a hidden one. */
    static String nameOf(Variable variable) {
        return Objects.requireNonNullElse(variable.getCaption(), variable.getName());
    }

    List<Place> of(Check check) {
        return RACES.contains(check.getFault()) ? accessBefore(check) : of(check.getStatement());
    }

    List<Place> of(@Nullable Statement statement) {
        List<Integer> own = statement == null ? List.of() : positions.getOrDefault(statement, List.of());
        if (own.isEmpty()) {
            return List.of();
        }
        List<Place> assigned = own.stream()
                .map(code::get)
                .filter(Assign.class::isInstance)
                .map(assign -> ((Assign) assign).getTarget())
                .filter(Whereabouts::isNamed)
                .toList();
        List<Place> targets = assigned.isEmpty() ? destination(own) : assigned;
        return targets.isEmpty() ? sources(own) : targets;
    }

    /** The check of a race follows the access that it is about. */
    private List<Place> accessBefore(Check check) {
        List<Place> last = List.of();
        for (int position : positions.getOrDefault(check.getStatement(), List.of())) {
            if (code.get(position) == check) {
                break;
            }
            List<Place> accessed = Uses.placesIn(code.get(position)).stream()
                    .filter(place -> uses(place, shared))
                    .toList();
            last = accessed.isEmpty() ? last : accessed;
        }
        return last.stream().filter(Whereabouts::isNamed).toList();
    }

    /** The first variable that gets what the instructions have computed. */
    private List<Place> destination(List<Integer> own) {
        Statement statement = code.get(own.get(0)).getStatement();
        int last = own.get(own.size() - 1);
        Set<Variable> carriers = new HashSet<>();
        for (int i = own.get(0); i < code.size() && (i <= last || !carriers.isEmpty()); i++) {
            if (code.get(i) instanceof Assign assign && assign.getStatement() != null) {
                Place target = assign.getTarget();
                if (assign.getStatement() != statement
                        && reads(assign).stream().noneMatch(read -> uses(read, carriers))) {
                    Uses.variablesOf(target).forEach(carriers::remove);
                } else if (isNamed(target)) {
                    return List.of(target);
                } else {
                    carriers.addAll(Uses.variablesOf(target));
                }
            }
        }
        return List.of();
    }

    /** The variables from which the instructions compute. */
    private List<Place> sources(List<Integer> own) {
        Statement statement = code.get(own.get(0)).getStatement();
        List<Place> found = new ArrayList<>();
        Set<Variable> carriers = new HashSet<>();
        for (int i = own.get(own.size() - 1); i >= 0 && (i >= own.get(0) || !carriers.isEmpty()); i--) {
            Instruction instruction = code.get(i);
            boolean feeds = instruction instanceof Assign assign
                    && carriers.removeAll(Set.copyOf(Uses.variablesOf(assign.getTarget())));
            if ((feeds || instruction.getStatement() == statement) && !isOfRace(instruction)) {
                for (Place read : reads(instruction)) {
                    if (isNamed(read)) {
                        found.add(read);
                    } else {
                        carriers.addAll(Uses.variablesOf(read));
                    }
                }
            }
        }
        return found;
    }

    private static boolean isOfRace(Instruction instruction) {
        return instruction instanceof Check check && RACES.contains(check.getFault());
    }

    private List<Place> reads(Instruction instruction) {
        return reads.computeIfAbsent(
                instruction,
                key -> Uses.placesIn(key).stream()
                        .filter(place -> !Uses.isWritten(place))
                        .toList());
    }

    private static boolean uses(Place place, Set<Variable> variables) {
        return !Collections.disjoint(variables, Uses.variablesOf(place));
    }

    private static boolean isNamed(Place place) {
        Variable variable = Uses.variablesOf(place).get(0);
        return !variable.isHidden() || variable.getCaption() != null;
    }
}

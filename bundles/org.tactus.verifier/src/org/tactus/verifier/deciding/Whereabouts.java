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
 * The variables that a check is "at", for a waiver: the array that it guards, or else those that get the value which it tests, or else
 * those that it tests. Hidden variables, such as IL's accumulator, are followed in the order of the code to one that has a name.
 */
final class Whereabouts {
    private static final Set<Fault> RACES = EnumSet.of(Fault.LOST_UPDATE, Fault.INCONSISTENT_READ, Fault.SHARED_OUTPUT);

    private final List<Instruction> code;
    private final boolean synchronous;
    private final Map<Statement, List<Integer>> positions = new HashMap<>();
    private final Map<Instruction, List<Place>> reads = new HashMap<>();
    private final Set<Variable> shared = new HashSet<>();

    Whereabouts(Program program) {
        code = program.getTasks().get(0).getBody().getInstructions();
        synchronous = program.isSynchronous();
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

    /** Where the code leaves a doubt which of several is meant, it is at them all. */
    List<Place> of(Check check) {
        List<Integer> own = positions.getOrDefault(check.getStatement(), List.of());
        if (own.isEmpty()) {
            return List.of();
        } else if (isOfRace(check)) {
            return accessBefore(check);
        }
        int position =
                own.stream().filter(i -> code.get(i) == check).findFirst().orElseThrow();
        List<Place> operands = sources(List.of(position));
        Set<Variable> tested = new HashSet<>();
        Stream.concat(operands.stream(), reads(check).stream())
                .map(Uses::variablesOf)
                .forEach(tested::addAll);
        // Quartz may write before it checks.
        List<Integer> rest =
                own.stream().filter(i -> synchronous || i > position).toList();
        List<Place> found = List.of();
        if (check.getFault() == Fault.BOUNDS) {
            found = synchronous ? elementsIn(own) : selected(rest, tested);
        }
        if (found.isEmpty() && !rest.isEmpty()) {
            found = destinations(rest, synchronous ? Set.of() : tested);
        }
        return found.isEmpty() ? operands : found;
    }

    List<Place> of(Statement statement) {
        List<Integer> own = positions.getOrDefault(statement, List.of());
        if (own.isEmpty()) {
            return List.of();
        }
        List<Place> targets = destinations(own, Set.of());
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

    /** Quartz selects by comparing the index with each number, which does not show whose index it is. */
    private List<Place> elementsIn(List<Integer> own) {
        return Stream.concat(destinations(own, Set.of()).stream(), sources(own).stream())
                .filter(place -> nameOf(Uses.variablesOf(place).get(0)).contains("["))
                .toList();
    }

    /** The elements that the instructions select with an index which comes from these variables. */
    private List<Place> selected(List<Integer> own, Set<Variable> origins) {
        List<Place> found = new ArrayList<>();
        Set<Variable> carriers = new HashSet<>(origins);
        for (int position : own) {
            Instruction instruction = code.get(position);
            List<Place> elements = Uses.placesIn(instruction).stream()
                    .filter(place -> isNamed(place) && usesAny(Uses.placesIn(place), carriers))
                    .toList();
            found.addAll(elements);
            if (elements.isEmpty() && instruction instanceof Assign assign && usesAny(reads(assign), carriers)) {
                carriers.addAll(Uses.variablesOf(assign.getTarget()));
            }
        }
        return found;
    }

    /**
     * The variables that get what the instructions compute, or else the first that gets it from a later statement.
     *
     * @param origins only what comes from these counts, unless there are none
     */
    private List<Place> destinations(List<Integer> own, Set<Variable> origins) {
        List<Place> found = new ArrayList<>();
        Set<Variable> carriers = new HashSet<>();
        for (int position : own) {
            if (code.get(position) instanceof Assign assign
                    && (origins.isEmpty() || usesAny(reads(assign), origins) || usesAny(reads(assign), carriers))) {
                carry(assign, found, carriers);
            }
        }
        for (int i = own.get(own.size() - 1) + 1; i < code.size() && found.isEmpty() && !carriers.isEmpty(); i++) {
            if (code.get(i) instanceof Assign assign && assign.getStatement() != null) {
                if (usesAny(reads(assign), carriers)) {
                    carry(assign, found, carriers);
                } else {
                    Uses.variablesOf(assign.getTarget()).forEach(carriers::remove);
                }
            }
        }
        return found;
    }

    private static void carry(Assign assign, List<Place> named, Set<Variable> hidden) {
        if (isNamed(assign.getTarget())) {
            named.add(assign.getTarget());
        } else {
            hidden.addAll(Uses.variablesOf(assign.getTarget()));
        }
    }

    /** The variables from which the instructions compute. */
    private List<Place> sources(List<Integer> own) {
        List<Place> found = new ArrayList<>();
        Set<Variable> carriers = new HashSet<>();
        for (int i = own.get(own.size() - 1); i >= 0 && (i >= own.get(0) || !carriers.isEmpty()); i--) {
            Instruction instruction = code.get(i);
            boolean feeds = instruction instanceof Assign assign
                    && carriers.removeAll(Set.copyOf(Uses.variablesOf(assign.getTarget())));
            if ((feeds || Collections.binarySearch(own, i) >= 0) && !isOfRace(instruction)) {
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

    private static boolean usesAny(List<Place> places, Set<Variable> variables) {
        return places.stream().anyMatch(place -> uses(place, variables));
    }

    private static boolean uses(Place place, Set<Variable> variables) {
        return !Collections.disjoint(variables, Uses.variablesOf(place));
    }

    private static boolean isNamed(Place place) {
        Variable variable = Uses.variablesOf(place).get(0);
        return !variable.isHidden() || variable.getCaption() != null;
    }
}

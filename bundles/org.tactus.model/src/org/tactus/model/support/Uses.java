package org.tactus.model.support;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.eclipse.emf.ecore.EObject;
import org.tactus.model.program.Assign;
import org.tactus.model.program.Body;
import org.tactus.model.program.Element;
import org.tactus.model.program.Instruction;
import org.tactus.model.program.Place;
import org.tactus.model.program.Reference;
import org.tactus.model.program.Role;
import org.tactus.model.program.Task;
import org.tactus.model.program.Variable;

/** The variables that code reads and writes. */
public final class Uses {
    private Uses() {}

    /** One, or all that an index selects among. */
    public static List<Variable> variablesOf(Place place) {
        return place instanceof Element element
                ? element.getArray().getElements()
                : List.of(((Reference) place).getVariable());
    }

    /** At any depth below an instruction or a body. */
    public static List<Place> placesIn(EObject code) {
        List<Place> places = new ArrayList<>();
        code.eAllContents().forEachRemaining(part -> {
            if (part instanceof Place place) {
                places.add(place);
            }
        });
        return places;
    }

    public static boolean isWritten(Place place) {
        return place.eContainer() instanceof Assign assign && assign.getTarget() == place;
    }

    /** Those that it reads or assigns, in the order of their first use. */
    public static Set<Variable> in(Body body) {
        Set<Variable> used = new LinkedHashSet<>();
        placesIn(body).forEach(place -> used.addAll(variablesOf(place)));
        return used;
    }

    /** Those that the statement of an instruction reads or assigns. */
    public static List<Variable> inStatementOf(Instruction instruction) {
        return ((Body) instruction.eContainer())
                .getInstructions().stream()
                        .filter(other ->
                                other.getStatement() != null && other.getStatement() == instruction.getStatement())
                        .flatMap(other -> placesIn(other).stream())
                        .flatMap(place -> variablesOf(place).stream())
                        .toList();
    }

    public static Set<Variable> writtenIn(Body body) {
        Set<Variable> written = new LinkedHashSet<>();
        placesIn(body).stream().filter(Uses::isWritten).forEach(place -> written.addAll(variablesOf(place)));
        return written;
    }

    /** Those that more than one of the tasks uses, without the constants. */
    public static Set<Variable> contendedIn(List<Task> tasks) {
        Set<Variable> seen = new HashSet<>();
        Set<Variable> contended = new LinkedHashSet<>();
        for (Task task : tasks.size() > 1 ? tasks : List.<Task>of()) {
            in(task.getBody()).stream()
                    .filter(variable -> !seen.add(variable) && variable.getRole() != Role.CONSTANT)
                    .forEach(contended::add);
        }
        return contended;
    }
}

package org.tactus.iec.lowering;

import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.tactus.iec.tree.Application;
import org.tactus.iec.tree.Code;
import org.tactus.iec.tree.Field;
import org.tactus.iec.tree.Routine;
import org.tactus.model.program.Role;

/**
 * The programs that other units call or read by name. Each has one instance. It keeps its values between two cycles only if
 * nothing but the verified unit can run it, and otherwise it is shared like a global.
 */
final class Programs {
    private final Application application;
    private final Memory memory;
    private final Surroundings surroundings;
    private final Map<Field, Location> locations = new IdentityHashMap<>();
    private final Map<Routine, Boolean> owned = new HashMap<>();

    Programs(Application application, Memory memory, Surroundings surroundings) {
        this.application = application;
        this.memory = memory;
        this.surroundings = surroundings;
    }

    /** Takes the frame of the verified unit. A configuration may have made the instance itself. */
    Location locate(Field program, Frame root) {
        Routine unit = root.routine();
        List<Field> instances = unit.members().all().stream()
                .filter(field -> field.type() == program.type())
                .toList();
        if (program.type() == unit) {
            throw Code.RECURSION.at(
                    unit.source(), "%s is called while it is running, and recursion is not supported", unit.name());
        } else if (instances.size() > 1) {
            throw Code.UNSUPPORTED.at(
                    instances.get(1).source(),
                    "%s is used by its name, so it can have only one instance",
                    program.name());
        }
        return instances.isEmpty()
                ? locations.computeIfAbsent(program, key -> allocate(program, unit))
                : root.locate(instances.get(0));
    }

    private Location allocate(Field program, Routine unit) {
        Routine type = (Routine) program.type();
        String name = (unit.members().find(program.name()).isPresent() ? "PROGRAM." : "") + program.name();
        Location location = memory.allocate(program, name, Role.STATE);
        if (surroundings.ownsMemory()) {
            return location;
        } else if (!isOwned(type, unit)) {
            surroundings.share(location.variables());
        } else if (!areOwned(users(type).all(), unit)) {
            type.members().all().stream()
                    .filter(field -> field.kind() == Field.Kind.INPUT && field.isStored())
                    .forEach(input -> surroundings.share(location.member(input).variables()));
        }
        return location;
    }

    /** A block may have instances elsewhere, so only a chain of programs from the verified one counts. */
    private boolean isOwned(Routine routine, Routine unit) {
        if (routine.kind() != Routine.Kind.PROGRAM || routine == unit) {
            return routine.kind() == Routine.Kind.PROGRAM;
        } else if (owned.putIfAbsent(routine, false) == null) {
            Set<Optional<Routine>> callers = users(routine).callers();
            owned.put(routine, !callers.isEmpty() && areOwned(callers, unit));
        }
        return owned.getOrDefault(routine, false);
    }

    private boolean areOwned(Set<Optional<Routine>> users, Routine unit) {
        return users.stream()
                .allMatch(user -> user.filter(routine -> isOwned(routine, unit)).isPresent());
    }

    private Application.Users users(Routine program) {
        return application.users().getOrDefault(program, new Application.Users(Set.of(), Set.of()));
    }
}

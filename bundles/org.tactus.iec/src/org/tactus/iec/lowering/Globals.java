package org.tactus.iec.lowering;

import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.tactus.iec.tree.Application;
import org.tactus.iec.tree.Code;
import org.tactus.iec.tree.DataType;
import org.tactus.iec.tree.Field;
import org.tactus.iec.tree.Members;
import org.tactus.iec.tree.Routine;
import org.tactus.model.program.Role;

/** The globals that no running program or configuration declares. Each is made when it is first needed. */
final class Globals {
    private final Application application;
    private final Routine unit;
    private final Memory memory;
    private final Surroundings surroundings;
    private final Map<String, Location> locations = new HashMap<>();
    private final Map<Field, Location> statics = new IdentityHashMap<>();

    Globals(Application application, Routine unit, Memory memory, Surroundings surroundings) {
        this.unit = unit;
        this.application = application;
        this.memory = memory;
        this.surroundings = surroundings;
    }

    /** Takes an external, or a global that is declared outside any unit. */
    Location locate(Field use) {
        Location location = locations.computeIfAbsent(Members.key(use.name()), key -> allocate(declaration(use)));
        if (use.type() instanceof DataType.Unmodelled unmodelled) {
            throw unmodelled.failure();
        } else if (!location.type().sameAs(use.type())) {
            throw Code.EXTERNAL.at(
                    use.source(),
                    "%s is %s here, but %s elsewhere",
                    use.name(),
                    use.type().name(),
                    location.type().name());
        }
        return location;
    }

    /** A VAR_STAT is a global that only its unit can name, and other code may call that unit too. */
    Location persistent(Routine owner, Field field) {
        return statics.computeIfAbsent(field, key -> {
            Location location = memory.allocate(
                    field, owner == unit ? field.name() : owner.name() + "." + field.name(), Role.STATE);
            if (!surroundings.ownsMemory() && owner.kind() != Routine.Kind.PROGRAM) {
                surroundings.share(location.variables());
            }
            return location;
        });
    }

    /** A global that no code names still gives its initial value to its address, and a configuration owns all. */
    void addUnnamed() {
        if (surroundings.ownsMemory()) {
            application.listed().all().forEach(this::locate);
            return;
        }
        for (List<Field> declarations : application.globals().values()) {
            for (Field global : declarations) {
                if (!global.initial().isEmpty()
                        && global.address().filter(memory.addresses()::isInUse).isPresent()) {
                    memory.placed(global, nameOf(global));
                }
            }
        }
    }

    private Field declaration(Field use) {
        Optional<Field> listed = application.listed().find(use.name());
        List<Field> all = application.globals().getOrDefault(Members.key(use.name()), List.of());
        if (listed.isPresent()) {
            return listed.get();
        } else if (surroundings.ownsMemory()) {
            throw Code.EXTERNAL.at(use.source(), "the configuration declares no global %s", use.name());
        } else if (all.size() > 1) {
            throw Code.EXTERNAL.at(
                    use.source(),
                    "%s is declared both at %s and at %s; verify a configuration, or leave one file out",
                    use.name(),
                    all.get(0).source(),
                    all.get(1).source());
        }
        return all.isEmpty() ? use : all.get(0);
    }

    /** Where the unit hides a global with a variable of its own, a keyword keeps the two names apart. */
    private String nameOf(Field global) {
        boolean hidden = unit.members()
                .find(global.name())
                .filter(own -> own.kind() != Field.Kind.EXTERNAL)
                .isPresent();
        return hidden ? "VAR_GLOBAL." + global.name() : global.name();
    }

    private Location allocate(Field global) {
        Location location = memory.allocate(global, nameOf(global), Role.STATE);
        if (!surroundings.ownsMemory()) {
            surroundings.share(location.variables());
        }
        return location;
    }
}

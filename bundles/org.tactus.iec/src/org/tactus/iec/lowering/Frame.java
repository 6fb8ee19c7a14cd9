package org.tactus.iec.lowering;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.jdt.annotation.Nullable;
import org.tactus.iec.tree.Action;
import org.tactus.iec.tree.Field;
import org.tactus.iec.tree.Routine;
import org.tactus.language.lowering.Emitter;
import org.tactus.model.program.CallSite;

/** One inlined call, or the verified unit itself: where its variables are, and where its jumps go. */
final class Frame {
    private final Lowering lowering;
    private final Routine routine;
    private final Optional<Location> instance;
    private final Optional<Frame> caller;
    private final @Nullable CallSite site;
    private final Map<Field, Location> bound = new IdentityHashMap<>();
    private final Map<Action.Mark, Emitter.Label> labels = new HashMap<>();

    /** The call whose outputs are being stored. */
    private Optional<Frame> returned = Optional.empty();

    Frame(
            Lowering lowering,
            Routine routine,
            Optional<Location> instance,
            Optional<Frame> caller,
            @Nullable CallSite site) {
        this.lowering = lowering;
        this.routine = routine;
        this.instance = instance;
        this.caller = caller;
        this.site = site;
    }

    Lowering lowering() {
        return lowering;
    }

    Routine routine() {
        return routine;
    }

    @Nullable
    CallSite site() {
        return site;
    }

    /** This frame first. */
    List<Frame> stack() {
        List<Frame> frames = new ArrayList<>();
        for (Optional<Frame> frame = Optional.of(this); frame.isPresent(); frame = frame.get().caller) {
            frames.add(frame.get());
        }
        return frames;
    }

    /** That of the verified unit. */
    Frame root() {
        return caller.map(Frame::root).orElse(this);
    }

    void bind(Field field, Location location) {
        bound.put(field, location);
    }

    void returnFrom(Frame callee) {
        returned = Optional.of(callee);
    }

    Frame returned() {
        return returned.orElseThrow();
    }

    Emitter.Label label(Action.Mark mark) {
        return labels.computeIfAbsent(mark, key -> new Emitter.Label());
    }

    Location locate(Field field) {
        Location known = bound.get(field);
        if (known != null) {
            return known;
        } else if (field.kind() == Field.Kind.INTERMEDIATE) {
            return lowering.intermediate(field);
        } else if (routine.members().stores(field)) {
            return instance.isPresent() ? instance.get().member(field) : lowering.local(routine, field);
        } else if (field.kind() == Field.Kind.PROGRAM) {
            return lowering.programs().locate(field, root());
        } else if (field.kind() == Field.Kind.STAT) {
            return lowering.globals().persistent(routine, field);
        } else if (field.kind() == Field.Kind.EXTERNAL) {
            return external(field);
        }
        boolean own = field.kind() != Field.Kind.GLOBAL
                || declaredGlobal(field).filter(found -> found == field).isPresent();
        return own
                ? lowering.memory().placed(field, field.name())
                : lowering.globals().locate(field);
    }

    /** The nearest caller that declares the global has it. */
    private Location external(Field field) {
        for (Frame frame : stack()) {
            Optional<Field> global = frame.declaredGlobal(field);
            if (global.isPresent()) {
                return frame.locate(global.get());
            }
        }
        return lowering.globals().locate(field);
    }

    private Optional<Field> declaredGlobal(Field use) {
        return routine.members().find(use.name()).filter(field -> field.kind() == Field.Kind.GLOBAL);
    }
}

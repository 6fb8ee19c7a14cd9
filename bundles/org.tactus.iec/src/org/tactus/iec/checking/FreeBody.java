package org.tactus.iec.checking;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.tactus.iec.syntax.Mentions;
import org.tactus.iec.tree.Action;
import org.tactus.iec.tree.DataType;
import org.tactus.iec.tree.DirectAddress;
import org.tactus.iec.tree.Field;
import org.tactus.iec.tree.Members;
import org.tactus.iec.tree.Path;
import org.tactus.iec.tree.Routine;

/**
 * Stands in for the body of an unknown block. It frees the outputs and the in-outs, and whatever else the real body may write
 * as far as its text tells: the inputs that it uses, and the globals, addresses and programs that it names, itself or
 * through other units.
 */
final class FreeBody {
    private final Project project;
    private final Definition block;
    private final Map<String, Field> freed = new LinkedHashMap<>();

    FreeBody(Project project, Definition block) {
        this.project = project;
        this.block = block;
    }

    List<Action> actions() {
        Routine routine = block.routine();
        Set<String> used = project.mentionsIn(block.key()).repeated();
        List<Field> targets = new ArrayList<>(routine.members().all());
        targets.removeIf(field -> switch (field.kind()) {
            case OUTPUT, IN_OUT -> false;
            case INPUT -> routine.kind() == Routine.Kind.FUNCTION || !used.contains(Members.key(field.name()));
            default -> true;
        });
        targets.add(project.enableOutput(routine));
        Set<String> seen = new HashSet<>(Set.of(block.key()));
        Deque<String> pending = new ArrayDeque<>(seen);
        while (!pending.isEmpty()) {
            String unit = pending.pop();
            Mentions mentions = project.mentionsIn(unit);
            mentions.members().forEach(key -> project.listed.find(key).ifPresent(global -> free(global.get())));
            for (String key : mentions.roots()) {
                follow(unit, key);
                boolean isUnit = project.defined(key).isPresent()
                        || project.damage.wrecks().containsKey(key);
                if (isUnit && mentions.wholes().contains(key) && seen.add(key)) {
                    pending.push(key);
                }
            }
        }
        targets.addAll(freed.values());
        List<Action> frees = targets.stream()
                .filter(field -> field.access() == Field.Access.WRITABLE)
                .<Action>map(field -> new Action.Free(new Path.Whole(field)))
                .toList();
        return List.of(new Action.Step(routine.source(), frees, Optional.empty()));
    }

    private void follow(String unit, String key) {
        if (project.defined(unit).filter(owner -> owner.hides(key)).isPresent()) {
            return;
        }
        Optional<Field> own = project.defined(unit)
                .flatMap(owner -> owner.routine().members().find(key))
                .filter(field -> field.kind() == Field.Kind.EXTERNAL);
        project.globals.getOrDefault(key, List.of()).stream()
                .map(Deferred::get)
                .filter(global -> own.isPresent()
                        || project.listed.find(key).isPresent()
                        || project.defined(unit).isEmpty())
                .forEach(this::free);
        own.filter(external -> !project.globals.containsKey(key)).ifPresent(this::free);
        DirectAddress.parse(key)
                .filter(address -> address.isComplete() && address.area() != DirectAddress.Area.I)
                .ifPresent(address ->
                        freed.put(key, Paths.bare(address, block.routine().source())));
        project.defined(key)
                .filter(other -> other.kind() == Routine.Kind.PROGRAM && other != block)
                .ifPresent(program -> freed.put(key, project.instanceOf(program)));
    }

    /** As an external, so that it is found wherever the global is declared. No verified code can name one without a type. */
    private void free(Field global) {
        boolean input = global.address()
                .filter(address -> address.area() == DirectAddress.Area.I)
                .isPresent();
        if (!input && global.access() == Field.Access.WRITABLE && !(global.type() instanceof DataType.Unmodelled)) {
            freed.putIfAbsent(
                    Members.key(global.name()),
                    Field.of(global.name(), global.source(), Field.Kind.EXTERNAL, global.type()));
        }
    }
}

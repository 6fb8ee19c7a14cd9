package org.tactus.iec.lowering;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.util.InternalEList;
import org.tactus.iec.library.StandardBlocks;
import org.tactus.iec.tree.DataType;
import org.tactus.iec.tree.Field;
import org.tactus.iec.tree.Routine;
import org.tactus.language.lowering.Emitter;
import org.tactus.language.lowering.Terms;
import org.tactus.model.Span;
import org.tactus.model.program.Array;
import org.tactus.model.program.BitVectorType;
import org.tactus.model.program.Place;
import org.tactus.model.program.Program;
import org.tactus.model.program.ProgramFactory;
import org.tactus.model.program.Role;
import org.tactus.model.program.Stopwatch;
import org.tactus.model.program.Variable;
import org.tactus.model.support.Interval;

/** Makes the program's variables, with their stopwatches and initial values. */
final class Memory {
    private static final ProgramFactory FACTORY = ProgramFactory.eINSTANCE;

    /** What the parts of a variable inherit from it. */
    private record Traits(Role role, boolean hidden, Span source, boolean retained) {
        Traits(Role role, boolean hidden, Span source) {
            this(role, hidden, source, false);
        }

        Traits of(Field field, boolean ownSource) {
            Role own = field.access() == Field.Access.CONSTANT
                    ? Role.CONSTANT
                    : field.kind() == Field.Kind.TEMP ? Role.TEMPORARY : role;
            return new Traits(
                    own,
                    hidden || field.kind() == Field.Kind.PRIVATE,
                    ownSource ? field.source() : source,
                    field.retention() == Field.Retention.INHERITED
                            ? retained
                            : field.retention() == Field.Retention.RETAINED);
        }
    }

    private final Program program;
    private final Terms terms;
    private final ModelTypes types;
    private final Budget budget;
    private final Emitter initial;
    private final Addresses addresses;
    private int temporaries;

    Memory(Program program, Terms terms, ModelTypes types, Budget budget, Surroundings surroundings) {
        this.program = program;
        this.terms = terms;
        this.types = types;
        this.budget = budget;
        initial = new Emitter(terms, budget::spend);
        addresses = new Addresses(surroundings);
        program.setInitial(initial.body());
    }

    Addresses addresses() {
        return addresses;
    }

    /** A variable that keeps its value between cycles, unless its declaration says otherwise. */
    Location allocate(Field field, String name, Role role) {
        if (field.isPlaced()) {
            return placed(field, name);
        }
        Location location = lay(field, name, role);
        initialise(location, field, false);
        return location;
    }

    /** Declarations of one address share its variables, and the first names them. */
    Location placed(Field field, String name) {
        Location shared = addresses.locate(
                field,
                () -> {
                    Location location = lay(field, name, Role.STATE);
                    initialise(location, field, false);
                    return location;
                },
                earlier -> initialise(earlier, field, true));
        if (field.retention() == Field.Retention.RETAINED) {
            shared.variables().forEach(variable -> variable.setRetained(true));
        }
        Variable first = shared.variables().get(0);
        // Under a name of another type, a formula would misread the sign.
        if (field.type().isScalar() && first.getType() == types.of(field.type())) {
            Stream.of(name, field.address().orElseThrow().toString())
                    .filter(alias -> !first.getAliases().contains(alias))
                    .forEach(first.getAliases()::add);
        }
        return shared;
    }

    private void initialise(Location location, Field field, boolean again) {
        List<BigInteger> numbers = InitialValues.of(field, budget);
        for (int cell = 0; cell < numbers.size(); cell++) {
            Variable variable = location.variables().get(cell);
            if ((again || numbers.get(cell).signum() != 0) && variable.getRole() != Role.TEMPORARY) {
                initial.assign(
                        terms.reference(variable),
                        terms.constant((BitVectorType) variable.getType(), numbers.get(cell)));
            }
        }
    }

    /** Room for a result on its way, which no user sees. */
    Location intermediate(DataType type, Span source) {
        Location.Cells cells = new Location.Cells();
        String name = "@" + temporaries++;
        if (type.isScalar()) {
            cells.variables.add(variable(name, types.carrier(type), new Traits(Role.TEMPORARY, true, source)));
        } else {
            lay(type, name, new Traits(Role.TEMPORARY, true, source), cells.variables);
        }
        return new Location(name, type, cells, 0, Optional.empty());
    }

    Variable temporary(BitVectorType type) {
        budget.spend(1);
        Variable variable = terms.newVariable("@" + temporaries++, type, Role.TEMPORARY);
        variable.setHidden(true);
        return variable;
    }

    private Location lay(Field field, String name, Role role) {
        Location.Cells cells = new Location.Cells();
        lay(field, name, new Traits(role, false, field.source()).of(field, true), cells.variables);
        return new Location(name, field.type(), cells, 0, Optional.empty());
    }

    private void lay(Field field, String name, Traits traits, List<Variable> cells) {
        int start = cells.size();
        lay(field.type(), name, traits, cells);
        field.address().ifPresent(address -> addresses.wire(address, cells.subList(start, cells.size())));
    }

    private void lay(DataType type, String name, Traits traits, List<Variable> cells) {
        budget.spend(type.isScalar() ? 0 : 1);
        if (type instanceof DataType.ArrayOf array) {
            for (int element = 0; element < array.length(); element++) {
                lay(array.element(), name + subscript(array, element), traits, cells);
            }
        } else if (type instanceof DataType.Composite composite) {
            boolean ownSource = type instanceof Routine routine && !routine.standard();
            for (Field field : composite.members().all()) {
                if (field.isStored()) {
                    lay(field, name + "." + field.name(), traits.of(field, ownSource), cells);
                } else if (field.isPlaced()) {
                    placed(field, name + "." + field.name());
                }
            }
            if (type == StandardBlocks.STOPWATCH && traits.role() != Role.TEMPORARY) {
                addStopwatch(cells.get(cells.size() - 2), cells.get(cells.size() - 1));
            }
        } else {
            cells.add(variable(name, types.of(type), traits));
        }
    }

    private static String subscript(DataType.ArrayOf array, int element) {
        Deque<String> indices = new ArrayDeque<>();
        int rest = element;
        for (int axis = array.dimensions().size() - 1; axis >= 0; axis--) {
            Interval bounds = array.dimensions().get(axis);
            indices.push(bounds.lower()
                    .add(BigInteger.valueOf(rest % bounds.size().intValue()))
                    .toString());
            rest /= bounds.size().intValue();
        }
        return "[" + String.join(",", indices) + "]";
    }

    private Variable variable(String name, BitVectorType type, Traits traits) {
        budget.declare(name);
        Variable variable = terms.newVariable(name, type, traits.role());
        variable.setHidden(traits.hidden());
        variable.setRetained(traits.retained());
        variable.setSource(traits.source());
        return variable;
    }

    private void addStopwatch(Variable running, Variable time) {
        Stopwatch stopwatch = FACTORY.createStopwatch();
        stopwatch.setRunning(running);
        stopwatch.setTime(time);
        program.getStopwatches().add(stopwatch);
    }

    /** One single value of a location, as something to read or to assign. */
    Place place(Location location, int cell) {
        budget.spend(1);
        int offset = location.offset() + cell;
        if (location.selection().isEmpty()) {
            return terms.reference(location.cells().variables.get(offset));
        }
        Location.Selection selection = location.selection().get();
        Array array = location.cells()
                .arrays
                .computeIfAbsent(new Location.Slice(offset, selection.axes()), slice -> array(location, slice));
        return terms.element(array, terms.reference(selection.index()));
    }

    private Array array(Location location, Location.Slice slice) {
        IntStream offsets = IntStream.of(slice.offset());
        for (Location.Axis axis : slice.axes()) {
            offsets = offsets.flatMap(
                    start -> IntStream.range(0, axis.count()).map(step -> start + step * axis.stride()));
        }
        List<Variable> elements =
                offsets.mapToObj(location.cells().variables::get).toList();
        budget.spend(elements.size() / Byte.SIZE);
        Array array = FACTORY.createArray();
        array.setName(location.name());
        // The elements are distinct, and a plain addAll would take quadratic time to make sure.
        ((InternalEList<Variable>) array.getElements()).addAllUnique(elements);
        program.getArrays().add(array);
        return array;
    }
}

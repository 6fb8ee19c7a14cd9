package org.tactus.iec.lowering;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.tactus.iec.tree.Code;
import org.tactus.iec.tree.Constants;
import org.tactus.iec.tree.DataType;
import org.tactus.iec.tree.Field;
import org.tactus.iec.tree.Limits;
import org.tactus.iec.tree.Origin;
import org.tactus.iec.tree.Path;
import org.tactus.language.lowering.Terms;
import org.tactus.model.program.BitVectorType;
import org.tactus.model.program.Expression;
import org.tactus.model.program.Fault;
import org.tactus.model.program.Operator;
import org.tactus.model.program.Place;
import org.tactus.model.program.Role;
import org.tactus.model.program.Variable;
import org.tactus.model.support.Interval;

/** Finds, reads and writes the variables of one frame. */
record Accesses(Frame frame) {
    /** Works out the indices now, so that the location stays the same whatever is written later. */
    Location locate(Path path) {
        if (path instanceof Path.Whole whole) {
            return frame.locate(whole.field());
        } else if (path instanceof Path.Returned returned) {
            return frame.returned().locate(returned.field());
        } else if (path instanceof Path.Member member
                && member.owner().type() == frame.root().routine()) {
            // The verified program, read by its name.
            return frame.root().locate(member.field());
        } else if (path instanceof Path.Member member) {
            Location owner = locate(member.owner());
            Field field = member.field();
            return field.isPlaced() ? frame.lowering().memory().placed(field, path.text()) : owner.member(field);
        }
        Path.Element element = (Path.Element) path;
        Location location = locate(element.owner());
        DataType.ArrayOf array = (DataType.ArrayOf) location.type();
        location = location.part(location.name(), array.element(), 0);
        int stride = Math.toIntExact(array.size());
        for (int axis = 0; axis < array.dimensions().size(); axis++) {
            Interval bounds = array.dimensions().get(axis);
            stride /= bounds.size().intValue();
            location = select(location, element, element.indices().get(axis), bounds, stride);
        }
        return location;
    }

    private Location select(Location location, Path.Element element, Path.Index index, Interval bounds, int stride) {
        Optional<BigInteger> known = Constants.of(index.value());
        if (known.isPresent()) {
            int distance = known.get().subtract(bounds.lower()).intValueExact() * stride;
            return location.part(location.name(), location.type(), distance);
        }
        Lowering lowering = frame.lowering();
        Terms terms = lowering.terms();
        Faults faults = new Faults(frame);
        Expression value = lowering.keep(new Values(frame).single(index.value()));
        String claim = "the index %s is within the bounds of %s (%s)"
                .formatted(index.origin().text(), element.owner().text(), bounds);
        faults.check(Fault.BOUNDS, faults.within(value, bounds), index.origin().source(), claim);

        List<Location.Axis> axes = new ArrayList<>(
                location.selection().map(Location.Selection::axes).orElse(List.of()));
        axes.add(new Location.Axis(bounds.size().intValue(), stride));
        long places = bounds.size().longValue()
                * location.selection().map(Location.Selection::count).orElse(1);
        if (places > Limits.VALUES_IN_A_VARIABLE) {
            throw Code.LIMIT.at(
                    index.origin().source(), "this selects among more than %,d places", Limits.VALUES_IN_A_VARIABLE);
        }
        BitVectorType type = terms.integer(BigInteger.valueOf(places).bitLength(), false);
        Expression inside = faults.within(value, bounds);
        Expression position =
                terms.binary(Operator.SUBTRACT, terms.convert(type, value), terms.constant(type, bounds.lower()));
        if (location.selection().isPresent()) {
            Location.Selection outer = location.selection().get();
            Expression row = terms.convert(type, terms.reference(outer.index()));
            position = terms.binary(
                    Operator.ADD, terms.binary(Operator.MULTIPLY, row, terms.constant(type, bounds.size())), position);
            inside = terms.binary(Operator.AND, isInside(outer), inside);
        }
        lowering.budget().spend(8);
        Variable chosen = lowering.memory().temporary(type);
        lowering.code()
                .assign(terms.reference(chosen), terms.conditional(inside, position, terms.constant(type, places)));
        return location.selected(new Location.Selection(axes, chosen));
    }

    Expression isInside(Location.Selection selection) {
        Terms terms = frame.lowering().terms();
        Expression index = terms.reference(selection.index());
        return terms.binary(Operator.LESS, index, terms.constant(Terms.typeOf(index), selection.count()));
    }

    /** One expression for each single value. */
    List<Expression> read(Path path) {
        if (path instanceof Path.Bit bit) {
            Terms terms = frame.lowering().terms();
            Expression bits = read(bit.owner()).get(0);
            Expression distance = terms.constant(terms.integer(Byte.SIZE, false), bit.number());
            return List.of(terms.convert(terms.bool(), terms.binary(Operator.SHIFT_RIGHT, bits, distance)));
        }
        return read(locate(path));
    }

    List<Expression> read(Location location) {
        Terms terms = frame.lowering().terms();
        List<Expression> values = new ArrayList<>();
        for (int cell = 0; cell < location.size(); cell++) {
            Expression value = frame.lowering().read(frame.lowering().memory().place(location, cell));
            BigInteger outside = ModelTypes.defaultOf(Terms.typeOf(value));
            if (location.selection().isPresent() && outside.signum() != 0) {
                Expression fallback = terms.constant(Terms.typeOf(value), outside);
                value = terms.conditional(isInside(location.selection().get()), value, fallback);
            }
            values.add(value);
        }
        return location.type().isScalar()
                ? List.of(carried(values.get(0), location.type().base()))
                : values;
    }

    /** The variable may have been declared with another type of this width, at the same address. */
    private Expression carried(Expression stored, DataType type) {
        Terms terms = frame.lowering().terms();
        ModelTypes types = frame.lowering().types();
        boolean promoted = Terms.typeOf(stored).getWidth() != types.of(type).getWidth();
        return terms.convert(types.carrier(type), promoted ? stored : terms.convert(types.of(type), stored));
    }

    void write(Path target, List<Expression> values, Origin origin) {
        if (target instanceof Path.Bit bit) {
            Terms terms = frame.lowering().terms();
            Location owner = locate(bit.owner());
            BitVectorType type = frame.lowering().types().of(owner.type().base());
            Expression old = terms.convert(type, read(owner).get(0));
            Expression mask = terms.constant(type, BigInteger.ONE.shiftLeft(bit.number()));
            Expression bits = terms.conditional(
                    values.get(0),
                    terms.binary(Operator.OR, old, mask),
                    terms.binary(Operator.AND, old, terms.not(mask)));
            write(owner, List.of(bits), bit.owner().text(), origin);
        } else if (target instanceof Path.Whole whole && whole.field().kind() == Field.Kind.INTERMEDIATE) {
            copy(locate(target), values);
        } else {
            write(locate(target), values, target.text(), origin);
        }
    }

    /** A value that does not fit wraps to the base type. */
    void write(Location target, List<Expression> values, String name, Origin origin) {
        if (!target.type().isScalar()) {
            copy(target, values);
            return;
        }
        Faults faults = new Faults(frame);
        DataType base = target.type().base();
        Expression value = values.get(0);
        if (target.type() instanceof DataType.Subrange subrange && faults.areChecked()) {
            value = frame.lowering().keep(value);
            String claim = "the value stored in " + name + " is within " + subrange.range();
            faults.check(Fault.RANGE, faults.within(value, subrange.range()), origin.source(), claim);
        }
        copy(target, List.of(faults.fit(value, frame.lowering().types().of(base), base, origin)));
    }

    /** Each value is chosen anew each time. Where the type allows all bits, the first choice is 0, as a simulation takes that. */
    void free(Path target) {
        if (target.type() == frame.root().routine()) {
            frame.root()
                    .routine()
                    .parameters()
                    .forEach(input -> free(frame.root().locate(input)));
        } else {
            free(locate(target));
        }
    }

    private void free(Location location) {
        Lowering lowering = frame.lowering();
        Terms terms = lowering.terms();
        for (int cell = 0; cell < location.size(); cell++) {
            if (location.variables().get(cell).getRole() != Role.CONSTANT) {
                Place place = lowering.memory().place(location, cell);
                BitVectorType type = Terms.typeOf(place);
                Variable choice = lowering.memory()
                        .temporary(type.getLower() == null ? terms.integer(type.getWidth(), false) : type);
                lowering.code().choose(choice);
                lowering.code().assign(place, terms.convert(type, terms.reference(choice)));
            }
        }
    }

    void copy(Location target, List<Expression> values) {
        Lowering lowering = frame.lowering();
        for (int cell = 0; cell < values.size(); cell++) {
            Place place = lowering.memory().place(target, cell);
            lowering.code().assign(place, lowering.terms().convert(Terms.typeOf(place), values.get(cell)));
        }
    }
}

package org.tactus.quartz.elaboration;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.tactus.model.program.Fault;
import org.tactus.model.support.Interval;
import org.tactus.quartz.grammar.ast.Expr;
import org.tactus.quartz.grammar.ast.Field;
import org.tactus.quartz.grammar.ast.Index;
import org.tactus.quartz.grammar.ast.Literal;
import org.tactus.quartz.grammar.ast.Slice;
import org.tactus.quartz.kernel.Algebra;
import org.tactus.quartz.kernel.Term;
import org.tactus.quartz.kernel.Type;

/** Elements of arrays, fields of tuples, and bits of vectors. */
record Selections(Algebra algebra, Obligations obligations) {
    Value element(Index source, Value array, Value indexValue) {
        if (!(array.type() instanceof Type.Array type)) {
            boolean isVector = array.type() instanceof Type.Bits bits && bits.width() > 1;
            throw Problems.mismatch(
                    source.getArray(), array.type(), isVector ? "a bit is written v{i}, and an array" : "an array");
        }
        Term index = indexValue.number(source.getIndex());
        Interval indices = new Interval(BigInteger.ZERO, BigInteger.valueOf(type.length() - 1));
        Term inside = algebra.isIn(index, indices);
        obligations.require(Fault.BOUNDS, index, inside, source.getIndex(), "the index %s is in " + indices);
        int size = type.element().count();
        if (index.isConstant() && inside.isTrue()) {
            int first = index.value().intValue() * size;
            return new Value(type.element(), array.parts().subList(first, first + size));
        }
        List<Term> parts = new ArrayList<>();
        for (int part = 0; part < size; part++) {
            List<Term> options = new ArrayList<>();
            for (int at = part; at < array.parts().size(); at += size) {
                options.add(array.parts().get(at));
            }
            parts.add(algebra.select(index, options));
        }
        return new Value(type.element(), parts);
    }

    Value field(Field source, Value tuple) {
        if (source.getTuple() instanceof Literal) {
            throw Problems.error(
                    source, "unsupported", "the real number " + Problems.quote(source) + " cannot be modelled");
        }
        if (!(tuple.type() instanceof Type.Tuple type)) {
            throw Problems.mismatch(source.getTuple(), tuple.type(), "a tuple");
        }
        int first = 0;
        for (int number = 0; number < type.fields().size(); number++) {
            Type field = type.fields().get(number);
            if (source.getNumber().equals(String.valueOf(number))) {
                return new Value(field, tuple.parts().subList(first, first + field.count()));
            }
            first += field.count();
        }
        throw Problems.error(
                source,
                "type",
                Problems.quote(source.getTuple()) + " has only the fields 0 to "
                        + (type.fields().size() - 1));
    }

    Value slice(Slice source, Value vector, Function<Expr, BigInteger> constant) {
        int width = vector.width(source.getVector());
        int high = source.getHigh() == null ? width - 1 : position(source.getHigh(), constant, width);
        int low = source.getLow() != null ? position(source.getLow(), constant, width) : source.isRanged() ? 0 : high;
        if (high < low) {
            throw Problems.error(source, "type", "a slice names its higher bit first, as in v{7:4}");
        }
        return Value.bits(high - low + 1, algebra.bits(vector.term(), low, high - low + 1));
    }

    /** A negative position counts from the top. */
    private int position(Expr source, Function<Expr, BigInteger> constant, int width) {
        Term position = algebra.constant(constant.apply(source));
        Term inside = algebra.isIn(position, new Interval(BigInteger.valueOf(-width), BigInteger.valueOf(width - 1)));
        obligations.require(Fault.BOUNDS, position, inside, source, "the vector of " + width + " bits has a bit %s");
        return inside.isTrue() ? Math.floorMod(position.value().intValue(), width) : 0;
    }
}

package org.tactus.iec.lowering;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;
import org.tactus.iec.tree.DataType;
import org.tactus.iec.tree.Elementary;
import org.tactus.iec.tree.Enumeration;
import org.tactus.language.Semantics;
import org.tactus.language.lowering.Terms;
import org.tactus.model.program.BitVectorType;
import org.tactus.model.program.Enumerator;
import org.tactus.model.program.Notation;
import org.tactus.model.program.ProgramFactory;
import org.tactus.model.support.Interval;

/** The program's bit-vector types for the single values of the source. */
final class ModelTypes {
    private static final int WIDE = 32;

    private final Terms terms;
    private final boolean wide;
    private final Map<DataType, BitVectorType> made = new HashMap<>();

    ModelTypes(Terms terms, Semantics semantics) {
        this.terms = terms;
        wide = semantics.wideAccumulator();
        BitVectorType bool = of(Elementary.BOOL);
        addEnumerator(bool, "FALSE", BigInteger.ZERO);
        addEnumerator(bool, "TRUE", BigInteger.ONE);
    }

    /** The type of a variable. */
    BitVectorType of(DataType type) {
        return made.computeIfAbsent(type instanceof DataType.UntypedReal ? Elementary.LREAL : type, this::make);
    }

    /** The type of a value on its way. A wide accumulator promotes narrow integers as C does. */
    BitVectorType carrier(DataType type) {
        boolean promoted = wide && type instanceof Elementary narrow && narrow.isNumber() && narrow.width() < WIDE;
        return of(promoted ? Elementary.DINT : type);
    }

    /** A type of its own, for the verifier to narrow. */
    BitVectorType elapsed() {
        return limited(
                make(Elementary.TIME),
                new Interval(BigInteger.ONE, Elementary.TIME.range().upper()));
    }

    /** What a value starts as, and what a read outside an array gives. */
    static BigInteger defaultOf(BitVectorType type) {
        if (type.getNotation() == Notation.ENUMERATION) {
            return type.getEnumerators().get(0).getValue();
        }
        return type.getLower() == null ? BigInteger.ZERO : type.getLower();
    }

    private BitVectorType make(DataType type) {
        if (type instanceof Elementary elementary) {
            return terms.newType(
                    type.name(),
                    elementary.width(),
                    elementary.range().isSigned(),
                    elementary.format().notation());
        } else if (type instanceof DataType.Text text) {
            return terms.newType(type.name(), text.width(), false, text.kind().notation());
        } else if (type instanceof DataType.Subrange subrange) {
            BitVectorType base = make(subrange.base());
            base.setName(type.name());
            return limited(base, subrange.range());
        } else if (type instanceof Enumeration enumeration) {
            Interval range = enumeration.range();
            BitVectorType values = terms.newType(type.name(), range.width(), range.isSigned(), Notation.ENUMERATION);
            enumeration.values().forEach(value -> addEnumerator(values, value.name(), value.number()));
            return limited(values, range);
        } else if (type instanceof DataType.Untyped untyped) {
            return terms.integer(untyped.range().width(), untyped.range().isSigned());
        } else if (type instanceof DataType.BitPattern || type instanceof DataType.OpenEnumerator) {
            return terms.integer(Long.SIZE, false);
        } else if (type instanceof DataType.Unmodelled unmodelled) {
            throw unmodelled.failure();
        }
        throw new IllegalArgumentException(type.name() + " is no single value");
    }

    private static BitVectorType limited(BitVectorType type, Interval range) {
        type.setLower(range.lower());
        type.setUpper(range.upper());
        return type;
    }

    private static void addEnumerator(BitVectorType type, String name, BigInteger value) {
        Enumerator enumerator = ProgramFactory.eINSTANCE.createEnumerator();
        enumerator.setName(name);
        enumerator.setValue(value);
        type.getEnumerators().add(enumerator);
    }
}

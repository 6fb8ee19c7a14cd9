package org.tactus.iec.lowering;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.tactus.iec.tree.Origin;
import org.tactus.iec.tree.Value;
import org.tactus.language.lowering.Terms;
import org.tactus.model.program.BitVectorType;
import org.tactus.model.program.Expression;
import org.tactus.model.program.Fault;
import org.tactus.model.program.Operator;
import org.tactus.model.support.Interval;

/** Lowers one conversion to or from binary-coded decimal. The operand must be cheap to repeat. */
record Bcd(Frame frame, Value.Applied applied) {
    private static final int DIGIT = 4;

    /** A group of four bits above 9 is a fault, and counts with its value. */
    Expression decode(Expression code) {
        Terms terms = frame.lowering().terms();
        Faults faults = new Faults(frame);
        int digits = (Terms.typeOf(code).getWidth() + DIGIT - 1) / DIGIT;
        BitVectorType type = terms.integer(digits * DIGIT, false);
        BitVectorType digitType = terms.integer(DIGIT, false);
        List<Expression> valid = new ArrayList<>();
        Expression number = terms.constant(type, 0);
        for (int place = digits - 1; place >= 0; place--) {
            Expression digit = terms.convert(
                    digitType, terms.binary(Operator.SHIFT_RIGHT, terms.convert(type, code), distance(place)));
            valid.add(faults.within(digit, new Interval(BigInteger.ZERO, BigInteger.valueOf(9))));
            Expression tens = terms.binary(Operator.MULTIPLY, number, terms.constant(type, 10));
            number = terms.binary(Operator.ADD, tens, terms.convert(type, digit));
        }
        frame.lowering().budget().spend(digits * 8L);
        Origin origin = applied.origin();
        faults.check(Fault.RANGE, faults.all(valid), origin.source(), origin.text() + " is given decimal digits");
        return faults.fit(number, frame.lowering().types().of(applied.type()), applied.type(), origin);
    }

    /** A number that is negative or has too many digits is a fault, and gives the last digits of its bits. */
    Expression encode(Expression number) {
        Terms terms = frame.lowering().terms();
        Faults faults = new Faults(frame);
        BitVectorType target = frame.lowering().types().of(applied.type());
        int digits = target.getWidth() / DIGIT;
        Interval range =
                new Interval(BigInteger.ZERO, BigInteger.TEN.pow(digits).subtract(BigInteger.ONE));
        Origin origin = applied.origin();
        faults.check(
                Fault.RANGE,
                faults.within(number, range),
                origin.source(),
                origin.text() + " is given a number within " + range);
        BitVectorType type = terms.integer(Math.max(DIGIT, Terms.typeOf(number).getWidth()), false);
        Expression rest = terms.convert(type, number);
        Expression code = terms.constant(target, 0);
        for (int place = 0; place < digits; place++) {
            Expression digit = terms.binary(Operator.TRUNCATED_REMAINDER, rest, terms.constant(type, 10));
            code = terms.binary(
                    Operator.OR,
                    code,
                    terms.binary(Operator.SHIFT_LEFT, terms.convert(target, digit), distance(place)));
            rest = frame.lowering().keep(terms.binary(Operator.TRUNCATED_QUOTIENT, rest, terms.constant(type, 10)));
        }
        frame.lowering().budget().spend(digits * 8L);
        return code;
    }

    private Expression distance(int place) {
        Terms terms = frame.lowering().terms();
        return terms.constant(terms.integer(Byte.SIZE, false), (long) place * DIGIT);
    }
}

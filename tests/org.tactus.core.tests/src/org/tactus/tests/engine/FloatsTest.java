package org.tactus.tests.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.BinaryOperator;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.tactus.engine.circuit.Floats;
import org.tactus.engine.domain.AbstractValue;
import org.tactus.engine.domain.Transfer;
import org.tactus.model.program.Notation;
import org.tactus.model.program.Primitive;
import org.tactus.model.support.Computation;
import org.tactus.model.support.Format;
import org.tactus.model.support.Reals;

/** The circuits and the interpreter's functions, each against Java's float and double. */
class FloatsTest {
    private static final int SAMPLES = Integer.getInteger("samples", 1500);

    private interface Operation {
        int[] on(Floats floats, int[] a, int[] b);
    }

    private final Random random = new Random(754);

    @ParameterizedTest
    @EnumSource(Reals.class)
    void arithmeticAgreesWithJava(Reals format) {
        boolean single = format == Reals.SINGLE;
        agree(format, Primitive.ADD, Floats::add, (x, y) -> single ? (float) x + (float) y : x + y);
        agree(format, Primitive.SUBTRACT, Floats::subtract, (x, y) -> single ? (float) x - (float) y : x - y);
        agree(format, Primitive.MULTIPLY, Floats::multiply, (x, y) -> single ? (float) x * (float) y : x * y);
        agree(format, Primitive.DIVIDE, Floats::divide, (x, y) -> single ? (float) x / (float) y : x / y);
        agree(format, Primitive.SQRT, (floats, a, b) -> floats.squareRoot(a), (x, y) -> Math.sqrt(x));
    }

    private void agree(Reals format, Primitive primitive, Operation operation, DoubleBinaryOperator java) {
        Gates gates = new Gates(format.width(), format.width());
        BinaryOperator<BigInteger> circuit =
                gates.of((a, b) -> operation.on(new Floats(gates.circuit, format), a, b), true);
        Computation computation = new Computation(primitive, format.format(), format.format(), format.format());
        for (double[] pair : pairs(format)) {
            BigInteger a = format.rank(pair[0]);
            BigInteger b = format.rank(pair[1]);
            BigInteger expected = format.rank(java.applyAsDouble(format.value(a), format.value(b)));
            assertEquals(expected, circuit.apply(a, b), () -> primitive + " " + pair[0] + " " + pair[1]);
            assertEquals(expected, computation.apply(a, b));
        }
    }

    @ParameterizedTest
    @EnumSource(Reals.class)
    void aRealConvertsToTheOtherFormatAsACastDoes(Reals format) {
        Reals other = format == Reals.SINGLE ? Reals.DOUBLE : Reals.SINGLE;
        BinaryOperator<BigInteger> circuit = conversion(format, other.format(), true);
        Stream.concat(values(format), values(other).map(x -> x + Math.ulp((float) (double) x) / 2.0))
                .map(format::rank)
                .forEach(a -> assertEquals((float) format.value(a), other.value(circuit.apply(a, a))));
    }

    @ParameterizedTest
    @EnumSource(Reals.class)
    void aRealRoundsToEvenOrTowardsZeroAndSaturates(Reals format) {
        for (Format whole : wholeFormats()) {
            for (Primitive rounding : List.of(Primitive.ROUND, Primitive.TRUNC)) {
                BinaryOperator<BigInteger> circuit = conversion(format, whole, rounding == Primitive.ROUND);
                Computation computation = new Computation(rounding, format.format(), format.format(), whole);
                Stream<Double> halves = wholes(whole).map(number -> number.doubleValue() + random.nextInt(-4, 5) / 4.0);
                Stream.concat(edges(format).stream(), halves).map(format::rank).forEach(a -> {
                    double x = Math.max(-1e30, Math.min(1e30, format.value(a)));
                    BigInteger expected = Double.isNaN(x)
                            ? BigInteger.ZERO
                            : new BigDecimal(rounding == Primitive.ROUND ? Math.rint(x) : x).toBigInteger();
                    expected = expected.max(whole.least()).min(whole.greatest());
                    assertEquals(expected, circuit.apply(a, a), () -> x + " to " + whole);
                    assertEquals(expected, computation.apply(a, a));
                });
            }
        }
    }

    @ParameterizedTest
    @EnumSource(Reals.class)
    void aWholeNumberBecomesTheNearestReal(Reals format) {
        for (Format whole : wholeFormats()) {
            Gates gates = new Gates(whole.width(), 0);
            BinaryOperator<BigInteger> circuit =
                    gates.of((a, b) -> new Floats(gates.circuit, format).fromWhole(a, whole.signed()), true);
            wholes(whole).forEach(number -> {
                String digits = number.toString();
                double expected = format == Reals.SINGLE ? Float.parseFloat(digits) : Double.parseDouble(digits);
                assertEquals(expected, format.value(circuit.apply(number, number)), digits);
                assertEquals(expected, format.value(format.round(number)), digits);
            });
        }
    }

    @ParameterizedTest
    @EnumSource(Reals.class)
    void ranksKeepTheOrderAndSurviveBeingWritten(Reals format) {
        for (double[] pair : pairs(format)) {
            BigInteger a = format.rank(pair[0]);
            double x = format == Reals.SINGLE ? (float) pair[0] : pair[0];
            double y = format == Reals.SINGLE ? (float) pair[1] : pair[1];
            assertEquals(x, format.value(a));
            assertEquals(Integer.signum(Double.compare(x, y)), a.compareTo(format.rank(y)));
            assertEquals(a, format.read(format.write(a)).orElseThrow());
        }
    }

    @ParameterizedTest
    @EnumSource(Reals.class)
    void theRangeOfAResultHoldsEveryResultOnItsOperands(Reals format) {
        List<BigInteger> ranks = values(format).map(format::rank).toList();
        List<Primitive> primitives =
                List.of(Primitive.ADD, Primitive.SUBTRACT, Primitive.MULTIPLY, Primitive.DIVIDE, Primitive.SQRT);
        for (int sample = 0; sample < SAMPLES; sample++) {
            int among = sample % 2 == 0 ? edges(format).size() : ranks.size();
            List<BigInteger> a =
                    random.ints(3, 0, among).mapToObj(ranks::get).sorted().toList();
            List<BigInteger> b =
                    random.ints(3, 0, among).mapToObj(ranks::get).sorted().toList();
            Computation computation = new Computation(
                    primitives.get(sample % primitives.size()), format.format(), format.format(), format.format());
            AbstractValue results = Transfer.compute(
                    computation,
                    AbstractValue.between(a.get(0), a.get(2), format.width(), true),
                    AbstractValue.between(b.get(0), b.get(2), format.width(), true));
            assertTrue(results.contains(computation.apply(a.get(1), b.get(1))), () -> computation + " " + a + b);
        }
    }

    private static BinaryOperator<BigInteger> conversion(Reals from, Format to, boolean nearest) {
        Gates gates = new Gates(from.width(), 0);
        return gates.of((a, b) -> new Floats(gates.circuit, from).convert(a, to, nearest), to.signed());
    }

    private static List<Format> wholeFormats() {
        return Stream.of(1, 8, 32, 64)
                .flatMap(width -> Stream.of(true, false).map(signed -> new Format(Notation.INTEGER, width, signed)))
                .toList();
    }

    /** Around each power of two lie the ties. */
    private Stream<BigInteger> wholes(Format format) {
        Stream<BigInteger> near = random.ints(SAMPLES / 4, 0, format.width() + 1)
                .mapToObj(bits -> new BigInteger(random.nextInt(bits + 1), random)
                        .setBit(bits)
                        .shiftLeft(random.nextInt(format.width() - bits + 1))
                        .add(BigInteger.valueOf(random.nextInt(-1, 2))))
                .map(number -> random.nextBoolean() ? number : number.negate());
        return Stream.concat(Stream.of(format.least(), format.greatest(), BigInteger.ZERO), near)
                .filter(format::contains);
    }

    private static List<Double> edges(Reals format) {
        long normal = 1L << format.precision() - 1;
        DoubleStream byRank = LongStream.of(
                        0,
                        1,
                        3,
                        normal - 1,
                        normal,
                        normal + 1,
                        format.greatest().longValue())
                .mapToDouble(rank -> format.value(BigInteger.valueOf(rank)));
        double epsilon = 1.0 / normal;
        DoubleStream byValue = DoubleStream.of(
                epsilon / 2, 0.1, 0.5, 1 - epsilon / 2, 1, 1 + epsilon, 1.5, 2.5, 3, 0x1p31, 0x1p64, 1 / 0.0, 0 / 0.0);
        return DoubleStream.concat(byRank, byValue)
                .flatMap(x -> DoubleStream.of(x, -x))
                .boxed()
                .toList();
    }

    private Stream<Double> values(Reals format) {
        return Stream.concat(
                edges(format).stream(), Stream.generate(() -> any(format)).limit(SAMPLES));
    }

    /** Trailing zeros make ties and exact results likely, and a shift makes a subnormal. */
    private double any(Reals format) {
        long rank = random.nextLong(format.infinity().longValue()) & -1L << random.nextInt(format.precision());
        rank >>= random.nextInt(8) == 0 ? random.nextInt(format.width()) : 0;
        return format.value(BigInteger.valueOf(random.nextBoolean() ? rank : ~rank));
    }

    /** Every two edges, and random pairs of which every other is close, so that a difference cancels. */
    private List<double[]> pairs(Reals format) {
        List<double[]> pairs = new ArrayList<>();
        edges(format).forEach(x -> edges(format).forEach(y -> pairs.add(new double[] {x, y})));
        for (int sample = 0; sample < SAMPLES; sample++) {
            double x = any(format);
            double y = any(format);
            int closer = Math.getExponent(x) - Math.getExponent(y) - random.nextInt(1 << random.nextInt(7));
            pairs.add(new double[] {x, sample % 2 == 0 ? y : Math.scalb(y, closer)});
        }
        return pairs;
    }
}

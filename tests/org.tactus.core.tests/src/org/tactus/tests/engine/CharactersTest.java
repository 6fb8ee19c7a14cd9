package org.tactus.tests.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.math.BigInteger;
import java.util.Random;
import java.util.function.BinaryOperator;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.tactus.engine.circuit.Characters;
import org.tactus.model.support.Strings;

/** The circuits on strings against Java's. */
class CharactersTest {
    private static final int ROOM = 5;

    private final Random random = new Random(8859);

    @ParameterizedTest
    @EnumSource(Strings.class)
    void twoStringsAreJoinedAndOrdered(Strings kind) {
        Gates gates = new Gates(ROOM * kind.width(), 3 * kind.width());
        Characters characters = new Characters(gates.circuit, kind);
        BinaryOperator<BigInteger> concat = gates.of(characters::concat, false);
        BinaryOperator<BigInteger> precedes = gates.of((a, b) -> new int[] {characters.precedes(a, b)}, false);
        for (int sample = 0; sample < 300; sample++) {
            String a = any(kind, ROOM);
            String b = any(kind, 3);
            assertEquals(a + b, kind.unpack(concat.apply(kind.pack(a), kind.pack(b))));
            assertEquals(
                    a.compareTo(b) < 0,
                    precedes.apply(kind.pack(a), kind.pack(b)).testBit(0));
            assertEquals(kind.pack(a), kind.read(kind.write(kind.pack(a))).orElseThrow());
        }
    }

    @ParameterizedTest
    @EnumSource(Strings.class)
    void aCountIsLimitedToTheString(Strings kind) {
        Gates gates = new Gates(ROOM * kind.width(), Integer.SIZE);
        Characters characters = new Characters(gates.circuit, kind);
        BinaryOperator<BigInteger> length = gates.of((a, b) -> characters.length(a), false);
        BinaryOperator<BigInteger> left = gates.of(characters::left, false);
        BinaryOperator<BigInteger> right = gates.of(characters::right, false);
        BinaryOperator<BigInteger> drop = gates.of(characters::drop, false);
        for (int sample = 0; sample < 300; sample++) {
            String text = any(kind, ROOM);
            int wanted = random.nextInt(-2, ROOM + 2) << (sample % 5 == 0 ? 20 : 0);
            int count = Math.max(0, Math.min(wanted, text.length()));
            BigInteger a = kind.pack(text);
            BigInteger b = BigInteger.valueOf(wanted);
            assertEquals(text.length(), length.apply(a, b).intValue());
            assertEquals(text.substring(0, count), kind.unpack(left.apply(a, b)));
            assertEquals(text.substring(text.length() - count), kind.unpack(right.apply(a, b)));
            assertEquals(text.substring(count), kind.unpack(drop.apply(a, b)));
        }
    }

    private String any(Strings kind, int longest) {
        String alphabet = kind == Strings.NARROW ? "ab$'\n\u00e4" : "ab\"\u0100\u20ac\uffee";
        int[] codes = random.ints(random.nextInt(longest + 1), 0, alphabet.length())
                .map(alphabet::charAt)
                .toArray();
        return new String(codes, 0, codes.length);
    }
}

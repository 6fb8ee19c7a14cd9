package org.tactus.engine.circuit;

import java.math.BigInteger;
import java.util.Arrays;
import org.tactus.model.support.Strings;

/** Operations on {@linkplain Strings strings} of one kind as gates. A count is a signed word of any width. */
public final class Characters {
    private static final int COUNT_WIDTH = Long.SIZE + 8;

    private final Words words;
    private final int width;

    public Characters(Circuit circuit, Strings kind) {
        words = new Words(circuit);
        width = kind.width();
    }

    public int[] length(int[] string) {
        int[] length = new int[COUNT_WIDTH];
        for (int count = 1; count * width <= string.length; count++) {
            int present = words.any(Arrays.copyOfRange(string, (count - 1) * width, count * width));
            length = words.mux(present, words.constant(BigInteger.valueOf(count), COUNT_WIDTH), length);
        }
        return length;
    }

    public int[] concat(int[] first, int[] second) {
        int room = first.length + second.length;
        return words.or(Arrays.copyOf(first, room), words.shiftLeft(Arrays.copyOf(second, room), bits(length(first))));
    }

    public int[] left(int[] string, int[] count) {
        int[] beyond = words.shiftLeft(words.not(new int[string.length]), bits(count));
        return words.and(string, words.not(beyond));
    }

    public int[] drop(int[] string, int[] count) {
        return words.shiftRight(string, bits(count), false);
    }

    public int[] right(int[] string, int[] count) {
        return drop(string, words.subtract(length(string), words.resize(count, COUNT_WIDTH, true)));
    }

    /** With the first character in the top bits, the order of strings is that of numbers. */
    public int precedes(int[] first, int[] second) {
        int room = Math.max(first.length, second.length);
        return words.less(reversed(Arrays.copyOf(first, room)), reversed(Arrays.copyOf(second, room)), false);
    }

    private int[] reversed(int[] string) {
        int[] reversed = new int[string.length];
        Arrays.setAll(reversed, bit -> string[string.length - (bit / width + 1) * width + bit % width]);
        return reversed;
    }

    /** The distance of so many characters. */
    private int[] bits(int[] count) {
        int[] natural = words.mux(Words.top(count), new int[count.length], count);
        // No string is that long, so the higher bits are one.
        int[] distance = Arrays.copyOf(natural, Math.min(natural.length, Short.SIZE));
        distance[distance.length - 1] = words.any(Arrays.copyOfRange(natural, distance.length - 1, natural.length));
        return Words.padBelow(distance, Integer.numberOfTrailingZeros(width));
    }
}

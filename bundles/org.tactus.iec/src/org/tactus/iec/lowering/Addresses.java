package org.tactus.iec.lowering;

import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.tactus.iec.tree.Code;
import org.tactus.iec.tree.DataType;
import org.tactus.iec.tree.DirectAddress;
import org.tactus.iec.tree.Elementary;
import org.tactus.iec.tree.Field;
import org.tactus.model.InputException;
import org.tactus.model.program.BitVectorType;
import org.tactus.model.program.Notation;
import org.tactus.model.program.Variable;

/**
 * The direct addresses in use. Two uses of one address share its bits. Any other overlap is refused, because
 * controllers differ: %MW1 is bytes 2 and 3 in some and bytes 1 and 2 in others, in either byte order.
 */
final class Addresses {
    private static final int ENUMERATION_WIDTH = 16;

    private record Use(Field field, DirectAddress address, Location location) {}

    /** The bits that a use takes, within the area and the leading numbers of its address. */
    private record Extent(Use use, String space, long start, long end) {}

    private final Surroundings surroundings;
    private final Map<DirectAddress, Use> uses = new LinkedHashMap<>();
    private final Map<DirectAddress, Field> initialised = new HashMap<>();

    Addresses(Surroundings surroundings) {
        this.surroundings = surroundings;
    }

    void wire(DirectAddress address, List<Variable> variables) {
        surroundings.wire(address.area(), variables);
    }

    boolean isInUse(DirectAddress address) {
        return uses.containsKey(address);
    }

    /** Allocates on the first use of an address, and initialises again if only a later use gives a value. */
    Location locate(Field field, Supplier<Location> allocate, Consumer<Location> initialise) {
        DirectAddress address = field.address().orElseThrow();
        Use earlier = uses.get(address);
        Field initialiser = field.initial().isEmpty() ? field : initialised.putIfAbsent(address, field);
        if (earlier == null) {
            Location location = allocate.get();
            uses.put(address, new Use(field, address, location));
            return location;
        } else if (!shareBits(earlier.field().type(), field.type())) {
            throw clash(
                    field,
                    earlier.field(),
                    "have one address but the types " + field.type().name() + " and "
                            + earlier.field().type().name());
        } else if (initialiser == null) {
            initialise.accept(earlier.location());
        } else if (!initialiser.initial().equals(field.initial())) {
            throw clash(field, initialiser, "have one address but different initial values");
        }
        return earlier.location().part(earlier.location().name(), field.type(), 0);
    }

    private static boolean shareBits(DataType first, DataType second) {
        if (second instanceof DataType.Unmodelled unmodelled) {
            throw unmodelled.failure();
        }
        return first.sameAs(second)
                || first instanceof Elementary one
                        && second instanceof Elementary other
                        && one.width() == other.width()
                        && isPlainBits(one)
                        && isPlainBits(other);
    }

    /** Reals and dates are not held as a controller lays them out. */
    private static boolean isPlainBits(Elementary type) {
        return type.isNumber() || type == Elementary.BOOL || type == Elementary.TIME;
    }

    void refuseOverlaps() {
        for (boolean byBytes : List.of(false, true)) {
            List<Extent> extents = uses.values().stream()
                    .map(use -> extent(use, byBytes))
                    .sorted(Comparator.comparing(Extent::space).thenComparingLong(Extent::start))
                    .toList();
            for (int i = 0; i < extents.size(); i++) {
                for (int j = i + 1; j < extents.size() && overlap(extents.get(i), extents.get(j)); j++) {
                    Use first = extents.get(i).use();
                    Use second = extents.get(j).use();
                    if (!areNeighbours(first, second, byBytes)) {
                        throw clash(
                                second.field(), first.field(), "may overlap, in a way that depends on the controller");
                    }
                }
            }
        }
    }

    private static boolean overlap(Extent first, Extent second) {
        return first.space().equals(second.space()) && second.start() < first.end();
    }

    /** A program with %MW0 and %MW1, or with %IX0.8 and %IX1.0, is for a controller on which they are apart. */
    private static boolean areNeighbours(Use first, Use second, boolean byBytes) {
        DirectAddress one = first.address();
        DirectAddress other = second.address();
        boolean alike = one.type() == other.type()
                && one.numbers().size() == other.numbers().size();
        boolean snug = Stream.of(first, second)
                .allMatch(use -> width(use) <= one.type().width());
        return alike && snug && (byBytes || one.type() == Elementary.BOOL);
    }

    /** Numbers count either units of the address's own size, or bytes. %IX1.0 lies in byte 1 either way. */
    private static Extent extent(Use use, boolean byBytes) {
        List<Integer> numbers = use.address().numbers();
        int size = use.address().type().width();
        int leading = numbers.size() - (size == 1 && numbers.size() > 1 ? 2 : 1);
        long start = numbers.get(numbers.size() - 1);
        if (size > 1) {
            start *= byBytes ? Byte.SIZE : size;
        } else if (numbers.size() > 1) {
            start += (long) numbers.get(leading) * Byte.SIZE;
        }
        String space = use.address().area() + numbers.subList(0, leading).toString();
        return new Extent(use, space, start, start + Math.max(size, width(use)));
    }

    private static long width(Use use) {
        int least = use.location().size() > 1 && use.address().type() != Elementary.BOOL ? Byte.SIZE : 1;
        return use.location().variables().stream()
                .map(variable -> (BitVectorType) variable.getType())
                .mapToLong(type -> Math.max(
                        type.getWidth(), type.getNotation() == Notation.ENUMERATION ? ENUMERATION_WIDTH : least))
                .sum();
    }

    private static InputException clash(Field field, Field other, String reason) {
        return Code.OVERLAP.at(
                field.source(), "%s and %s (%s) %s", describe(field), describe(other), other.source(), reason);
    }

    private static String describe(Field field) {
        return field.isBareAddress()
                ? field.name()
                : field.name() + " at " + field.address().orElseThrow();
    }
}

package org.tactus.iec.checking;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.tactus.iec.tree.Builtin;
import org.tactus.iec.tree.DataType;
import org.tactus.iec.tree.Elementary;
import org.tactus.iec.tree.Origin;
import org.tactus.iec.tree.Value;

/**
 * A function of the standard.
 *
 * @param parameters the names of those that it always has. An extensible one numbers more after the last.
 * @param from the type that a conversion takes, if its name says
 * @param to the type that a conversion gives, if its name says
 */
record StandardFunction(
        Builtin operator, List<String> parameters, boolean extensible, Optional<DataType> from, Optional<DataType> to) {
    private static final Map<String, StandardFunction> PLAIN = new LinkedHashMap<>();
    private static final Pattern CONVERSION =
            Pattern.compile("(?:([A-Z_]+?)_)??(BCD_TO|TO_BCD|TO|TRUNC)(?:_([A-Z_]+))?");
    private static final Set<String> UNMODELLED = Set.of("ADR", "SIZEOF", "TIME");

    static {
        define("ADD MUL AND OR XOR EQ LT LE GT GE MIN MAX", true, "IN1", "IN2");
        define("SUB DIV MOD NE", false, "IN1", "IN2");
        define("ABS NOT MOVE", false, "IN");
        define("SHL SHR ROL ROR", false, "IN", "N");
        define("LIMIT", false, "MN", "IN", "MX");
        define("SEL", false, "G", "IN0", "IN1");
        define("MUX", true, "K", "IN0", "IN1");
        define("TRUNC SQRT EXP LN LOG SIN COS TAN ASIN ACOS ATAN LEN", false, "IN");
        define("EXPT FIND", false, "IN1", "IN2");
        define("ATAN2", false, "Y", "X");
        define("CONCAT", true, "IN1", "IN2");
        define("LEFT RIGHT", false, "IN", "L");
        define("MID DELETE", false, "IN", "L", "P");
        define("INSERT", false, "IN1", "IN2", "P");
        define("REPLACE", false, "IN1", "IN2", "L", "P");
        defineOnTimes("ADD_TIME SUB_TIME MUL_TIME DIV_TIME ADD_LTIME SUB_LTIME MUL_LTIME DIV_LTIME");
        defineOnTimes("ADD_TOD_TIME SUB_TOD_TIME SUB_TOD_TOD ADD_LTOD_LTIME SUB_LTOD_LTIME SUB_LTOD_LTOD");
        defineOnTimes("ADD_DT_TIME SUB_DT_TIME SUB_DT_DT ADD_LDT_LTIME SUB_LDT_LTIME SUB_LDT_LDT");
        defineOnTimes("SUB_DATE_DATE CONCAT_DATE_TOD CONCAT_DATE_LTOD");
        PLAIN.put("MULTIME", named("MUL_TIME").orElseThrow());
        PLAIN.put("DIVTIME", named("DIV_TIME").orElseThrow());
    }

    /** Each name is an operator, and then the type of its first operand. */
    private static void defineOnTimes(String names) {
        for (String name : names.split(" ")) {
            String[] parts = name.split("_");
            PLAIN.put(
                    name,
                    new StandardFunction(
                            Builtin.valueOf(parts[0]),
                            List.of("IN1", "IN2"),
                            false,
                            Types.standard(parts[1]),
                            Optional.empty()));
        }
    }

    private static void define(String names, boolean extensible, String... parameters) {
        for (String name : names.split(" ")) {
            Builtin operator = Builtin.valueOf(name);
            PLAIN.put(
                    name,
                    new StandardFunction(
                            operator, List.of(parameters), extensible, Optional.empty(), Optional.empty()));
        }
    }

    static Optional<StandardFunction> named(String key) {
        StandardFunction plain = PLAIN.get(key);
        if (plain != null) {
            return Optional.of(plain);
        }
        Matcher parts = CONVERSION.matcher(key);
        return parts.matches() ? conversion(parts) : Optional.empty();
    }

    private static Optional<StandardFunction> conversion(Matcher parts) {
        Optional<DataType> from = Optional.ofNullable(parts.group(1)).flatMap(Types::standard);
        Optional<DataType> to = Optional.ofNullable(parts.group(3)).flatMap(Types::standard);
        Builtin operator = switch (parts.group(2)) {
            case "BCD_TO" -> Builtin.FROM_BCD;
            case "TO_BCD" -> Builtin.TO_BCD;
            case "TRUNC" -> Builtin.TRUNC;
            default -> Builtin.CONVERT;
        };
        boolean known = from.isPresent() == (parts.group(1) != null) && to.isPresent() == (parts.group(3) != null);
        boolean complete = to.isPresent() || operator == Builtin.TO_BCD && from.isPresent();
        boolean numbers = Stream.concat(from.filter(type -> operator != Builtin.TRUNC).stream(), to.stream())
                .allMatch(DataType::isNumber);
        return known && complete && (numbers || operator == Builtin.CONVERT)
                ? Optional.of(new StandardFunction(operator, List.of("IN"), false, from, to))
                : Optional.empty();
    }

    /** Whether it is a vendor's function that asks for what Tactus does not model: memory, or the absolute time. */
    static boolean isUnmodelled(String key) {
        return UNMODELLED.contains(key);
    }

    static Stream<String> names() {
        Stream<String> conversions = Stream.of(Elementary.values())
                .flatMap(from ->
                        Stream.of(Elementary.values()).filter(to -> to != from).map(to -> from + "_TO_" + to));
        return Stream.concat(PLAIN.keySet().stream(), conversions);
    }

    /** The names of the parameters of a call with so many arguments. */
    List<String> parameters(int count) {
        List<String> names = new ArrayList<>(parameters);
        while (extensible && names.size() < count) {
            names.add("IN" + (operator == Builtin.MUX ? names.size() - 1 : names.size() + 1));
        }
        return names;
    }

    Value apply(List<Operand> given, Origin origin) {
        List<Operand> operands = new ArrayList<>(given);
        Operand first = from.map(type -> typed(given.get(0), type)).orElse(given.get(0));
        operands.set(0, first);
        return switch (operator) {
            case CONVERT -> converted(first, to.orElseThrow(), origin);
            case TRUNC -> new RealOperators(origin).truncated(first, to.orElse(Elementary.DINT));
            case FROM_BCD, TO_BCD ->
                new Value.Applied(
                        operator,
                        to.orElseGet(this::bitString),
                        List.of(first.number().value()),
                        origin);
            default ->
                operator == Builtin.CONCAT && from.isPresent()
                        ? new TimeOperators(origin).combined(first, operands.get(1))
                        : new Operators(origin).apply(operator, operands);
        };
    }

    /** A string keeps its own length. */
    private static Operand typed(Operand operand, DataType type) {
        Value value = operand.as(type);
        return type instanceof DataType.Text text && !text.character() && operand.type() instanceof DataType.Text own
                ? operand.with(operand.as(new DataType.Text(own.kind(), own.length())))
                : operand.with(value);
    }

    private static Value converted(Operand operand, DataType target, Origin origin) {
        DataType source = operand.type();
        DataType result = target;
        if (!Conversions.isSingle(source)) {
            throw operand.mismatch("a single value of a known type");
        } else if (target instanceof Elementary type
                && !(source instanceof DataType.Text)
                && (source.times().isPresent() || type.times().isPresent())) {
            return new TimeOperators(origin).converted(operand.value(), type);
        } else if (source instanceof DataType.Text own && target instanceof DataType.Text text && !text.character()) {
            result = new DataType.Text(text.kind(), own.length());
        }
        return new Value.Applied(Builtin.CONVERT, result, List.of(operand.value()), origin);
    }

    /** INT_TO_BCD gives a WORD. */
    private Elementary bitString() {
        return Stream.of(Elementary.values())
                .filter(type -> type.isBitString() && type.width() == ((Elementary) from.orElseThrow()).width())
                .findFirst()
                .orElseThrow();
    }
}

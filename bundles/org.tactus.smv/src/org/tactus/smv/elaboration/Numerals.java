package org.tactus.smv.elaboration;

import java.math.BigInteger;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tactus.model.InputException;
import org.tactus.smv.grammar.ast.Literal;
import org.tactus.smv.kernel.Algebra;
import org.tactus.smv.kernel.Limits;
import org.tactus.smv.kernel.Term;
import org.tactus.smv.kernel.Type;
import org.tactus.smv.syntax.Tree;

/** Reads the literals: TRUE, 12, and words such as 0ud8_12 and 0h_0c. */
final class Numerals {
    private static final Pattern WORD = Pattern.compile("0([us]?)([bodhBODH])(\\d{0,9})_([0-9a-fA-F_]*[0-9a-fA-F]_*)");
    private static final Map<String, Integer> RADIXES = Map.of("b", 2, "o", 8, "d", 10, "h", 16);

    private Numerals() {}

    static Term of(Literal literal, Algebra algebra) {
        String text = literal.getText();
        algebra.limits().require(text.length() <= 2 * Limits.MOST_BITS, "this needs more than 4,096 bits");
        if (text.equals("TRUE") || text.equals("FALSE")) {
            return algebra.truth(text.equals("TRUE"));
        }
        return text.chars().allMatch(Character::isDigit)
                ? algebra.number(new BigInteger(text))
                : word(literal, algebra);
    }

    private static Term word(Literal literal, Algebra algebra) {
        Matcher parts = WORD.matcher(literal.getText());
        if (!parts.matches()) {
            throw wrong(literal, "is no word; write its sign, base, width and digits as in 0ud8_12");
        }
        int radix = Objects.requireNonNull(RADIXES.get(parts.group(2).toLowerCase(Locale.ROOT)));
        String digits = parts.group(4).replace("_", "");
        if (digits.chars().anyMatch(digit -> Character.digit(digit, radix) < 0)) {
            throw wrong(literal, "has a digit that base " + radix + " does not have");
        } else if (parts.group(3).isEmpty() && radix == 10) {
            throw wrong(literal, "needs a width, as in 0ud8_12");
        }
        int width = parts.group(3).isEmpty()
                ? digits.length() * Integer.numberOfTrailingZeros(radix)
                : Integer.parseInt(parts.group(3));
        if (width < 1 || width > Limits.MOST_BITS) {
            throw wrong(literal, "must have 1 to 4,096 bits");
        }
        Type type = new Type.Word(width, parts.group(1).equals("s"));
        BigInteger value = new BigInteger(digits, radix);
        // The digits of the least signed number are allowed, since its minus is an operator.
        if (type.signed() && radix == 10 ? value.compareTo(type.low().negate()) > 0 : value.bitLength() > width) {
            throw wrong(literal, "does not fit in " + type);
        }
        return algebra.constant(type, type.wrap(value));
    }

    private static InputException wrong(Literal literal, String predicate) {
        return Problems.error(literal, "literal", Operand.quote(Tree.of(literal)) + " " + predicate);
    }
}

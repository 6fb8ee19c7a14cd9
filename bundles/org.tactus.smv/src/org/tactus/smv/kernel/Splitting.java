package org.tactus.smv.kernel;

import java.math.BigInteger;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.tactus.model.Span;

/**
 * Decides whether any values of its variables make a condition true, by trying each value of one variable after the other.
 * Equal remainders are decided once. It gives up early, and then the engines look at the reachable states.
 */
public final class Splitting {
    private static final int STEPS_FOR_ONE = 50_000;
    private static final int STEPS_FOR_ALL = 1_000_000;

    /** Whether the condition can be true. */
    public sealed interface Answer {}

    /** It is false for all values. */
    public record Never() implements Answer {}

    /** It is true for these values, which are given as conditions in SMV. */
    public record When(List<String> values) implements Answer {}

    /** There are too many values to try. */
    public record Open() implements Answer {}

    private final Map<Term, Answer> answers = new IdentityHashMap<>();
    private int stepsLeft = STEPS_FOR_ALL;

    Answer search(Term condition) {
        return answers.computeIfAbsent(condition, key -> new Attempt().split(condition));
    }

    /** Its terms are its own, so that they count towards no limit of the model. */
    private final class Attempt {
        private final Algebra algebra = new Algebra(new Limits(new Span("", 0, 0, 1, 1)));
        private final Set<Term> refuted = new HashSet<>();
        private final int floor = Math.max(0, stepsLeft - STEPS_FOR_ONE);

        Answer split(Term condition) {
            if (condition.is(true)) {
                return new When(List.of());
            } else if (condition.is(false) || refuted.contains(condition)) {
                return new Never();
            }
            Term variable = firstVariable(condition);
            Iterator<BigInteger> codes = variable.type().codes().iterator();
            while (codes.hasNext()) {
                if (stepsLeft <= floor) {
                    return new Open();
                }
                BigInteger code = codes.next();
                Term value = algebra.constant(variable.type(), code);
                Rewriting fixing = new Rewriting(algebra, part -> part == variable ? value : part);
                Term rest = fixing.apply(condition);
                stepsLeft -= fixing.size();
                Answer answer = split(rest);
                if (!(answer instanceof Never)) {
                    return answer instanceof When when ? with((Term.Read) variable.head(), code, when) : answer;
                }
            }
            refuted.add(condition);
            return new Never();
        }
    }

    /** Constants are folded, so each other term has an operand that is none. */
    private static Term firstVariable(Term condition) {
        Term part = condition;
        while (!(part.head() instanceof Term.Read)) {
            part = part.operands().stream()
                    .filter(operand -> operand.constant().isEmpty())
                    .findFirst()
                    .orElseThrow();
        }
        return part;
    }

    private static When with(Term.Read read, BigInteger code, When rest) {
        Cell cell = read.cell();
        String value = (read.next() ? "next(" + cell.name() + ")" : cell.name()) + " = "
                + cell.type().spell(code);
        return cell.kind() == Cell.Kind.CHOICE
                ? rest
                : new When(
                        Stream.concat(Stream.of(value), rest.values().stream()).toList());
    }
}

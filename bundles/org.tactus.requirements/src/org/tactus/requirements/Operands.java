package org.tactus.requirements;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tactus.language.Literals;
import org.tactus.language.WordLiteral;
import org.tactus.language.lowering.Terms;
import org.tactus.language.xtext.Spans;
import org.tactus.model.InputException;
import org.tactus.model.program.BitVectorType;
import org.tactus.model.program.Constant;
import org.tactus.model.program.Expression;
import org.tactus.model.program.Operator;
import org.tactus.model.program.Program;
import org.tactus.model.program.Role;
import org.tactus.model.program.Variable;
import org.tactus.model.support.Strings;
import org.tactus.model.support.Times;
import org.tactus.requirements.grammar.ast.Access;
import org.tactus.requirements.grammar.ast.Member;
import org.tactus.requirements.grammar.ast.Numeral;
import org.tactus.requirements.grammar.ast.Selector;
import org.tactus.requirements.grammar.ast.Subscript;
import org.tactus.requirements.grammar.ast.Term;

/** Lowers the leaves of a formula: literals, enumeration values and variables. */
final class Operands {
    private static final Set<Role> SAMPLED = EnumSet.of(Role.INPUT, Role.IN_OUT, Role.PARAMETER);
    private static final Pattern TYPED_INTEGER = Pattern.compile("(?i)(?:U?[SDL]?INT|BYTE|[DL]?WORD)#(.*)");

    private final Program program;
    private final Names names;
    private final Terms terms;
    private final ExactArithmetic arithmetic;
    private final Vectors vectors;

    Operands(Program program, Names names, Terms terms, Vectors vectors) {
        this.program = program;
        this.names = names;
        this.terms = terms;
        this.vectors = vectors;
        arithmetic = new ExactArithmetic(terms);
    }

    Quantity literal(Numeral numeral) {
        String text = numeral.getText();
        Matcher typed = TYPED_INTEGER.matcher(text);
        String[] parts = text.split("#", 2);
        return Literals.integer(typed.matches() ? typed.group(1) : text)
                .map(value -> new Quantity(arithmetic.number(value), Quantity.Sort.NUMBER))
                .or(() -> word(numeral).map(Quantity::of))
                .or(() -> vectors.literal(text).map(Quantity::of))
                .or(() -> Literals.duration(text)
                        .map(value -> new Quantity(arithmetic.number(value), Quantity.Sort.TIME)))
                .or(() -> ofPlc(text))
                .or(() -> types().filter(type -> parts.length == 2 && names.same(type.getName(), parts[0]))
                        .flatMap(type -> enumerator(type, parts[1]).stream())
                        .findFirst())
                .orElseThrow(() -> new InputException(
                        Spans.of(numeral),
                        "literal",
                        "'" + text + "' is not "
                                + (program.isSynchronous() ? "a whole number" : "a number, a string, a date")
                                + ", a time in whole milliseconds or a value of an enumeration"));
    }

    /** The literals that only a PLC has: reals, strings, dates and long times. */
    private Optional<Quantity> ofPlc(String text) {
        if (program.isSynchronous()) {
            return Optional.empty();
        }
        Strings kind = text.startsWith("'") ? Strings.NARROW : Strings.WIDE;
        return new RealLowering(terms)
                .literal(text)
                .or(() -> kind.read(text)
                        .map(value -> terms.constant(terms.string(kind, Math.max(1, kind.length(value))), value)))
                .or(() -> Times.withPrefix(text.replaceFirst("#.*", ""))
                        .flatMap(times -> times.read(text)
                                .map(ticks -> terms.constant(
                                        terms.newType(times.name(), ticks.bitLength() + 1, true, times.notation()),
                                        ticks))))
                .map(Quantity::of);
    }

    private Optional<Expression> word(Numeral numeral) {
        return Optional.of(numeral.getText())
                .filter(text -> program.isInitialIsStep())
                .flatMap(text -> WordLiteral.read(text, () -> Spans.of(numeral)))
                .map(word -> word.signed()
                        ? arithmetic.number(word.number())
                        : vectors.low(arithmetic.number(word.number()), word.width()));
    }

    /**
     * A name is a variable, or else the value of an enumeration. Beside an operand of an enumeration its values come
     * first, as a state and an output are often called the same.
     */
    Quantity access(Access access, Optional<BitVectorType> beside, Function<Term, Expression> indices) {
        refuseForeign(access);
        List<String> pieces = new ArrayList<>();
        List<Expression> unknowns = new ArrayList<>();
        spell(access, indices, pieces, unknowns);
        if (!unknowns.isEmpty()) {
            return selection(access, pieces, unknowns);
        }
        String name = pieces.get(0);
        Optional<Quantity> variable = names.find(name).map(found -> Quantity.of(read(found, access)));
        Optional<Quantity> value = beside.filter(type -> !access.isAtEnd()).flatMap(type -> enumerator(type, name));
        if (value.isPresent()
                && variable.filter(found -> found.is(value.get().sort())).isPresent()) {
            throw new InputException(
                    Spans.of(access),
                    "ambiguous-name",
                    "'%1$s' is both a variable and a value of %2$s; write %2$s#%1$s for the value, or %1$s@end for the variable"
                            .formatted(name, beside.orElseThrow().getName()));
        }
        return value.or(() -> variable)
                .or(() -> bit(name, access))
                .or(() -> onlyEnumerator(name, access))
                .or(() -> truth(name))
                .or(() -> name.matches("(?i)Inf|NaN") ? ofPlc(name) : Optional.empty())
                .orElseThrow(() -> names.unknown(name, Spans.of(access)));
    }

    /** The grammar serves all languages, so it takes spellings that mean nothing in this one. */
    private void refuseForeign(Access access) {
        if (program.isSynchronous() && access.isAtEnd()) {
            throw new InputException(
                    Spans.of(access),
                    "syntax",
                    "a variable has one value in a " + (program.isInitialIsStep() ? "state" : "macro step")
                            + ", so it has no @end; to join two vectors, write v @ end");
        } else if (!program.isSynchronous() && RequirementScanner.NUSMV_PREFIXES.contains(access.getName())) {
            throw new InputException(Spans.of(access), "syntax", RequirementSyntax.operatorHint(access.getName()));
        }
    }

    private Optional<Quantity> truth(String name) {
        return Optional.of(name)
                .filter(word -> word.matches("TRUE|true|FALSE|false"))
                .map(word -> Quantity.of(terms.truth(Boolean.parseBoolean(word))));
    }

    /** The full name, broken at each index that is not a constant. */
    static void spell(
            Access access, Function<Term, Expression> indices, List<String> pieces, List<Expression> unknowns) {
        StringBuilder piece = new StringBuilder(access.getName());
        for (Selector selector : access.getSelectors()) {
            if (selector instanceof Member member) {
                piece.append('.').append(member.getName());
                continue;
            }
            char separator = '[';
            for (Term term : ((Subscript) selector).getIndices()) {
                piece.append(separator);
                separator = ',';
                Expression index = indices.apply(term);
                if (index instanceof Constant constant) {
                    piece.append(constant.getValue());
                } else {
                    pieces.add(piece.toString());
                    piece.setLength(0);
                    unknowns.add(index);
                }
            }
            piece.append(']');
        }
        pieces.add(piece.toString());
    }

    /** The element whose indices match, or 0 if none does. */
    private Quantity selection(Access access, List<String> pieces, List<Expression> indices) {
        Pattern pattern = names.indexed(pieces);
        List<Expression> choices = new ArrayList<>();
        for (Variable variable : names.all()) {
            Matcher name = pattern.matcher(variable.getName());
            if (name.matches()) {
                Expression choice = read(variable, access);
                for (int i = 0; i < indices.size(); i++) {
                    Expression chosen = arithmetic.compare(
                            "=", indices.get(i), arithmetic.number(new BigInteger(name.group(i + 1))));
                    choice = terms.conditional(chosen, choice, terms.constant(Terms.typeOf(choice), 0));
                }
                choices.add(choice);
            }
        }
        if (choices.isEmpty()) {
            throw names.unknown(Spans.text(access), Spans.of(access));
        }
        return Quantity.of(arithmetic.any(choices));
    }

    private Expression read(Variable variable, Access access) {
        return SAMPLED.contains(variable.getRole()) && !access.isAtEnd()
                ? terms.sample(variable)
                : terms.reference(variable);
    }

    /** Reads {@code word.3}. */
    private Optional<Quantity> bit(String name, Access access) {
        Matcher parts = Pattern.compile("(.*)\\.(\\d{1,2})").matcher(name);
        Optional<Expression> word =
                parts.matches() ? names.find(parts.group(1)).map(found -> read(found, access)) : Optional.empty();
        return word.filter(found -> Quantity.of(found).is(Quantity.Sort.NUMBER))
                .filter(found ->
                        Integer.parseInt(parts.group(2)) < Terms.typeOf(found).getWidth())
                .map(found ->
                        terms.binary(Operator.SHIFT_RIGHT, found, arithmetic.number(new BigInteger(parts.group(2)))))
                .map(shifted -> Quantity.of(terms.convert(terms.bool(), shifted)));
    }

    private Optional<Quantity> onlyEnumerator(String name, Access access) {
        Map<String, Quantity> bySort = new LinkedHashMap<>();
        types().flatMap(type -> enumerator(type, name).stream())
                .forEach(value -> bySort.putIfAbsent(value.sort().name(), value));
        if (bySort.size() > 1 && !program.isInitialIsStep()) {
            throw new InputException(
                    Spans.of(access),
                    "ambiguous-name",
                    "'%s' is %s; put the type in front, as in Type#%1$s"
                            .formatted(name, String.join(" and ", bySort.keySet())));
        }
        return bySort.values().stream().findFirst();
    }

    private Optional<Quantity> enumerator(BitVectorType type, String name) {
        return type.getEnumerators().stream()
                .filter(enumerator -> names.same(enumerator.getName(), name))
                .findFirst()
                .map(enumerator -> Quantity.of(terms.constant(type, enumerator.getValue())));
    }

    private Stream<BitVectorType> types() {
        return List.copyOf(program.getTypes()).stream()
                .filter(BitVectorType.class::isInstance)
                .map(BitVectorType.class::cast);
    }

    /** The enumeration of the variable that a term names, if it names one. */
    Optional<BitVectorType> enumerationOf(Term term) {
        if (!(term instanceof Access)) {
            return Optional.empty();
        }
        List<String> pieces =
                List.of(Spans.text(term).replaceAll("\\s|@end", "").split("(?<=\\[)[^]]*", -1));
        Pattern anyIndex = Pattern.compile(
                pieces.stream().map(Pattern::quote).collect(Collectors.joining("[^]]*")), Pattern.CASE_INSENSITIVE);
        Optional<Variable> variable = pieces.size() == 1
                ? names.find(pieces.get(0))
                : names.all().stream()
                        .filter(each -> anyIndex.matcher(each.getName()).matches())
                        .findFirst();
        return variable.flatMap(
                found -> Quantity.Sort.of((BitVectorType) found.getType()).enumeration());
    }
}

package org.tactus.smv.kernel;

import java.math.BigInteger;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.tactus.model.program.Operator;
import org.tactus.smv.kernel.Term.Form;

/**
 * Equality, sets and enumerations. Each enumeration numbers its symbols from 0, which keeps the state small. So a symbol has
 * no number of its own, and a question about a choice among symbols is put to each of its branches.
 */
public final class Members {
    private final Algebra algebra;

    public Members(Algebra algebra) {
        this.algebra = algebra;
    }

    public Term equal(Term left, Term right) {
        if (!(left.type() instanceof Type.Symbols symbols)) {
            return right.type() instanceof Type.Symbols
                    ? equal(right, left)
                    : algebra.apply(Operator.EQUAL, left, right);
        } else if (right.type() instanceof Type.Symbols other) {
            if (other.names().size() > symbols.names().size()) {
                return equal(right, left);
            } else if (other.names().size() > 1 && new HashSet<>(symbols.names()).containsAll(other.names())) {
                return algebra.apply(Operator.EQUAL, fit(left, symbols), fit(right, symbols));
            }
        }
        List<String> candidates = right.type() instanceof Type.Symbols other ? other.names() : symbols.names();
        return algebra.any(candidates.stream()
                .map(name -> algebra.and(is(left, name), is(right, name)))
                .toList());
    }

    private Term is(Term term, String name) {
        if (term.type() instanceof Type.Range) {
            return Type.Symbols.isNumber(name)
                    ? algebra.apply(Operator.EQUAL, term, algebra.number(new BigInteger(name)))
                    : algebra.truth(false);
        }
        return distribute(term, Members::isSymbolic, algebra::or, leaf -> {
            int code = leaf.type() instanceof Type.Symbols symbols
                    ? symbols.names().indexOf(name)
                    : -1;
            if (code >= 0) {
                return algebra.apply(Operator.EQUAL, leaf, algebra.constant(leaf.type(), BigInteger.valueOf(code)));
            }
            return isSymbolic(leaf) ? algebra.truth(false) : is(leaf, name);
        });
    }

    private static boolean isSymbolic(Term term) {
        return term.type() instanceof Type.Symbols;
    }

    private static boolean isSet(Term term) {
        return term.has(Term.Trait.SET);
    }

    /** Whether each member of the one is a member of the other. A single value is a set of one. */
    public Term subset(Term part, Term whole) {
        return distribute(part, Members::isSet, algebra::and, leaf -> {
            if (leaf.head() != Form.ALL) {
                return contains(whole, leaf);
            }
            return algebra.not(algebra.any(algebra.names(leaf.type()).stream()
                    .map(name -> algebra.not(contains(whole, algebra.number(new BigInteger(name)))))
                    .toList()));
        });
    }

    private Term contains(Term set, Term value) {
        return distribute(
                set,
                Members::isSet,
                algebra::or,
                leaf -> leaf.head() == Form.ALL ? within(value, leaf.type()) : equal(value, leaf));
    }

    /** Whether the value is one of the type's. */
    public Term within(Term value, Type type) {
        return distribute(value, part -> !covers(type, part.type()), algebra::and, leaf -> {
            if (covers(type, leaf.type())) {
                return algebra.truth(true);
            } else if (leaf.type() instanceof Type.Range
                    && type instanceof Type.Range range
                    && range.listed().isEmpty()) {
                return algebra.and(
                        algebra.apply(Operator.LESS_OR_EQUAL, algebra.number(type.low()), leaf),
                        algebra.apply(Operator.LESS_OR_EQUAL, leaf, algebra.number(type.high())));
            }
            return algebra.any(
                    common(leaf.type(), type).map(name -> is(leaf, name)).toList());
        });
    }

    private boolean covers(Type type, Type other) {
        if (type instanceof Type.Symbols symbols && other instanceof Type.Symbols part) {
            return new HashSet<>(symbols.names()).containsAll(part.names());
        }
        return type.equals(other)
                || type instanceof Type.Range range
                        && other instanceof Type.Range
                        && range.listed().isEmpty()
                        && type.low().compareTo(other.low()) <= 0
                        && type.high().compareTo(other.high()) >= 0;
    }

    /** The values of the type that the other may have too. */
    private Stream<String> common(Type other, Type type) {
        if (other instanceof Type.Symbols symbols) {
            return symbols.names().stream().filter(name -> codeOf(name, type).isPresent());
        }
        return algebra.names(type).stream().filter(name -> codeOf(name, other).isPresent());
    }

    private static Optional<BigInteger> codeOf(String name, Type type) {
        if (type instanceof Type.Range range) {
            return Optional.of(name)
                    .filter(Type.Symbols::isNumber)
                    .map(BigInteger::new)
                    .filter(code -> range.listed().isEmpty() || range.listed().contains(code))
                    .filter(code -> type.low().compareTo(code) <= 0 && code.compareTo(type.high()) <= 0);
        }
        int code = ((Type.Symbols) type).names().indexOf(name);
        return code < 0 ? Optional.empty() : Optional.of(BigInteger.valueOf(code));
    }

    /** The value as the type numbers it. It means nothing unless the value is {@link #within} the type. */
    public Term fit(Term value, Type type) {
        Predicate<Term> recoded = part -> isSymbolic(part) || type instanceof Type.Symbols;
        return distribute(value, recoded, algebra::union, leaf -> {
            if (leaf.type().equals(type) || !recoded.test(leaf)) {
                return covers(type, leaf.type()) ? leaf : algebra.convert(type, leaf);
            }
            List<String> names = common(leaf.type(), type).toList();
            Term fitted = algebra.constant(type, type.low());
            for (int i = 0; i < names.size(); i++) {
                Term code = algebra.constant(type, codeOf(names.get(i), type).orElseThrow());
                fitted = i == 0 && !leaf.has(Term.Trait.PARTIAL)
                        ? code
                        : algebra.choose(is(leaf, names.get(i)), code, fitted);
            }
            return fitted;
        });
    }

    /** How many members a set lists, where it lists the most. */
    public BigInteger size(Term set) {
        if (!isSet(set)) {
            return BigInteger.ONE;
        }
        algebra.limits().spend(1);
        if (set.head() == Form.ALL) {
            return set.type().extent();
        } else if (set.head() == Form.UNION) {
            return size(set.operand(0)).add(size(set.operand(1)));
        }
        return set.head() == Form.IF ? size(set.operand(1)).max(size(set.operand(2))) : size(set.operand(0));
    }

    /** The member with this index, counted from the first. An index that is too large gives the last. */
    public Term pick(Term set, Term index, BigInteger first) {
        return distribute(set, part -> isSet(part) && part.head() != Form.UNION, algebra::union, leaf -> {
            if (leaf.head() == Form.UNION) {
                BigInteger second = first.add(size(leaf.operand(0)));
                return algebra.choose(
                        algebra.apply(Operator.LESS, index, algebra.number(second)),
                        pick(leaf.operand(0), index, first),
                        pick(leaf.operand(1), index, second));
            } else if (leaf.head() == Form.ALL) {
                Term last = algebra.number(leaf.type().high());
                Term member = algebra.apply(
                        Operator.ADD, index, algebra.number(leaf.type().low().subtract(first)));
                return algebra.choose(
                        algebra.apply(Operator.LESS, member, last), algebra.convert(leaf.type(), member), last);
            }
            return leaf;
        });
    }

    /** Applies a function to the values among which a term chooses, as far down as its parts are to be opened. */
    private Term distribute(
            Term term, Predicate<Term> opens, BinaryOperator<Term> unite, UnaryOperator<Term> function) {
        Map<Term, Term> done = new IdentityHashMap<>();
        return new UnaryOperator<Term>() {
            @Override
            public Term apply(Term part) {
                Term result = done.get(part);
                if (result == null) {
                    algebra.limits().spend(1);
                    result = opens.test(part) ? open(part) : function.apply(part);
                    done.put(part, result);
                }
                return result;
            }

            private Term open(Term part) {
                if (part.head() == Form.IF) {
                    return algebra.choose(part.operand(0), apply(part.operand(1)), apply(part.operand(2)));
                } else if (part.head() == Form.UNION) {
                    return unite.apply(apply(part.operand(0)), apply(part.operand(1)));
                } else if (part.head() instanceof Term.Partial partial) {
                    return algebra.partial(partial.hazard(), apply(part.operand(0)), part.operand(1));
                }
                return function.apply(part);
            }
        }.apply(term);
    }
}

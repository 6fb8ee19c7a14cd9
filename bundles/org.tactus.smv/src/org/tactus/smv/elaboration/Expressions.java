package org.tactus.smv.elaboration;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.tactus.language.WordLiteral;
import org.tactus.language.xtext.Spans;
import org.tactus.model.InputException;
import org.tactus.model.Span;
import org.tactus.model.program.Fault;
import org.tactus.model.program.Operator;
import org.tactus.smv.grammar.ast.Braces;
import org.tactus.smv.grammar.ast.Brackets;
import org.tactus.smv.grammar.ast.Branch;
import org.tactus.smv.grammar.ast.Cases;
import org.tactus.smv.grammar.ast.Cast;
import org.tactus.smv.grammar.ast.Expr;
import org.tactus.smv.grammar.ast.Index;
import org.tactus.smv.grammar.ast.Literal;
import org.tactus.smv.grammar.ast.Member;
import org.tactus.smv.grammar.ast.Name;
import org.tactus.smv.grammar.ast.Quantified;
import org.tactus.smv.grammar.ast.Row;
import org.tactus.smv.kernel.Algebra;
import org.tactus.smv.kernel.Cell;
import org.tactus.smv.kernel.Hazard;
import org.tactus.smv.kernel.Hazards;
import org.tactus.smv.kernel.Instance;
import org.tactus.smv.kernel.Limits;
import org.tactus.smv.kernel.Members;
import org.tactus.smv.kernel.Rewriting;
import org.tactus.smv.kernel.Term;
import org.tactus.smv.kernel.Type;
import org.tactus.smv.syntax.Tree;

/** Gives an expression its value in one instance, and checks its types on the way. */
final class Expressions {
    final Algebra algebra;
    final Members members;
    final Hazards hazards;
    final Names names;
    final Meanings meanings;

    private final Operators operators;
    private final Functions functions;
    private final Rewriting nextState;

    Expressions(Set<String> symbols, Algebra algebra) {
        this.algebra = algebra;
        members = new Members(algebra);
        hazards = new Hazards(algebra);
        names = new Names(
                symbols,
                algebra.limits(),
                (index, scope) -> operand(index, scope).numberOrWord().constant());
        meanings = new Meanings(this);
        operators = new Operators(algebra, members, hazards);
        functions = new Functions(algebra, operators);
        nextState = Rewriting.toNextState(algebra);
    }

    Operand operand(Expr expression, Instance scope) {
        return operand(Tree.of(expression), scope);
    }

    Operand operand(Tree tree, Instance scope) {
        return scalar(value(tree, scope), tree);
    }

    static Operand scalar(Value value, Tree tree) {
        if (value instanceof Value.Scalar scalar) {
            return new Operand(scalar.term(), tree);
        }
        throw new InputException(
                tree.span(), "type", Operand.quote(tree) + " is an array, but one value is needed here");
    }

    Value value(Tree tree, Instance scope) {
        return algebra.limits().at(tree::span, () -> {
            if (tree instanceof Tree.Leaf leaf) {
                return leaf(leaf, scope);
            } else if (Claims.isTemporal(tree)) {
                throw misplaced(tree);
            } else if (tree instanceof Tree.Unary unary) {
                return new Value.Scalar(operators.prefix(unary.operator(), operand(unary.operand(), scope)));
            }
            return infix((Tree.Infix) tree, scope);
        });
    }

    private static InputException misplaced(Tree tree) {
        return new InputException(
                tree.span(),
                "temporal",
                "a temporal operator can stand only in SPEC, CTLSPEC or LTLSPEC, and there only under Boolean and temporal operators");
    }

    private Value infix(Tree.Infix infix, Instance scope) {
        if (infix.operator().equals("?")) {
            Term condition = operand(infix.left(), scope).truth();
            Value whenTrue = value(Tree.of(infix.link().getMiddle()), scope);
            return choose(condition, whenTrue, value(infix.right(), scope), infix.right());
        }
        Value left = value(infix.left(), scope);
        Value right = value(infix.right(), scope);
        if (infix.operator().equals("=") || infix.operator().equals("!=")) {
            Term equal = equal(left, right, infix);
            return new Value.Scalar(infix.operator().equals("=") ? equal : algebra.not(equal));
        }
        return new Value.Scalar(operators.infix(infix, scalar(left, infix.left()), scalar(right, infix.right())));
    }

    private Term equal(Value left, Value right, Tree.Infix infix) {
        if (left instanceof Value.Row one && right instanceof Value.Row other) {
            row(other, one.low(), one.elements().size(), infix.right());
            return algebra.not(algebra.any(IntStream.range(0, one.elements().size())
                    .mapToObj(i -> algebra.not(
                            equal(one.elements().get(i), other.elements().get(i), infix)))
                    .toList()));
        }
        Operand one = scalar(left, infix.left());
        Operand other = scalar(right, infix.right());
        other.requireLike(one.type());
        return members.equal(one.single(), other.single());
    }

    /** Requires an array of this shape. */
    static Value.Row row(Value value, BigInteger low, int length, Tree tree) {
        if (value instanceof Value.Row row
                && row.low().equals(low)
                && row.elements().size() == length) {
            return row;
        }
        throw new InputException(
                tree.span(),
                "type",
                "%s must be an array with %d elements from index %d".formatted(Operand.quote(tree), length, low));
    }

    /** The tree is blamed if the two do not go together. */
    private Value choose(Term condition, Value whenTrue, Value whenFalse, Tree blamed) {
        if (whenTrue instanceof Value.Row one && whenFalse instanceof Value.Row other) {
            row(other, one.low(), one.elements().size(), blamed);
            return new Value.Row(
                    one.low(),
                    IntStream.range(0, one.elements().size())
                            .mapToObj(i -> choose(
                                    condition,
                                    one.elements().get(i),
                                    other.elements().get(i),
                                    blamed))
                            .toList());
        }
        Term one = scalar(whenTrue, blamed).term();
        Operand other = scalar(whenFalse, blamed);
        other.requireLike(one.type());
        return new Value.Scalar(algebra.choose(condition, one, other.term()));
    }

    private Value leaf(Tree.Leaf leaf, Instance scope) {
        Expr node = leaf.node();
        if (node instanceof Brackets brackets) {
            return value(Tree.of(brackets.getInner()), scope);
        } else if (node instanceof Literal literal) {
            return new Value.Scalar(literal(literal));
        } else if (node instanceof Cases cases) {
            return cases(cases, scope);
        } else if (node instanceof Braces braces) {
            return new Value.Scalar(union(operands(braces.getElements(), scope)));
        } else if (node instanceof Row row) {
            return new Value.Row(
                    BigInteger.ZERO,
                    row.getElements().stream()
                            .map(each -> value(Tree.of(each), scope))
                            .toList());
        } else if (node instanceof Cast cast) {
            return cast(cast, scope);
        } else if (node instanceof Name call && call.isCalled()) {
            return new Value.Scalar(functions.call(call, operands(call.getArguments(), scope)));
        } else if (node instanceof Quantified) {
            throw misplaced(leaf);
        }
        return path(node, scope);
    }

    private Term literal(Literal literal) {
        String text = literal.getText();
        algebra.limits().require(text.length() <= 2 * Limits.MOST_BITS, "this needs more than 4,096 bits");
        if (text.equals("TRUE") || text.equals("FALSE")) {
            return algebra.truth(text.equals("TRUE"));
        } else if (text.chars().allMatch(Character::isDigit)) {
            return algebra.number(new BigInteger(text));
        }
        return WordLiteral.read(text, () -> Spans.of(literal))
                .map(word -> algebra.constant(new Type.Word(word.width(), word.signed()), word.number()))
                .orElseThrow(() -> Problems.error(
                        literal, "literal", "this is no word; write its sign, base, width and digits as in 0ud8_12"));
    }

    private List<Operand> operands(List<Expr> expressions, Instance scope) {
        return expressions.stream().map(each -> operand(each, scope)).toList();
    }

    private Term union(List<Operand> elements) {
        elements.get(elements.size() - 1).requireLike(elements.get(0).type());
        int half = elements.size() / 2;
        if (half == 0) {
            return elements.get(0).term();
        }
        return algebra.union(union(elements.subList(0, half)), union(elements.subList(half, elements.size())));
    }

    private Value cast(Cast cast, Instance scope) {
        Tree tree = Tree.of(cast.getOperand());
        if (!cast.getName().equals("next")) {
            Term word = operand(tree, scope).word();
            return new Value.Scalar(algebra.convert(
                    new Type.Word(word.type().width(), cast.getName().equals("signed")), word));
        }
        return map(value(tree, scope), term -> {
            Reading.STATE.require(new Operand(term, tree), "next(...)");
            return next(term);
        });
    }

    Term next(Term term) {
        return nextState.apply(term);
    }

    private static Value map(Value value, UnaryOperator<Term> function) {
        return value instanceof Value.Row row
                ? new Value.Row(
                        row.low(),
                        row.elements().stream().map(each -> map(each, function)).toList())
                : new Value.Scalar(function.apply(((Value.Scalar) value).term()));
    }

    private Value cases(Cases cases, Instance scope) {
        List<Branch> branches = cases.getBranches();
        List<Term> conditions = branches.stream()
                .map(branch -> operand(branch.getCondition(), scope).truth())
                .toList();
        List<Tree> trees =
                branches.stream().map(branch -> Tree.of(branch.getValue())).toList();
        List<Value> values = trees.stream().map(tree -> value(tree, scope)).toList();
        Value result = values.get(values.size() - 1);
        for (int i = values.size() - 2; i >= 0; i--) {
            result = choose(conditions.get(i), values.get(i), result, trees.get(i + 1));
        }
        Term unmatched = algebra.not(algebra.any(conditions));
        Supplier<Hazard> hazard = () -> new Hazard(Fault.CASE, Spans.of(cases), "a branch of the case matches");
        return map(result, term -> hazards.unless(unmatched, hazard, term));
    }

    private Value path(Expr path, Instance scope) {
        Optional<String> declared =
                names.spell(path, scope).filter(name -> names.find(name).isPresent());
        if (declared.isPresent()) {
            return meanings.ofUse(declared.get(), path);
        } else if (names.symbol(path).isPresent()) {
            return new Value.Scalar(algebra.symbol(names.symbol(path).get()));
        } else if (path instanceof Index index) {
            return select(index, scope);
        } else if (path instanceof Member member && names.spell(path, scope).isEmpty()) {
            throw Problems.error(
                    member,
                    "type",
                    "'" + Spans.text(member.getOwner()) + "' names no fixed instance, so it has no parts");
        }
        throw names.unknown(path, scope);
    }

    private Value select(Index node, Instance scope) {
        Tree tree = Tree.of(node.getOwner());
        Value owner = value(tree, scope);
        Operand index = operand(node.getIndex(), scope);
        if (node.getLow() != null) {
            return new Value.Scalar(operators.bits(scalar(owner, tree), index, operand(node.getLow(), scope)));
        }
        if (!(owner instanceof Value.Row row)) {
            throw scalar(owner, tree).error("type", "is no array; the bits of a word are selected as in w[3:3]");
        }
        Type.Range indices = new Type.Range(
                row.low(), row.low().add(BigInteger.valueOf(row.elements().size() - 1L)));
        Term number = operators.toNumber(index.numberOrWord());
        Term outside = algebra.not(members.within(number, indices));
        Supplier<Hazard> hazard = () -> new Hazard(
                Fault.BOUNDS, Spans.of(node), "the index " + Operand.brief(index.tree()) + " is in " + indices);
        return map(element(row, number, tree), term -> hazards.unless(outside, hazard, term));
    }

    /** Searches by halves, so that a long array makes no deep term. */
    private Value element(Value.Row row, Term index, Tree tree) {
        List<Value> elements = row.elements();
        int half = elements.size() / 2;
        if (half == 0) {
            return elements.get(0);
        }
        BigInteger middle = row.low().add(BigInteger.valueOf(half));
        return choose(
                algebra.apply(Operator.LESS, index, algebra.number(middle)),
                element(new Value.Row(row.low(), elements.subList(0, half)), index, tree),
                element(new Value.Row(middle, elements.subList(half, elements.size())), index, tree),
                tree);
    }

    /** The value in the variable's type, with the fault of one that lies outside it. */
    Term store(Term value, Cell cell, Span source) {
        return hazards.unless(
                algebra.not(members.within(hazards.total(value), cell.type())),
                () -> new Hazard(Fault.RANGE, source, "the value of " + cell.name() + " is in " + cell.type()),
                members.fit(value, cell.type()));
    }
}

package org.tactus.iec.editing;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.tactus.iec.checking.Visible;
import org.tactus.iec.syntax.IecSyntax;
import org.tactus.iec.syntax.Keywords;
import org.tactus.iec.syntax.Kinds;
import org.tactus.iec.tree.DataType;
import org.tactus.iec.tree.Field;
import org.tactus.iec.tree.Members;
import org.tactus.iec.tree.Routine;
import org.tactus.language.editing.Proposal;
import org.tactus.language.editing.Symbol;
import org.tactus.language.xtext.Expectation;
import org.tactus.language.xtext.Lexeme;

/** Proposes what may stand at a caret. The grammar says what kind of thing, and the checker knows the names. */
final class Completion {

    private final String text;
    private final Expectation expected;
    private final Visible visible;
    private final List<Lexeme> words;

    /** The number of words before the one that is being typed. */
    private final int before;

    private final int start;

    Completion(String text, int offset, Expectation expected, Visible visible) {
        this.text = text;
        this.expected = expected;
        this.visible = visible;
        start = offset - expected.prefix().length();
        // With a word at the caret, the scanner tells what a word there would be.
        words = IecSyntax.PARSER.scan(text.substring(0, start) + "x").stream()
                .filter(lexeme -> !Kinds.isHidden(lexeme.kind()) || lexeme.end() > start)
                .toList();
        before = words.size() - 1;
    }

    List<Proposal> proposals() {
        Map<String, Proposal> distinct = new LinkedHashMap<>();
        boolean operand =
                kind(before - 1).equals(Kinds.OPERATOR) && !kind(before).equals(Kinds.OPERATOR);
        Stream.concat(names(), operand ? Stream.empty() : expected.keywordProposals().stream())
                .filter(proposal -> expected.matches(proposal.text()))
                .forEach(proposal -> distinct.putIfAbsent(Members.key(proposal.text()), proposal));
        return List.copyOf(distinct.values());
    }

    private Stream<Proposal> names() {
        if (words.get(before).offset() < start) {
            return Stream.empty();
        } else if (kind(before - 1).equals(".")) {
            return members();
        } else if (kind(before).equals(Kinds.OPERATOR)) {
            // A body that is still empty may also become ST.
            Stream<Proposal> operators = Stream.concat(plain(Visible.operators(), Symbol.KEYWORD), functions());
            return expects("Statement.target") ? Stream.concat(operators, values()) : operators;
        } else if (kind(before - 1).equals(Kinds.OPERATOR)
                && Members.key(word(before - 1)).startsWith("JMP")) {
            return plain(labels(), Symbol.LABEL);
        } else if (expects("NamedSpec.name")) {
            return plain(visible.types(), Symbol.TYPE);
        } else if (expects("ProgramInstance.type")) {
            return plain(visible.programs(), Symbol.UNIT);
        }
        Stream<Proposal> values =
                expects("Variable.name") || expects("CaseValue.name") || followsOperator() ? values() : Stream.empty();
        return Stream.of(parameters(), values, expects("Primary.function") ? functions() : Stream.<Proposal>empty())
                .flatMap(proposals -> proposals);
    }

    /** Of a variable or a program, or else of an enumeration or a list of globals. */
    private Stream<Proposal> members() {
        Optional<DataType> type = typeBefore(before - 1);
        if (type.isPresent()) {
            return type.get() instanceof DataType.Composite parts
                    ? Visible.members(parts).map(this::proposal)
                    : Stream.empty();
        }
        String owner = word(before - 2);
        return Stream.concat(
                visible.listed(owner).map(this::proposal),
                visible.enumerators()
                        .filter(value -> value.getValue().equalsIgnoreCase(owner))
                        .map(value -> proposal(value.getKey(), value.getValue(), Symbol.CONSTANT)));
    }

    /** Below a bracket that was left open, the scanner takes operators for names. */
    private boolean followsOperator() {
        return kind(before - 1).equals(Kinds.OPERATOR)
                || kind(before - 1).equals(Kinds.ID)
                        && Visible.operators().anyMatch(word(before - 1)::equalsIgnoreCase);
    }

    private boolean expects(String feature) {
        return expected.features().contains(feature);
    }

    private Stream<Proposal> values() {
        return Stream.of(
                        visible.variables().map(this::proposal),
                        visible.enumerators().map(value -> proposal(value.getKey(), value.getValue(), Symbol.CONSTANT)),
                        plain(Stream.of("TRUE", "FALSE"), Symbol.CONSTANT))
                .flatMap(proposals -> proposals);
    }

    private Stream<Proposal> functions() {
        return plain(visible.functions(), Symbol.UNIT);
    }

    /** Those of the call whose bracket is open, at the start of an argument. */
    private Stream<Proposal> parameters() {
        if (!kind(before - 1).equals("(") && !kind(before - 1).equals(",")) {
            return Stream.empty();
        }
        int bracket = opening(before, "(", ")");
        return typeBefore(bracket)
                .filter(Routine.class::isInstance)
                .map(Routine.class::cast)
                .or(() -> visible.unit(word(bracket - 1)))
                .stream()
                .flatMap(callee -> callee.members().all().stream()
                        .filter(field -> field.isParameter() || field.kind() == Field.Kind.OUTPUT)
                        .filter(field -> !callee.result().equals(Optional.of(field))))
                .map(this::proposal);
    }

    /** The type of the variable that ends before this word. */
    private Optional<DataType> typeBefore(int end) {
        Deque<String> selectors = new ArrayDeque<>();
        int last = end - 1;
        while (kind(last).equals("]") || kind(last - 1).equals(".")) {
            selectors.push(word(last));
            last = kind(last).equals("]") ? opening(last, "[", "]") - 1 : last - 2;
        }
        String root = word(last);
        Optional<DataType> type = visible.variable(root)
                .map(Field::type)
                .or(() -> visible.unit(root).filter(unit -> unit.kind() == Routine.Kind.PROGRAM));
        for (String selector : selectors) {
            type = type.flatMap(owner -> part(owner, selector));
        }
        return type;
    }

    private static Optional<DataType> part(DataType owner, String selector) {
        if (owner instanceof DataType.Composite composite) {
            return composite.members().find(selector).map(Field::type);
        }
        return owner instanceof DataType.ArrayOf array && selector.equals("]")
                ? Optional.of(array.element())
                : Optional.empty();
    }

    /** The bracket that is open at this word, or -1. */
    private int opening(int from, String open, String close) {
        int depth = 1;
        int index = from;
        while (depth > 0 && --index >= 0) {
            depth += kind(index).equals(close) ? 1 : kind(index).equals(open) ? -1 : 0;
        }
        return index;
    }

    /** Those of the body around the caret, later ones too. */
    private Stream<String> labels() {
        List<String> labels = new ArrayList<>();
        for (Lexeme lexeme : IecSyntax.PARSER.scan(text)) {
            if (lexeme.kind().equals(Kinds.LABEL)) {
                labels.add(lexeme.in(text));
            } else if (Keywords.POUS.contains(lexeme.kind())) {
                if (lexeme.offset() > start) {
                    break;
                }
                labels.clear();
            }
        }
        return labels.stream();
    }

    private String kind(int index) {
        return index < 0 ? "" : words.get(index).kind();
    }

    private String word(int index) {
        return index < 0 ? "" : words.get(index).in(text);
    }

    private Stream<Proposal> plain(Stream<String> names, Symbol symbol) {
        return names.map(name -> proposal(name, "", symbol));
    }

    private Proposal proposal(Field field) {
        Symbol symbol = switch (field.kind()) {
            case INPUT, IN_OUT -> Symbol.INPUT;
            case OUTPUT -> Symbol.OUTPUT;
            default -> field.access() == Field.Access.WRITABLE ? Symbol.VARIABLE : Symbol.CONSTANT;
        };
        return proposal(
                field.name(),
                field.type() instanceof DataType.Unmodelled ? "" : field.type().name(),
                symbol);
    }

    private Proposal proposal(String name, String detail, Symbol symbol) {
        return new Proposal(name, expected.prefix(), detail, symbol);
    }
}

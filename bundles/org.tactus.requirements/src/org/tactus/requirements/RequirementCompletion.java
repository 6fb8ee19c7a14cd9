package org.tactus.requirements;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.tactus.language.editing.Proposal;
import org.tactus.language.editing.Symbol;
import org.tactus.language.xtext.ContentAssist;
import org.tactus.language.xtext.Expectation;
import org.tactus.model.SourceFile;
import org.tactus.model.program.BitVectorType;
import org.tactus.model.program.Program;
import org.tactus.model.program.Role;
import org.tactus.requirements.grammar.ide.RequirementsIdeModule;
import org.tactus.requirements.grammar.ide.contentassist.antlr.internal.InternalRequirementsParser;

/** Proposes the keywords that the grammar allows at a caret, and the names of the program. */
final class RequirementCompletion {
    private static final Set<String> STARTS = Set.of("G", "initially", "NOT");
    private static final Pattern NAME_BEFORE_CARET = Pattern.compile("[\\w%.]*$");
    private static final Pattern CHECK_BEFORE_CARET = Pattern.compile("\\bwaive\\s+([\\w-]*)$");
    private static final int MOST_PROPOSALS = 200;

    /** Starts the content assist parser only when someone completes. */
    private static final class Assist {
        static final ContentAssist INSTANCE = new ContentAssist(
                RequirementSyntax.PARSER, new RequirementsIdeModule(), List.of(InternalRequirementsParser.tokenNames));
    }

    private RequirementCompletion() {}

    /** The program is compiled only where a name may stand. */
    static List<Proposal> at(SourceFile file, int offset, Supplier<Optional<Program>> subject) {
        Matcher dotted = NAME_BEFORE_CARET.matcher(file.text()).region(Math.max(0, offset - 200), offset);
        Matcher check = CHECK_BEFORE_CARET.matcher(file.text()).region(dotted.regionStart(), offset);
        String name = dotted.find() ? dotted.group().replaceFirst(".*\\.\\.", "") : "";
        String prefix = check.find() ? check.group(1) : name;
        Expectation expected = Assist.INSTANCE.at(file.text(), offset - prefix.length());
        boolean operand = expected.features().contains("Access.name");
        List<String> words = expected.features().contains("Waiving.check") ? Waivers.CHECKS : expected.keywords();
        Stream<Proposal> keywords = words.stream()
                .filter(keyword -> !operand || STARTS.contains(keyword) || SentenceWords.OPENINGS.contains(keyword))
                .filter(keyword -> !expected.features().contains("Claim.name")
                        && !expected.features().contains("Heading.unit"))
                .map(keyword -> new Proposal(keyword, prefix, "", Symbol.KEYWORD));
        Stream<Proposal> names =
                operand ? subject.get().stream().flatMap(program -> namesIn(program, prefix)) : Stream.empty();
        return Stream.concat(names, keywords)
                .filter(proposal -> proposal.text().regionMatches(true, 0, prefix, 0, prefix.length()))
                .distinct()
                .limit(MOST_PROPOSALS)
                .toList();
    }

    private static Stream<Proposal> namesIn(Program program, String prefix) {
        Stream<Proposal> variables = new Names(program)
                .all().stream()
                        .map(variable -> new Proposal(
                                variable.getName(), prefix, variable.getType().getName(), symbol(variable.getRole())));
        Stream<Proposal> values = program.getTypes().stream()
                .filter(BitVectorType.class::isInstance)
                .flatMap(type -> ((BitVectorType) type)
                        .getEnumerators().stream()
                                .map(value -> new Proposal(value.getName(), prefix, type.getName(), Symbol.CONSTANT)));
        return Stream.concat(variables, values);
    }

    private static Symbol symbol(Role role) {
        return switch (role) {
            case INPUT, IN_OUT, PARAMETER, TRANSITION_INPUT -> Symbol.INPUT;
            case OUTPUT -> Symbol.OUTPUT;
            case CONSTANT -> Symbol.CONSTANT;
            case STATE, TEMPORARY -> Symbol.VARIABLE;
        };
    }
}

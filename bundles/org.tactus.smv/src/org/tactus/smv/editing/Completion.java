package org.tactus.smv.editing;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.tactus.language.editing.Proposal;
import org.tactus.language.editing.Symbol;
import org.tactus.language.xtext.ContentAssist;
import org.tactus.language.xtext.Expectation;
import org.tactus.language.xtext.Lexeme;
import org.tactus.model.SourceFile;
import org.tactus.smv.elaboration.Functions;
import org.tactus.smv.grammar.ast.Assignment;
import org.tactus.smv.grammar.ast.Define;
import org.tactus.smv.grammar.ast.Inclusion;
import org.tactus.smv.grammar.ast.Member;
import org.tactus.smv.grammar.ast.Name;
import org.tactus.smv.grammar.ast.TypeSpec;
import org.tactus.smv.grammar.ast.ValueSpec;
import org.tactus.smv.grammar.ide.SmvIdeModule;
import org.tactus.smv.grammar.ide.contentassist.antlr.internal.InternalSmvParser;
import org.tactus.smv.syntax.SmvScanner;
import org.tactus.smv.syntax.SmvSyntax;

/** What may stand at the caret: the grammar gives the keywords and the kind of name, and the scopes give the names. */
final class Completion {
    private static final ContentAssist ASSIST =
            new ContentAssist(SmvSyntax.PARSER, new SmvIdeModule(), List.of(InternalSmvParser.tokenNames));
    private static final Set<String> CTL = Set.of("A E EX AX EF AF EG AG EBF ABF EBG ABG BU U".split(" "));
    private static final Set<String> LTL = Set.of("U V S T X Y Z G F H O".split(" "));

    private final Scopes scopes;
    private final Expectation expected;
    private final int start;

    private Completion(SourceFile file, int start, String prefix) {
        this.start = start;
        String text = file.text();
        // A name stands in for the word at the caret, so that there is a node to ask.
        scopes = new Scopes(
                new SourceFile(file.name(), text.substring(0, start) + "_" + text.substring(start + prefix.length())));
        String before = scopes.text.before(start);
        Expectation anything = ASSIST.at(before, before.length());
        expected = new Expectation(prefix, anything.keywords(), anything.features());
    }

    static List<Proposal> at(SourceFile file, int caret) {
        List<Lexeme> lexemes = SmvSyntax.PARSER.scan(file.text().substring(0, caret) + "_");
        Lexeme last = lexemes.get(lexemes.size() - 1);
        return last.kind().equals(SmvScanner.ID)
                ? new Completion(file, last.offset(), file.text().substring(last.offset(), caret)).proposals()
                : List.of();
    }

    private List<Proposal> proposals() {
        Optional<EObject> node = scopes.text.nodeAt(start);
        Map<String, Proposal> proposals = new LinkedHashMap<>();
        Stream.of(node.stream().flatMap(this::names).flatMap(this::propose), functions(node), keywords(node))
                .flatMap(some -> some)
                .filter(proposal -> expected.matches(proposal.text()))
                .forEach(proposal -> proposals.putIfAbsent(proposal.text(), proposal));
        return List.copyOf(proposals.values());
    }

    private Stream<Declared> names(EObject node) {
        EObject parent = node.eContainer();
        if (node instanceof Member member) {
            return scopes.modulesOf(member.getOwner()).stream().flatMap(scopes::membersOf);
        } else if (node instanceof Inclusion || node instanceof Name && parent instanceof ValueSpec) {
            return scopes.library.modules().stream()
                    .filter(module -> module != Scopes.moduleAround(node)
                            && !module.getName().equals("main"))
                    .flatMap(module -> Declared.of(module).stream());
        } else if (!(node instanceof Name)
                || Declared.pathOf(parent).filter(node::equals).isPresent()) {
            return Stream.empty();
        }
        Stream<Declared> members = scopes.membersOf(Scopes.moduleAround(node));
        return parent instanceof Assignment assignment && assignment.getTarget() == node
                ? members.filter(member -> !(member.node() instanceof Define))
                : Stream.concat(members, scopes.symbols().stream());
    }

    private Stream<Proposal> propose(Declared declared) {
        return scopes.text.typed(declared.word()).stream()
                .filter(word -> word.offset() != start)
                .map(word -> new Proposal(
                        declared.name(), expected.prefix(), declared.detail(scopes.text), declared.symbol()));
    }

    private Stream<Proposal> functions(Optional<EObject> node) {
        if (!expected.keywords().contains("case")
                || node.filter(Completion::isInType).isPresent()) {
            return Stream.empty();
        }
        return new TreeMap<>(Functions.SIGNATURES)
                .entrySet().stream()
                        .map(function -> new Proposal(
                                function.getKey() + "()",
                                expected.prefix(),
                                function.getValue(),
                                Symbol.KEYWORD,
                                function.getKey().length() + 1));
    }

    private static boolean isInType(EObject node) {
        return node.eContainer() instanceof TypeSpec;
    }

    /** The grammar allows each temporal operator and any expression in more places than the language does. */
    private Stream<Proposal> keywords(Optional<EObject> node) {
        String section = SmvSyntax.PARSER.scan(scopes.text.file().text().substring(0, start)).stream()
                .map(Lexeme::kind)
                .filter(SmvScanner.SECTIONS::contains)
                .reduce("", (first, last) -> last);
        Set<String> allowed = section.equals("LTLSPEC") ? LTL : section.matches("(CTL)?SPEC") ? CTL : Set.of();
        boolean type = node.filter(Completion::isInType).isPresent();
        return expected.keywordProposals().stream()
                .filter(keyword -> !type || SmvScanner.TYPES.contains(keyword.text()))
                .filter(keyword -> allowed.contains(keyword.text())
                        || !CTL.contains(keyword.text()) && !LTL.contains(keyword.text()));
    }
}

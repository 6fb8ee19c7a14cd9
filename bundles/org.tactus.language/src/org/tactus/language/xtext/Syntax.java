package org.tactus.language.xtext;

import com.google.inject.Guice;
import com.google.inject.Injector;
import com.google.inject.Module;
import java.io.StringReader;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.antlr.runtime.ANTLRStringStream;
import org.antlr.runtime.Token;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.resource.Resource;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.xtext.Grammar;
import org.eclipse.xtext.IGrammarAccess;
import org.eclipse.xtext.parser.IParseResult;
import org.eclipse.xtext.parser.IParser;
import org.eclipse.xtext.parser.ParseException;
import org.eclipse.xtext.parser.antlr.AbstractAntlrParser;
import org.eclipse.xtext.parser.antlr.ITokenDefProvider;
import org.eclipse.xtext.parser.antlr.Lexer;
import org.eclipse.xtext.resource.impl.BinaryGrammarResourceFactoryImpl;
import org.eclipse.xtext.service.AbstractGenericModule;
import org.tactus.language.DeepStack;
import org.tactus.model.Diagnostic;
import org.tactus.model.SourceFile;

/**
 * The parser of one grammar. It is slow to create, and then any thread may call. The grammar's terminals must all be
 * strings, and it must have no cross-references: the language resolves names itself.
 */
public final class Syntax<T extends EObject> implements Scanner {
    /** Keeps the tree of one file well within a heap of 512 MB. */
    private static final int MOST_LEXEMES = 1_000_000;

    private final EClass root;
    private final Module module;
    private final Injector injector;
    private final Tokens tokens;
    private final SyntaxErrors errors;
    private final Scanner scanner;

    /**
     * Takes the generated runtime module, the class that the grammar's first rule returns, and the scanner that stands
     * in for the generated lexer.
     */
    public Syntax(AbstractGenericModule generated, EClass root, Vocabulary vocabulary, Scanner scanner) {
        synchronized (Resource.Factory.Registry.INSTANCE) {
            Resource.Factory.Registry.INSTANCE
                    .getExtensionToFactoryMap()
                    .putIfAbsent("xtextbin", new BinaryGrammarResourceFactoryImpl());
        }
        this.root = root;
        this.scanner = scanner;
        module = new ParserModule(generated);
        injector = Guice.createInjector(module);
        tokens = new Tokens(injector.getInstance(ITokenDefProvider.class).getTokenDefMap());
        Grammar grammar = injector.getInstance(IGrammarAccess.class).getGrammar();
        errors = new SyntaxErrors(grammar, vocabulary);
    }

    @Override
    public List<Lexeme> scan(String text) {
        return scanner.scan(text);
    }

    public Parsed<T> parse(SourceFile file) {
        return parse(file, scanner);
    }

    /** For a text whose words depend on more than itself. */
    public Parsed<T> parse(SourceFile file, Scanner words) {
        return DeepStack.call(() -> read(file, words.scan(file.text())));
    }

    /** Finds the first error in some of a file's lexemes, as if there were no others. It is for one thread, and builds no tree. */
    public Function<List<Lexeme>, Optional<Diagnostic>> judge(SourceFile file) {
        Recognizer recognizer = recognizer();
        Recognizer.Place start = recognizer.place();
        return lexemes -> {
            recognizer.returnTo(start);
            return errors.first(file, lexemes, recognizer);
        };
    }

    private Parsed<T> read(SourceFile file, List<Lexeme> lexemes) {
        if (lexemes.size() > MOST_LEXEMES) {
            String message = "the file has more than 1,000,000 words, signs and blanks; split it";
            return pastLimit(file, lexemes.get(MOST_LEXEMES).offset(), message);
        }
        AbstractAntlrParser parser = (AbstractAntlrParser) injector.getInstance(IParser.class);
        parser.setLexerProvider(() -> new Replay(tokens.tokens(lexemes, new ANTLRStringStream(file.text()))));
        try {
            IParseResult result = parser.parse(new StringReader(file.text()));
            return parsed(file, result.getRootASTElement(), errors.first(file, lexemes, result));
        } catch (ParseException failure) {
            for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
                if (cause instanceof NestingGuard.TooDeep tooDeep) {
                    return pastLimit(file, tooDeep.offset, "this is nested too deeply, or chains too many operators");
                }
            }
            throw failure;
        }
    }

    Module module() {
        return module;
    }

    Recognizer recognizer() {
        return errors.recognizer();
    }

    Tokens tokens() {
        return tokens;
    }

    private Parsed<T> pastLimit(SourceFile file, int offset, String message) {
        return parsed(file, null, Optional.of(Diagnostic.error(file.span(offset, 1), "limit", message)));
    }

    @SuppressWarnings("unchecked")
    private Parsed<T> parsed(SourceFile file, @Nullable EObject found, Optional<Diagnostic> error) {
        EObject tree = found == null ? EcoreUtil.create(root) : found;
        Spans.attach(tree, file);
        return new Parsed<>(file, (T) tree, error);
    }

    /** Hands the parser tokens that have been scanned already. */
    @NonNullByDefault({})
    private static final class Replay extends Lexer {
        private final Supplier<Token> tokens;

        Replay(Supplier<Token> tokens) {
            this.tokens = tokens;
        }

        @Override
        public Token nextToken() {
            return tokens.get();
        }

        @Override
        public void mTokens() {
            throw new UnsupportedOperationException("nextToken reads no characters");
        }
    }
}

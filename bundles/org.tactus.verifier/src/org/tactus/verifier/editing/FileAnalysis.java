package org.tactus.verifier.editing;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;
import org.tactus.model.Diagnostic;
import org.tactus.model.InputException;
import org.tactus.model.SourceFile;
import org.tactus.model.Span;
import org.tactus.verifier.Analyser;
import org.tactus.verifier.Analysis;
import org.tactus.verifier.Finding;
import org.tactus.verifier.Monitor;
import org.tactus.verifier.Options;
import org.tactus.verifier.Range;
import org.tactus.verifier.Verifier;
import org.tactus.verifier.loading.Languages;

/** What an editor shows of the analysis of one program file. */
public record FileAnalysis(SourceFile file, Analysis analysis) {
    private static final int MOST_LINES = 12;

    /** Empty for a requirement file, and while the sources have errors, which are marked elsewhere. */
    public static Optional<FileAnalysis> of(
            SourceFile file, List<SourceFile> neighbours, Options options, Monitor monitor) {
        if (Languages.isRequirements(file)) {
            return Optional.empty();
        }
        try {
            return Optional.of(
                    new FileAnalysis(file, Analyser.analyseAll(Verifier.filesFor(file, neighbours), options, monitor)));
        } catch (InputException e) {
            return Optional.empty();
        }
    }

    /** None beside a likely causality fault: whatever follows the cycle looks dead too, and only the cycle needs mending. */
    public List<Finding> findings() {
        if (caveats().stream().anyMatch(caveat -> caveat.code().equals("causality"))) {
            return List.of();
        }
        return analysis.findings().stream()
                .filter(finding -> isHere(finding.source()))
                .toList();
    }

    /** What the user must know to read the findings. */
    public List<Diagnostic> caveats() {
        return analysis.caveats().stream()
                .filter(caveat -> isHere(caveat.source()))
                .toList();
    }

    /** The text to grey out. It takes in the labels and keywords around dead code, on lines where nothing runs. */
    public List<Span> deadText() {
        return findings().stream()
                .filter(finding -> finding.kind() == Finding.Kind.DEAD_CODE)
                .map(Finding::source)
                .map(this::withRestOfLines)
                .toList();
    }

    private Span withRestOfLines(Span dead) {
        Span last = file.span(dead.end(), 0);
        int lineStart = dead.offset() - dead.column() + 1;
        int lineEnd = last.offset() - last.column() + 1 + file.line(last.line()).length();
        int start = mayRun(lineStart, dead.offset()) ? dead.offset() : lineStart;
        int end = mayRun(dead.end(), lineEnd) ? dead.end() : lineEnd;
        return file.span(start, end - start);
    }

    private boolean mayRun(int from, int to) {
        return statements().map(Analysis.Statement::source).anyMatch(span -> span.offset() < to && from < span.end());
    }

    /**
     * A few lines on the word at an offset. In a statement they give the ranges of the variables with that name or, if there is
     * none, of all that the statement uses. In a declaration they give the ranges at the end of a step, and in dead code they say
     * that it is dead.
     */
    public List<String> describe(int offset, String word) {
        Predicate<Range> named =
                range -> Arrays.stream(range.name().split("\\W+")).anyMatch(word::equalsIgnoreCase);
        List<String> lines = statements()
                .filter(statement -> contains(statement.source(), offset))
                .min(Comparator.comparingInt(statement -> statement.source().length()))
                .map(statement -> statement.describe(named).isEmpty()
                        ? statement.describe(range -> true)
                        : statement.describe(named))
                .orElseGet(() ->
                        Stream.concat(dead(offset), declared(offset).stream()).toList());
        return lines.size() <= MOST_LINES
                ? lines
                : Stream.concat(
                                lines.stream().limit(MOST_LINES),
                                Stream.of("and " + (lines.size() - MOST_LINES) + " more"))
                        .toList();
    }

    private Stream<String> dead(int offset) {
        return findings().stream()
                .filter(finding -> finding.kind() == Finding.Kind.DEAD_CODE && contains(finding.source(), offset))
                .map(Finding::message);
    }

    private List<String> declared(int offset) {
        return analysis.units().stream()
                .flatMap(unit -> unit.variables().stream()
                        .filter(range -> range.declaration()
                                .filter(span -> isHere(span) && contains(span, offset))
                                .isPresent())
                        .map(range -> range.name() + " is " + range.text() + " at the end of each " + unit.stepName()
                                + (analysis.units().size() > 1 ? " of " + unit.name() : "")))
                .toList();
    }

    private Stream<Analysis.Statement> statements() {
        return analysis.statements().stream().filter(statement -> isHere(statement.source()));
    }

    private boolean isHere(@Nullable Span span) {
        return span != null && span.file().equals(file.name());
    }

    private static boolean contains(Span span, int offset) {
        return span.offset() <= offset && offset < span.end();
    }
}

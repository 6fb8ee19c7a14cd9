package org.tactus.requirements;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tactus.language.xtext.Spans;
import org.tactus.model.Diagnostic;
import org.tactus.model.InputException;
import org.tactus.model.Span;
import org.tactus.model.program.Fault;
import org.tactus.model.program.Program;
import org.tactus.model.program.Variable;
import org.tactus.model.support.Faults;
import org.tactus.requirements.grammar.ast.Access;
import org.tactus.requirements.grammar.ast.AstPackage;
import org.tactus.requirements.grammar.ast.Claim;
import org.tactus.requirements.grammar.ast.Entry;
import org.tactus.requirements.grammar.ast.Waiving;

/** Reads the waivers of requirement files, and refuses what may not be waived. */
final class Waivers {
    static final List<String> CHECKS = Stream.concat(
                    Fault.VALUES.stream()
                            .filter(fault -> !Faults.FATAL.contains(fault) && fault != Fault.CASE)
                            .map(Fault::getLiteral),
                    Stream.of(Waiver.DEAD_CODE))
            .toList();

    private final List<Entry> entries;
    private final Program program;

    Waivers(List<RequirementFile> files, Program program) {
        entries =
                files.stream().flatMap(file -> file.tree.getEntries().stream()).toList();
        this.program = program;
    }

    /** One for each variable that an entry names. */
    List<Waiver> read(Consumer<Diagnostic> problems) {
        List<Waiver> waivers = new ArrayList<>();
        for (Entry entry : entries) {
            try {
                if (entry instanceof Waiving waiving) {
                    waivers.addAll(read(waiving));
                }
            } catch (InputException e) {
                e.diagnostics().forEach(problems);
            }
        }
        return waivers;
    }

    private List<Waiver> read(Waiving entry) {
        String check = entry.getCheck();
        Span source = Spans.of(entry, AstPackage.Literals.WAIVING__CHECK);
        requireWaivable(check, source);
        if (entry.getVariables().isEmpty()) {
            throw new InputException(
                    source, "waiver", "a waiver names a variable: write `waive " + check + " at NAME \"why\";`");
        }
        String reason = entry.getReason() == null ? "" : unquoted(entry.getReason());
        if (reason.isEmpty()) {
            throw new InputException(
                    entry.getReason() == null ? source : Spans.of(entry, AstPackage.Literals.WAIVING__REASON),
                    "waiver",
                    "a waiver needs a reason; say in quotes why this check may fail");
        }
        return entry.getVariables().stream()
                .map(access -> new Waiver(check, Spans.text(access), partsOf(access), reason, Spans.of(access)))
                .toList();
    }

    private void requireWaivable(String check, Span source) {
        if (Faults.fatalIn(program).stream().map(Fault::getLiteral).anyMatch(check::equals)) {
            throw new InputException(
                    source,
                    "waiver",
                    check
                            + " cannot be waived: a step with this fault has no result, so nothing can be proved past it");
        } else if (!CHECKS.contains(check)) {
            boolean claimed = entries.stream()
                    .anyMatch(entry ->
                            entry instanceof Claim claim && claim.getName().equals(check));
            throw new InputException(
                    source,
                    "waiver",
                    claimed
                            ? check + " cannot be waived, since it is no built-in check"
                            : "there is no check '" + check + "' to waive; choose from " + String.join(", ", CHECKS));
        }
    }

    /** A dollar takes the meaning from a quote or another dollar, as in any string. */
    private static String unquoted(String reason) {
        return reason.substring(1, reason.length() - 1)
                .replaceAll("\\$([$\"'])", "$1")
                .replaceAll("[\\s\\p{Z}]+", " ")
                .strip();
    }

    private Set<String> partsOf(Access access) {
        Names names = new Names(program);
        return new Roles(program, names, new TermLowering(program, names, Observers.none(program)))
                .within(access).stream().map(Variable::getName).collect(Collectors.toSet());
    }
}

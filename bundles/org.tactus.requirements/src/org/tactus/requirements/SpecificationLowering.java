package org.tactus.requirements;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.xtext.nodemodel.ILeafNode;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.tactus.language.Literals;
import org.tactus.language.lowering.Terms;
import org.tactus.language.xtext.Spans;
import org.tactus.model.Diagnostic;
import org.tactus.model.InputException;
import org.tactus.model.SourceFile;
import org.tactus.model.Span;
import org.tactus.model.program.Program;
import org.tactus.model.requirement.Assumption;
import org.tactus.model.requirement.Formula;
import org.tactus.model.requirement.Kind;
import org.tactus.model.requirement.Requirement;
import org.tactus.model.requirement.RequirementFactory;
import org.tactus.model.requirement.Specification;
import org.tactus.requirements.grammar.ast.AstPackage;
import org.tactus.requirements.grammar.ast.Claim;
import org.tactus.requirements.grammar.ast.Freeing;
import org.tactus.requirements.grammar.ast.Length;
import org.tactus.requirements.grammar.ast.Numeral;
import org.tactus.requirements.grammar.ast.Term;

/** Lowers a request entry by entry, so that an error in one does not hide those in the next. */
final class SpecificationLowering {
    private final Request request;
    private final Program program;
    private final Consumer<Diagnostic> problems;
    private final Roles roles;
    private final FormulaLowering formulas;
    private final Doubts doubts;
    private final Observers observers;
    private final SentenceLowering sentences;
    private final Specification specification = RequirementFactory.eINSTANCE.createSpecification();
    private final Set<String> takenNames = new HashSet<>();

    SpecificationLowering(Request request, Program program, Consumer<Diagnostic> problems) {
        this.request = request;
        this.program = program;
        this.problems = problems;
        Names names = new Names(program);
        observers = Observers.of(program);
        TermLowering terms = new TermLowering(program, names, observers);
        sentences = new SentenceLowering(terms, new Terms(program), observers);
        roles = new Roles(program, names, terms);
        formulas = new FormulaLowering(terms, program.isInitialIsStep());
        doubts = new Doubts(names, terms, program);
    }

    /** Roles come first, since they decide whether a name means an input as it was read. */
    Specification lower() {
        entries(Freeing.class).forEach(entry -> attempt(() -> roles.apply(entry)));
        for (String name : request.inputs()) {
            attempt(() -> RequirementSyntax.withFormula(new SourceFile("--input", name), program, term -> {
                roles.free(term);
                return List.of();
            }));
        }
        entries(Claim.class).forEach(claim -> attempt(() -> lower(claim)));
        for (int i = 0; i < request.specs().size(); i++) {
            String name = "spec" + (i + 1);
            SourceFile typed = new SourceFile(
                    request.specs().size() == 1 ? "--spec" : "--spec " + (i + 1),
                    request.specs().get(i));
            attempt(() -> RequirementSyntax.withFormula(
                            typed,
                            program,
                            term -> doubts.about(term, require(name, term).getFormula()))
                    .forEach(problems));
        }
        specification.getRestrictions().addAll(roles.restrictions());
        WrittenInputs written = new WrittenInputs(program);
        written.namedIn(specification, observers.code()).forEach(problems);
        written.overwrittenAmong(roles.freed()).forEach(problems);
        observers.install();
        return specification;
    }

    private <T> Stream<T> entries(Class<T> type) {
        return request.files().stream()
                .flatMap(file -> file.tree.getEntries().stream())
                .filter(type::isInstance)
                .map(type::cast);
    }

    private void attempt(Runnable work) {
        try {
            work.run();
        } catch (InputException e) {
            e.diagnostics().forEach(problems);
        }
    }

    private void lower(Claim claim) {
        Span source = Spans.of(claim, AstPackage.Literals.CLAIM__NAME);
        if (!takenNames.add(claim.getName())) {
            throw new InputException(source, "duplicate", "the name '" + claim.getName() + "' is taken already");
        }
        if (claim.getKeyword().equals("assume")) {
            Assumption assumption = RequirementFactory.eINSTANCE.createAssumption();
            assumption.setName(claim.getName());
            assumption.setText(textOf(claim.getFormula()));
            assumption.setSource(source);
            assumption.setFormula(formula(claim.getName(), claim.getFormula()));
            specification.getAssumptions().add(assumption);
            doubts.about(claim.getFormula(), assumption.getFormula()).forEach(problems);
        } else if (request.specs().isEmpty()) {
            Requirement requirement = require(claim.getName(), claim.getFormula());
            requirement.setSource(source);
            requirement.setDescription(documentation(claim));
            doubts.about(claim.getFormula(), requirement.getFormula()).forEach(problems);
        }
    }

    private Requirement require(String name, Term term) {
        Requirement requirement = RequirementFactory.eINSTANCE.createRequirement();
        requirement.setName(name);
        requirement.setText(textOf(term));
        requirement.setFormula(formula(name, term));
        requirement.setKind(FormulaLowering.kindOf(requirement.getFormula()));
        if (requirement.getKind() == Kind.CTL) {
            TransitionInputs.refuseIn(requirement.getFormula(), program, Spans.of(term));
        }
        Optional<EObject> duration = FormulaLowering.parts(term)
                .filter(part -> part instanceof Length length && !length.isCounted()
                        || part instanceof Numeral numeral
                                && Literals.duration(numeral.getText()).isPresent())
                .findFirst();
        if (duration.isPresent() && !request.cycleTimeBounded()) {
            throw new InputException(
                    Spans.of(duration.get()),
                    "cycle-time",
                    "a requirement with a duration needs a bounded cycle time; give --cycle-time 10ms, or start the requirement file with `verify "
                            + program.getName() + " cycle 10ms;`");
        }
        specification.getRequirements().add(requirement);
        return requirement;
    }

    private Formula formula(String name, Term term) {
        observers.serve(name);
        return SentenceLowering.isSentence(term) ? sentences.lower(term) : formulas.lower(term);
    }

    private static String textOf(Term term) {
        return NodeModelUtils.getTokenText(NodeModelUtils.getNode(term));
    }

    /** The documentation comment that stands last before the claim, as one line. */
    private static @Nullable String documentation(Claim claim) {
        INode node = NodeModelUtils.getNode(claim);
        String found = null;
        for (ILeafNode leaf : node.getLeafNodes()) {
            String text = leaf.getText();
            if (!leaf.isHidden()) {
                break;
            } else if (text.startsWith("/**") && !text.equals("/**/")) {
                found = text.substring(3, text.length() - 2)
                        .replaceAll("(?m)^\\s*\\*", "")
                        .replaceAll("\\s+", " ")
                        .strip();
            }
        }
        return found;
    }
}

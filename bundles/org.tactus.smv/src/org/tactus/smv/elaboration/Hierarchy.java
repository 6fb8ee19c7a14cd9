package org.tactus.smv.elaboration;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.tactus.language.xtext.Spans;
import org.tactus.model.InputException;
import org.tactus.model.Span;
import org.tactus.smv.grammar.ast.ArraySpec;
import org.tactus.smv.grammar.ast.AstPackage;
import org.tactus.smv.grammar.ast.Declaration;
import org.tactus.smv.grammar.ast.Define;
import org.tactus.smv.grammar.ast.Defines;
import org.tactus.smv.grammar.ast.Definition;
import org.tactus.smv.grammar.ast.Expr;
import org.tactus.smv.grammar.ast.Identifier;
import org.tactus.smv.grammar.ast.Inclusion;
import org.tactus.smv.grammar.ast.Name;
import org.tactus.smv.grammar.ast.Section;
import org.tactus.smv.grammar.ast.TypeSpec;
import org.tactus.smv.grammar.ast.ValueSpec;
import org.tactus.smv.grammar.ast.Variables;
import org.tactus.smv.kernel.Cell;
import org.tactus.smv.kernel.Instance;
import org.tactus.smv.kernel.Limits;
import org.tactus.smv.kernel.Site;

/** Writes out the instances of a model, and declares every name in them. */
final class Hierarchy {
    /** The name of the process at the top. */
    static final String MAIN = "main";

    /** A section of a module, or an entry in one, in one instance. */
    record Placed<T extends EObject>(T node, Instance instance) {
        Site site() {
            return new Site(Spans.of(node), instance);
        }
    }

    /** In the order of the text, with those of an instance where it is declared. */
    final List<Placed<Section>> sections = new ArrayList<>();

    final List<String> processes = new ArrayList<>(List.of(MAIN));

    private final Library library;
    private final Names names;
    private final Types types;
    private final Limits limits;
    private final Problems problems;
    private final Set<Definition> open = new HashSet<>();
    /** A DEFINE may give a name to another instance, which must be declared first. */
    private final List<Placed<Define>> foreign = new ArrayList<>();

    Hierarchy(Library library, Expressions expressions, Problems problems) {
        this.library = library;
        this.problems = problems;
        names = expressions.names;
        types = new Types(expressions);
        limits = expressions.algebra.limits();
    }

    void declare(Instance top) {
        instantiate(top);
        problems.stopIfAny();
        foreign.forEach(define -> problems.attempt(() -> define(define.node(), define.instance())));
        if (processes.size() > 1 && names.find("running").isEmpty()) {
            names.declare("running", new Entity.Running(MAIN), top.source());
        }
        problems.stopIfAny();
    }

    private void instantiate(Instance instance) {
        names.declare(instance.name(), new Entity.Part(instance), instance.source());
        enter(instance.module(), instance.source());
        try {
            List<Section> own = sectionsOf(instance.module()).toList();
            limits.spend(own.size());
            // A type may use a DEFINE that stands after it.
            own.stream()
                    .flatMap(section ->
                            section instanceof Defines defines ? defines.getDefines().stream() : Stream.empty())
                    .forEach(define -> problems.attempt(() -> defineEarly(define, instance)));
            for (Section section : own) {
                sections.add(new Placed<>(section, instance));
                if (section instanceof Variables variables) {
                    variables
                            .getDeclarations()
                            .forEach(each -> problems.attempt(() -> declare(each, variables, instance)));
                }
            }
        } finally {
            open.remove(instance.module());
        }
    }

    private void enter(Definition module, Span use) {
        if (!open.add(module)) {
            throw new InputException(use, "circular", "the module " + module.getName() + " contains itself");
        }
    }

    /** With those of each module that it includes by ISA. */
    private Stream<Section> sectionsOf(Definition module) {
        List<Section> all = new ArrayList<>();
        for (Section section : module.getSections()) {
            limits.spend(1);
            if (section instanceof Inclusion inclusion) {
                Span use = Spans.of(inclusion, AstPackage.Literals.INCLUSION__NAME);
                Definition included = library.require(inclusion.getName(), use);
                requireArguments(included, 0, use);
                enter(included, use);
                limits.at(() -> use, () -> sectionsOf(included)).forEach(all::add);
                open.remove(included);
            } else {
                all.add(section);
            }
        }
        return all.stream();
    }

    private void defineEarly(Define define, Instance instance) {
        if (define.getTarget() instanceof Name) {
            define(define, instance);
        } else {
            foreign.add(new Placed<>(define, instance));
        }
    }

    private void define(Define define, Instance instance) {
        names.declare(
                fullName(define.getTarget(), instance),
                new Entity.Macro(define.getValue(), instance, false),
                Spans.of(define.getTarget()));
    }

    private String fullName(Expr target, Instance instance) {
        return names.spell(target, instance).orElseThrow(() -> names.unknown(target, instance));
    }

    private void declare(Declaration declaration, Variables section, Instance instance) {
        Cell.Kind kind = switch (section.getKeyword()) {
            case "IVAR" -> Cell.Kind.INPUT;
            case "FROZENVAR" -> Cell.Kind.FROZEN;
            default -> Cell.Kind.STATE;
        };
        Site site = new Site(Spans.of(declaration.getTarget()), instance);
        limits.at(site::source, () -> {
            declare(fullName(declaration.getTarget(), instance), declaration.getType(), kind, site);
            return site;
        });
    }

    private void declare(String name, TypeSpec type, Cell.Kind kind, Site site) {
        if (type instanceof ArraySpec spec) {
            Entity.Array array = types.indices(spec, site.instance());
            names.declare(name, array, site.source());
            array.elements(name).forEach(element -> declare(element, spec.getElement(), kind, site));
        } else if (type instanceof ValueSpec spec && spec.getValues() instanceof Name use) {
            Definition module = library.require(use.getName(), Spans.of(use, AstPackage.Literals.NAME__NAME));
            if (kind != Cell.Kind.STATE) {
                throw Problems.error(use, "type", "an instance of a module must be declared under VAR");
            }
            String process = spec.isProcess() ? name : site.instance().process();
            call(
                    new Instance(name, module, Optional.of(site.instance()), site.source(), process),
                    use,
                    spec.isProcess());
        } else {
            Cell cell = new Cell(name, types.scalar(type, site.instance()), kind, site.source());
            names.declare(name, new Entity.Variable(cell, site.instance()), site.source());
        }
    }

    private void call(Instance instance, Name use, boolean process) {
        List<Identifier> parameters = instance.module().getParameters();
        requireArguments(instance.module(), use.getArguments().size(), Spans.of(use));
        if (names.find(instance.name()).isEmpty()) {
            for (int i = 0; i < parameters.size(); i++) {
                Entity argument = new Entity.Macro(
                        use.getArguments().get(i), instance.parent().orElseThrow(), true);
                names.declare(instance.qualify(parameters.get(i).getName()), argument, Spans.of(parameters.get(i)));
            }
        }
        if (process) {
            if (instance.name().equals(MAIN)) {
                throw new InputException(instance.source(), "duplicate", "main is the name of the process at the top");
            }
            processes.add(instance.name());
        }
        instantiate(instance);
        if (!instance.process().equals(MAIN)
                && (process || names.find(instance.qualify("running")).isEmpty())) {
            names.declare(instance.qualify("running"), new Entity.Running(instance.process()), instance.source());
        }
    }

    private static void requireArguments(Definition module, int given, Span use) {
        int wanted = module.getParameters().size();
        if (wanted != given) {
            throw new InputException(
                    use,
                    "arguments",
                    "%s takes %d %s, but is given %d"
                            .formatted(module.getName(), wanted, wanted == 1 ? "argument" : "arguments", given));
        }
    }
}

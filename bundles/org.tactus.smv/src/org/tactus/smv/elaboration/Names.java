package org.tactus.smv.elaboration;

import java.math.BigInteger;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.tactus.language.Suggestions;
import org.tactus.language.xtext.Spans;
import org.tactus.model.InputException;
import org.tactus.model.Span;
import org.tactus.smv.grammar.ast.AstPackage;
import org.tactus.smv.grammar.ast.Brackets;
import org.tactus.smv.grammar.ast.Expr;
import org.tactus.smv.grammar.ast.Index;
import org.tactus.smv.grammar.ast.Member;
import org.tactus.smv.grammar.ast.Name;
import org.tactus.smv.grammar.ast.Self;
import org.tactus.smv.kernel.Instance;
import org.tactus.smv.kernel.Limits;

/** The full names of a model, and how a path in one of its instances leads to one. */
final class Names {
    private record Entry(Entity entity, Span source) {}

    private final Map<String, Entry> table = new LinkedHashMap<>();
    private final Set<String> following = new HashSet<>();
    private final Suggestions suggestions = new Suggestions();
    private final Set<String> symbols;
    private final Limits limits;
    private final BiFunction<Expr, Instance, Optional<BigInteger>> indices;

    /** Takes a way to find the value of an index, if it is constant. */
    Names(Set<String> symbols, Limits limits, BiFunction<Expr, Instance, Optional<BigInteger>> indices) {
        this.symbols = symbols;
        this.limits = limits;
        this.indices = indices;
    }

    void declare(String name, Entity entity, Span source) {
        Entry first = table.putIfAbsent(name, new Entry(entity, source));
        if (first != null) {
            throw new InputException(
                    source,
                    "duplicate",
                    "'" + name + "' is declared already, in line "
                            + first.source().line());
        }
        limits.spend(name.length() / Byte.SIZE);
        limits.require(
                table.size() <= Limits.MOST_NAMES,
                "with its modules and arrays written out, this has more than 200,000 names");
    }

    Optional<Entity> find(String name) {
        return Optional.ofNullable(table.get(name)).map(Entry::entity);
    }

    <T extends Entity> Optional<T> find(String name, Class<T> kind) {
        return find(name).filter(kind::isInstance).map(kind::cast);
    }

    Span sourceOf(String name) {
        return Objects.requireNonNull(table.get(name)).source();
    }

    /** In the order of their declaration. */
    List<String> all() {
        return List.copyOf(table.keySet());
    }

    /** The symbol of an enumeration that a path spells. */
    Optional<String> symbol(Expr path) {
        return Library.symbolOf(path).filter(symbols::contains);
    }

    /** The full name that a path spells, declared or not. There is none if an index varies, or it is no path. */
    Optional<String> spell(Expr path, Instance scope) {
        if (path instanceof Name name && !name.isCalled()) {
            return Optional.of(scope.qualify(name.getName()));
        } else if (path instanceof Self) {
            return Optional.of(scope.name());
        } else if (path instanceof Member member) {
            return target(member.getOwner(), scope).map(owner -> Instance.join(owner, member.getName()));
        } else if (path instanceof Index index && index.getLow() == null) {
            return target(index.getOwner(), scope)
                    .flatMap(owner -> indices.apply(index.getIndex(), scope).map(number -> owner + "[" + number + "]"));
        }
        return path instanceof Brackets brackets ? spell(brackets.getInner(), scope) : Optional.empty();
    }

    /** The same, but a parameter or a DEFINE that only names something else gives way to that. */
    Optional<String> target(Expr path, Instance scope) {
        return limits.at(() -> Spans.of(path), () -> spell(path, scope).map(this::follow));
    }

    private String follow(String name) {
        Optional<Entity.Macro> macro = find(name, Entity.Macro.class);
        if (macro.isEmpty() || !following.add(name)) {
            return name;
        }
        try {
            return target(macro.get().body(), macro.get().scope()).orElse(name);
        } finally {
            following.remove(name);
        }
    }

    /** Whether it names an instance, or an array of them. */
    boolean isInstance(String name) {
        return find(name, Entity.Array.class)
                .map(array -> array.elements(name).limit(1).anyMatch(this::isInstance))
                .orElseGet(() -> find(name, Entity.Part.class).isPresent());
    }

    InputException unknown(Expr path, Instance scope) {
        if (path instanceof Member member) {
            Optional<String> owner = target(member.getOwner(), scope);
            if (owner.flatMap(this::find).isEmpty()) {
                return unknown(member.getOwner(), scope);
            }
            return new InputException(
                    Spans.of(member, AstPackage.Literals.MEMBER__NAME),
                    "unknown-name",
                    "'%s' has no part '%s'%s"
                            .formatted(
                                    Spans.text(member.getOwner()),
                                    member.getName(),
                                    suggestions.hint(member.getName(), () -> partsOf(owner.get()))));
        } else if (path instanceof Index index && spell(path, scope).isEmpty()) {
            return Problems.error(
                    index, "not-constant", "the index in '" + Spans.text(path) + "' must be a constant here");
        }
        String name = Spans.text(path);
        return Problems.error(path, "unknown-name", "'" + name + "' is not declared" + hint(name, scope));
    }

    private String hint(String name, Instance scope) {
        int minus = name.indexOf('-');
        if (minus > 0 && table.containsKey(scope.qualify(name.substring(0, minus)))) {
            return "; a minus between letters or digits is part of the name, so put blanks around it to subtract";
        }
        return suggestions.hint(
                name,
                () -> Stream.of(partsOf(scope.name()), symbols.stream(), Stream.of("TRUE", "FALSE"))
                        .flatMap(names -> names));
    }

    private Stream<String> partsOf(String owner) {
        String prefix = Instance.join(owner, "");
        return table.keySet().stream()
                .filter(name -> name.startsWith(prefix))
                .map(name -> name.substring(prefix.length()))
                .filter(part -> !part.contains(".") && !part.contains("["));
    }
}

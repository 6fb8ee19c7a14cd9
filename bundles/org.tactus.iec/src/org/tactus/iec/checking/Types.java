package org.tactus.iec.checking;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;
import org.tactus.iec.grammar.ast.ArraySpec;
import org.tactus.iec.grammar.ast.Bounds;
import org.tactus.iec.grammar.ast.Declaration;
import org.tactus.iec.grammar.ast.EnumSpec;
import org.tactus.iec.grammar.ast.EnumValue;
import org.tactus.iec.grammar.ast.Expression;
import org.tactus.iec.grammar.ast.Initializer;
import org.tactus.iec.grammar.ast.Name;
import org.tactus.iec.grammar.ast.NamedSpec;
import org.tactus.iec.grammar.ast.StructSpec;
import org.tactus.iec.grammar.ast.TypeSpec;
import org.tactus.iec.library.StandardBlocks;
import org.tactus.iec.tree.Code;
import org.tactus.iec.tree.DataType;
import org.tactus.iec.tree.Elementary;
import org.tactus.iec.tree.Enumeration;
import org.tactus.iec.tree.Field;
import org.tactus.iec.tree.Initial;
import org.tactus.iec.tree.Limits;
import org.tactus.iec.tree.Members;
import org.tactus.iec.tree.Origin;
import org.tactus.iec.tree.Routine;
import org.tactus.language.xtext.Spans;
import org.tactus.model.InputException;
import org.tactus.model.support.Interval;

/** Resolves the types that declarations spell out or name. */
record Types(Scope scope) {
    static DataType modelled(DataType type) {
        if (type instanceof DataType.Unmodelled unmodelled) {
            throw unmodelled.failure();
        }
        return type;
    }

    /** The type of the standard that has this name. */
    static Optional<DataType> standard(String key) {
        return Elementary.named(key).map(DataType.class::cast).or(() -> DataType.Text.named(key));
    }

    /** The name is that of the type declaration, and empty for a variable's. */
    Project.Declared declared(TypeSpec spec, @Nullable Initializer initializer, String name) {
        Project.Declared declared = resolve(spec, name);
        DataType type = modelled(declared.type());
        if (type.depth() > Limits.NESTING) {
            throw Code.LIMIT.at(spec, "arrays, structures and blocks are nested more than %d deep", Limits.NESTING);
        } else if (type.size() > Limits.VALUES_IN_A_VARIABLE) {
            throw tooLarge(spec);
        } else if (initializer == null) {
            if (spec instanceof EnumSpec && type instanceof Enumeration enumeration) {
                warnOfUnsureStart(enumeration, spec);
            }
            return declared;
        }
        List<Initial> layers = new ArrayList<>(type.isScalar() ? List.of() : declared.initial());
        layers.add(new Initializers(scope).of(initializer, type));
        return new Project.Declared(type, layers);
    }

    private void warnOfUnsureStart(Enumeration type, TypeSpec spec) {
        Enumeration.Named first = type.values().get(0);
        type.values().stream()
                .filter(value -> value.number().signum() == 0 && first.number().signum() != 0)
                .findFirst()
                .ifPresent(zero -> scope.project()
                        .problems
                        .add(Code.INITIAL_VALUE.warning(
                                Spans.of(spec),
                                "this starts as %s by the standard, and so here, but as %s in CODESYS and TwinCAT; give it an initial value",
                                first.name(),
                                zero.name())));
    }

    private static InputException tooLarge(TypeSpec spec) {
        return Code.LIMIT.at(
                spec, "this holds more than %,d values, the most for one variable", Limits.VALUES_IN_A_VARIABLE);
    }

    private Project.Declared resolve(TypeSpec spec, String name) {
        if (spec instanceof NamedSpec named) {
            Project.Declared declared = named(named.getName());
            return named.getBounds() == null ? declared : plain(subrange(named, modelled(declared.type())));
        } else if (spec instanceof ArraySpec array) {
            return plain(array(array));
        } else if (spec instanceof EnumSpec enumeration) {
            return plain(enumeration(enumeration, name));
        }
        return plain(structure((StructSpec) spec, name));
    }

    private Project.Declared named(Name name) {
        Project project = scope.project();
        String key = Project.key(name);
        Deferred<Project.Declared> declared = project.types.get(key);
        if (scope.standard() && key.equals(StandardBlocks.STOPWATCH.name())) {
            return plain(StandardBlocks.STOPWATCH);
        } else if (declared != null) {
            project.links.put(name, Spans.of(declared.name()));
            return declared.get(name);
        }
        // A faulty declaration of a standard type's name fails as a block would.
        boolean faulty = !scope.standard() && project.damage.toDeclaration(key).isPresent();
        return plain(standard(key).filter(type -> !faulty).orElseGet(() -> block(name)));
    }

    private Routine block(Name name) {
        Project project = scope.project();
        Definition unit = project.unit(name.getText())
                .orElseThrow(() -> project.absent(
                        Code.UNKNOWN_TYPE, name, "there is no type or function block named %s", () -> names(project)));
        if (unit.kind() != Routine.Kind.FUNCTION_BLOCK) {
            throw Code.UNKNOWN_TYPE.at(name, "%s is a %s, so it is not a type", name.getText(), unit.kind());
        }
        return unit.use(name);
    }

    static Stream<String> names(Project project) {
        return Stream.of(
                        project.types.values().stream().map(type -> type.name().getText()),
                        project.unitNames(Routine.Kind.FUNCTION_BLOCK),
                        Stream.of(Elementary.values()).map(Elementary::name),
                        Stream.of("STRING", "WSTRING"),
                        StandardBlocks.NAMES.stream())
                .flatMap(names -> names)
                .distinct();
    }

    private DataType string(DataType.Text base, Bounds bounds) {
        BigInteger length = number(bounds.getLower());
        if (bounds.getUpper() != null || length.signum() <= 0) {
            throw Code.DECLARATION.at(bounds, "a string has a length of 1 or more, as in STRING(20)");
        } else if (length.compareTo(BigInteger.valueOf(Limits.CHARACTERS)) > 0) {
            throw Code.LIMIT.at(bounds, "a string can have at most %,d characters", Limits.CHARACTERS);
        }
        return new DataType.Text(base.kind(), length.intValue());
    }

    private DataType subrange(NamedSpec spec, DataType base) {
        if (base instanceof DataType.Text text && !text.character()) {
            return string(text, spec.getBounds());
        }
        if (!(base instanceof Elementary elementary) || !elementary.isNumber()) {
            throw Code.DECLARATION.at(spec, "only an integer type can have a range, and %s is none", base.name());
        }
        Interval range = range(spec.getBounds());
        if (!elementary.range().contains(range)) {
            throw Code.OUT_OF_RANGE.at(
                    spec.getBounds(), "%s does not fit %s (%s)", range, base.name(), elementary.range());
        }
        return new DataType.Subrange(elementary, range);
    }

    private Interval range(Bounds bounds) {
        if (bounds.getUpper() == null) {
            throw Code.DECLARATION.at(bounds, "a range has two ends, as in 0..9");
        }
        Interval range = new Interval(number(bounds.getLower()), number(bounds.getUpper()));
        if (range.size().signum() <= 0) {
            throw Code.DECLARATION.at(bounds, "the range %s is empty", range);
        }
        return range;
    }

    private BigInteger number(Expression expression) {
        return Initializers.constant(new Expressions(scope).operand(expression).number());
    }

    private DataType array(ArraySpec spec) {
        List<Interval> dimensions = new ArrayList<>();
        BigInteger length = BigInteger.ONE;
        if (spec.getDimensions().size() > Limits.NESTING) {
            throw Code.LIMIT.at(spec, "an array can have at most %d dimensions", Limits.NESTING);
        }
        for (Bounds bounds : spec.getDimensions()) {
            Interval dimension = range(bounds);
            dimensions.add(dimension);
            length = length.multiply(dimension.size());
        }
        if (length.compareTo(BigInteger.valueOf(Limits.VALUES_IN_A_VARIABLE)) > 0) {
            throw tooLarge(spec);
        }
        Project.Declared element = declared(spec.getElement(), null, "");
        return new DataType.ArrayOf(dimensions, element.type(), element.initial());
    }

    private DataType enumeration(EnumSpec spec, String name) {
        DataType base =
                spec.getBase() == null ? Elementary.DINT : named(spec.getBase()).type();
        if (!(base instanceof Elementary elementary) || !elementary.isNumber()) {
            throw Code.DECLARATION.at(spec.getBase(), "the base of an enumeration must be an integer type");
        }
        requireDistinct(spec.getValues().stream().map(EnumValue::getName));
        List<Enumeration.Named> values = new ArrayList<>();
        BigInteger next = BigInteger.ZERO;
        for (EnumValue value : spec.getValues()) {
            BigInteger number = value.getValue() == null ? next : number(value.getValue());
            if (!elementary.range().contains(number)) {
                throw Code.OUT_OF_RANGE.at(value, "%s does not fit %s (%s)", number, base.name(), elementary.range());
            }
            values.add(new Enumeration.Named(value.getName().getText(), number));
            next = number.add(BigInteger.ONE);
        }
        Enumeration type = new Enumeration(name.isEmpty() ? Origin.of(spec).text() : name, values);
        for (EnumValue value : spec.getValues()) {
            scope.project()
                    .enumerators
                    .computeIfAbsent(Project.key(value.getName()), key -> new LinkedHashMap<>())
                    .putIfAbsent(type, value.getName());
        }
        return type;
    }

    private DataType structure(StructSpec spec, String name) {
        requireDistinct(spec.getFields().stream().flatMap(declaration -> declaration.getNames().stream()));
        List<Field> fields = new ArrayList<>();
        for (Declaration declaration : spec.getFields()) {
            if (declaration.getAddress() != null) {
                throw Code.UNSUPPORTED.at(declaration.getAddress(), "addresses in a structure are not supported");
            }
            for (Name member : declaration.getNames()) {
                fields.add(new Fields(scope).member(member, declaration));
            }
        }
        return new DataType.Structure(name.isEmpty() ? "STRUCT" : name, new Members(fields));
    }

    private void requireDistinct(Stream<Name> names) {
        Map<String, Name> seen = new HashMap<>();
        names.forEach(name -> {
            Name earlier = seen.putIfAbsent(Project.key(name), name);
            if (earlier != null) {
                scope.project().duplicate(name, earlier);
            }
        });
    }

    private static Project.Declared plain(DataType type) {
        return new Project.Declared(type, List.of());
    }
}

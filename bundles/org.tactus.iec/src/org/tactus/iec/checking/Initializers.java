package org.tactus.iec.checking;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.tactus.iec.grammar.ast.ArrayInitializer;
import org.tactus.iec.grammar.ast.BareElements;
import org.tactus.iec.grammar.ast.Expression;
import org.tactus.iec.grammar.ast.FieldInitializer;
import org.tactus.iec.grammar.ast.Initializer;
import org.tactus.iec.grammar.ast.NameUse;
import org.tactus.iec.grammar.ast.Repetition;
import org.tactus.iec.grammar.ast.StructInitializer;
import org.tactus.iec.grammar.ast.ValueInitializer;
import org.tactus.iec.tree.Code;
import org.tactus.iec.tree.Constants;
import org.tactus.iec.tree.DataType;
import org.tactus.iec.tree.Enumeration;
import org.tactus.iec.tree.Field;
import org.tactus.iec.tree.Initial;

/** Checks initial values against their types. */
record Initializers(Scope scope) {
    static BigInteger constant(Operand operand) {
        return Constants.of(operand.value())
                .orElseThrow(() -> Code.NOT_CONSTANT.at(
                        operand.node(),
                        "a constant is needed here, and %s is not known before the program runs",
                        operand));
    }

    Initial of(Initializer initializer, DataType type) {
        Types.modelled(type);
        if (initializer instanceof ArrayInitializer elements && type instanceof DataType.ArrayOf array) {
            return elements(List.of(), elements.getElements(), array);
        } else if (initializer instanceof BareElements elements && type instanceof DataType.ArrayOf array) {
            Initial.Run first = new Initial.Run(1, Optional.of(of(elements.getFirst(), array.element())));
            return elements(List.of(first), elements.getElements(), array);
        } else if (initializer instanceof StructInitializer parts && type instanceof DataType.Composite composite) {
            return parts(parts, composite);
        } else if (initializer instanceof ValueInitializer value && type.isScalar()) {
            return new Initial.Scalar(scalar(value.getValue(), type));
        }
        String form = type instanceof DataType.ArrayOf ? "a list such as [1, 2, 3(0)]" : "a list such as (name := 1)";
        throw Code.INITIAL_VALUE.at(
                initializer, "the initial value of %s is %s", type.name(), type.isScalar() ? "a single value" : form);
    }

    private BigInteger scalar(Expression expression, DataType type) {
        if (type instanceof Enumeration enumeration && expression instanceof NameUse use) {
            // The variable being declared may have the name of its own initial value.
            Optional<BigInteger> named = enumeration.number(use.getName().getText());
            if (named.isPresent()) {
                return named.get();
            }
        }
        Operand operand = new Expressions(scope).operand(expression);
        BigInteger number = constant(operand.with(operand.as(type)));
        if (type instanceof DataType.Subrange subrange && !subrange.range().contains(number)) {
            throw Code.OUT_OF_RANGE.at(expression, "%s does not fit %s", number, type.name());
        }
        return number;
    }

    private Initial elements(List<Initial.Run> singles, List<Repetition> rest, DataType.ArrayOf array) {
        List<Initial.Run> runs = new ArrayList<>(singles);
        int left = array.length() - singles.size();
        for (Repetition repetition : rest) {
            BigInteger count = repetition.getCount() == null
                    ? BigInteger.ONE
                    : constant(new Expressions(scope).operand(repetition.getCount()));
            if (count.compareTo(BigInteger.valueOf(left)) > 0) {
                throw Code.INITIAL_VALUE.at(repetition, "the array has room for only %d values", array.length());
            }
            left -= count.intValue();
            Initializer value = repetition.getValue();
            runs.add(new Initial.Run(
                    count.intValue(), value == null ? Optional.empty() : Optional.of(of(value, array.element()))));
        }
        return new Initial.Elements(runs);
    }

    private Initial parts(StructInitializer initializer, DataType.Composite type) {
        Map<String, Initial> values = new HashMap<>();
        for (FieldInitializer part : initializer.getFields()) {
            Field field = new Paths(scope).member(type, part.getName());
            if (!field.isStored() || field.access() == Field.Access.CONSTANT) {
                throw Code.INITIAL_VALUE.at(part.getName(), "%s cannot be given an initial value here", field.name());
            } else if (values.put(field.name(), of(part.getValue(), field.type())) != null) {
                throw Code.INITIAL_VALUE.at(part.getName(), "%s is given twice", field.name());
            }
        }
        return new Initial.Parts(values);
    }
}

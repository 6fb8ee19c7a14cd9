package org.tactus.language.lowering;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.tactus.model.program.Apply;
import org.tactus.model.program.Array;
import org.tactus.model.program.Binary;
import org.tactus.model.program.BitVectorType;
import org.tactus.model.program.Conditional;
import org.tactus.model.program.Constant;
import org.tactus.model.program.Convert;
import org.tactus.model.program.Element;
import org.tactus.model.program.Expression;
import org.tactus.model.program.Not;
import org.tactus.model.program.Notation;
import org.tactus.model.program.Operator;
import org.tactus.model.program.Primitive;
import org.tactus.model.program.Program;
import org.tactus.model.program.ProgramFactory;
import org.tactus.model.program.Reference;
import org.tactus.model.program.Role;
import org.tactus.model.program.Sample;
import org.tactus.model.program.Type;
import org.tactus.model.program.Variable;
import org.tactus.model.support.Computation;
import org.tactus.model.support.Format;
import org.tactus.model.support.Ranges;
import org.tactus.model.support.Strings;

/** Builds the expressions of one program. An operand that is already part of another expression is copied. */
public final class Terms {
    private static final ProgramFactory FACTORY = ProgramFactory.eINSTANCE;

    private final Program program;
    private final Map<String, BitVectorType> plainTypes = new HashMap<>();

    public Terms(Program program) {
        this.program = program;
    }

    /** A type of the program with no range and no enumerators yet. */
    public BitVectorType newType(String name, int width, boolean signed, Notation notation) {
        BitVectorType type = FACTORY.createBitVectorType();
        type.setName(name);
        type.setWidth(width);
        type.setSigned(signed);
        type.setNotation(notation);
        program.getTypes().add(type);
        return type;
    }

    public Variable newVariable(String name, BitVectorType type, Role role) {
        Variable variable = FACTORY.createVariable();
        variable.setName(name);
        variable.setType(type);
        variable.setRole(role);
        program.getVariables().add(variable);
        return variable;
    }

    /** The type of intermediate results of this width and sign. */
    public BitVectorType integer(int width, boolean signed) {
        return plainTypes.computeIfAbsent(
                (signed ? "int" : "nat") + width, name -> newType(name, width, signed, Notation.INTEGER));
    }

    /** The type of intermediate results that has this name, made at its first use. */
    public BitVectorType named(String name, Format format) {
        return plainTypes.computeIfAbsent(
                name, key -> newType(name, format.width(), format.signed(), format.notation()));
    }

    /** A type that has room for so many characters. */
    public BitVectorType string(Strings kind, int length) {
        return named(kind + "(" + length + ")", new Format(kind.notation(), length * kind.width(), false));
    }

    /** The program's first Boolean type, so a language that has its own spelling declares it before it asks. */
    public BitVectorType bool() {
        return plainTypes.computeIfAbsent(
                "bool",
                name -> program.getTypes().stream()
                        .filter(BitVectorType.class::isInstance)
                        .map(BitVectorType.class::cast)
                        .filter(type -> type.getNotation() == Notation.BOOLEAN)
                        .findFirst()
                        .orElseGet(() -> newType(name, 1, false, Notation.BOOLEAN)));
    }

    public static BitVectorType typeOf(Expression expression) {
        return (BitVectorType) expression.getType();
    }

    /** The value, wrapped to the type. */
    public Constant constant(BitVectorType type, BigInteger value) {
        Constant constant = typed(FACTORY.createConstant(), type);
        constant.setValue(Ranges.wrap(type, value));
        return constant;
    }

    public Constant constant(BitVectorType type, long value) {
        return constant(type, BigInteger.valueOf(value));
    }

    public Constant truth(boolean value) {
        return constant(bool(), value ? 1 : 0);
    }

    public Reference reference(Variable variable) {
        Reference reference = typed(FACTORY.createReference(), variable.getType());
        reference.setVariable(variable);
        return reference;
    }

    public Sample sample(Variable input) {
        Sample sample = typed(FACTORY.createSample(), input.getType());
        sample.setVariable(input);
        return sample;
    }

    public Element element(Array array, Expression index) {
        Element element =
                typed(FACTORY.createElement(), array.getElements().get(0).getType());
        element.setArray(array);
        element.setIndex(owned(index));
        return element;
    }

    public Expression convert(BitVectorType type, Expression operand) {
        if (operand.getType() == type) {
            return operand;
        }
        if (operand instanceof Constant constant) {
            return constant(type, constant.getValue());
        }
        Convert convert = typed(FACTORY.createConvert(), type);
        convert.setOperand(owned(operand));
        return convert;
    }

    public Expression not(Expression operand) {
        Not not = typed(FACTORY.createNot(), operand.getType());
        not.setOperand(owned(operand));
        return not;
    }

    public Expression binary(Operator operator, Expression left, Expression right) {
        boolean compares =
                operator == Operator.EQUAL || operator == Operator.LESS || operator == Operator.LESS_OR_EQUAL;
        Binary binary = typed(FACTORY.createBinary(), compares ? bool() : left.getType());
        binary.setOperator(operator);
        binary.setLeft(owned(left));
        binary.setRight(owned(right));
        return binary;
    }

    /** As {@link #binary}, but it orders strings by their characters. Reals have {@link RealTerms}. */
    public Expression compare(Operator relation, Expression left, Expression right) {
        if (relation == Operator.EQUAL || !Strings.include(typeOf(left).getNotation())) {
            return binary(relation, left, right);
        }
        return relation == Operator.LESS
                ? apply(Primitive.PRECEDES, bool(), left, right)
                : not(apply(Primitive.PRECEDES, bool(), right, left));
    }

    /** On constants, it is worked out at once. */
    public Expression apply(Primitive primitive, BitVectorType type, Expression... operands) {
        Apply apply = typed(FACTORY.createApply(), type);
        apply.setPrimitive(primitive);
        for (Expression operand : operands) {
            apply.getOperands().add(owned(operand));
        }
        return operands[0] instanceof Constant first && operands[operands.length - 1] instanceof Constant second
                ? constant(type, Computation.of(apply).apply(first.getValue(), second.getValue()))
                : apply;
    }

    public Expression conditional(Expression condition, Expression whenTrue, Expression whenFalse) {
        Conditional conditional = typed(FACTORY.createConditional(), whenTrue.getType());
        conditional.setCondition(owned(condition));
        conditional.setWhenTrue(owned(whenTrue));
        conditional.setWhenFalse(owned(whenFalse));
        return conditional;
    }

    /** The expression, or a copy if it has a container already: EMF would take it from there. */
    public static <T extends Expression> T owned(T expression) {
        return expression.eContainer() == null ? expression : EcoreUtil.copy(expression);
    }

    private static <T extends Expression> T typed(T expression, Type type) {
        expression.setType(type);
        return expression;
    }
}

package org.tactus.smv.elaboration;

import java.math.BigInteger;
import org.tactus.model.InputException;
import org.tactus.smv.kernel.Limits;
import org.tactus.smv.kernel.Term;
import org.tactus.smv.kernel.Type;
import org.tactus.smv.syntax.Tree;

/** A term with the text that it came from, so that it can say what is wrong with it. */
record Operand(Term term, Tree tree) {
    Type type() {
        return term.type();
    }

    Term single() {
        if (term.has(Term.Trait.SET)) {
            throw error("type", "is a set, but one value is needed here; a set can be assigned, or follow 'in'");
        }
        return term;
    }

    Term truth() {
        return require(type() instanceof Type.Truth, "a truth value");
    }

    Term number() {
        return require(type() instanceof Type.Range, "a whole number");
    }

    Term word() {
        return require(type() instanceof Type.Word, "a word");
    }

    Term numberOrWord() {
        return require(type() instanceof Type.Range || type() instanceof Type.Word, "a whole number or a word");
    }

    Term truthOrWord() {
        return require(type() instanceof Type.Truth || type() instanceof Type.Word, "a truth value or a word");
    }

    BigInteger constant() {
        return numberOrWord().constant().orElseThrow(() -> error("not-constant", "must be a constant here"));
    }

    int constant(int least, int greatest) {
        BigInteger value = constant();
        if (value.compareTo(BigInteger.valueOf(least)) < 0 || value.compareTo(BigInteger.valueOf(greatest)) > 0) {
            throw error("range", "must be in " + least + ".." + greatest + " here");
        }
        return value.intValue();
    }

    int width() {
        return constant(1, Limits.MOST_BITS);
    }

    /** Requires that it can be compared with, or assigned to, a value of the type. */
    void requireLike(Type other) {
        if (!(isEnumerable(other) ? isEnumerable(type()) : other.equals(type()))) {
            throw mismatch(describe(other));
        }
    }

    static boolean isEnumerable(Type type) {
        return type instanceof Type.Range || type instanceof Type.Symbols;
    }

    private Term require(boolean fits, String needed) {
        if (!fits) {
            throw mismatch(needed);
        }
        return single();
    }

    private InputException mismatch(String needed) {
        String text = tree.text();
        boolean oldStyle = needed.startsWith("a truth value") && text.matches("[01]");
        String hint = oldStyle ? "; did you mean " + (text.equals("0") ? "FALSE?" : "TRUE?") : "";
        return error("type", "is " + describe(type()) + ", but " + needed + " is needed here" + hint);
    }

    private static String describe(Type type) {
        if (type instanceof Type.Word) {
            return (type.signed() ? "a " : "an ") + type;
        } else if (type instanceof Type.Symbols) {
            return "a symbol";
        }
        return type instanceof Type.Truth ? "a truth value" : "a whole number";
    }

    InputException error(String code, String predicate) {
        return new InputException(tree.span(), code, quote(tree) + " " + predicate);
    }

    static String quote(Tree tree) {
        return "'" + brief(tree) + "'";
    }

    static String brief(Tree tree) {
        String text = tree.text();
        return text.length() > 50 ? text.substring(0, 47) + "..." : text;
    }
}

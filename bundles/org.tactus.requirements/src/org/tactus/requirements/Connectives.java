package org.tactus.requirements;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.jdt.annotation.Nullable;
import org.tactus.model.requirement.Connective;
import org.tactus.requirements.grammar.ast.Bracketed;
import org.tactus.requirements.grammar.ast.Call;
import org.tactus.requirements.grammar.ast.Infix;
import org.tactus.requirements.grammar.ast.Prefix;
import org.tactus.requirements.grammar.ast.Quantified;

/** What the operators of a formula are called in the model. */
final class Connectives {
    static final Set<Connective> BRANCHING = EnumSet.range(Connective.ALL_GLOBALLY, Connective.REACHABLE);
    static final Set<Connective> LINEAR = EnumSet.range(Connective.GLOBALLY, Connective.TRIGGERED);

    private static final Set<Connective> PROPOSITIONAL = EnumSet.range(Connective.NOT, Connective.IFF);
    private static final Map<String, Connective> SPELLINGS = new HashMap<>();

    static {
        spell(Connective.NOT, "!", "NOT", "not");
        spell(Connective.AND, "&", "AND", "and");
        spell(Connective.OR, "|", "OR", "or");
        spell(Connective.XOR, "XOR", "xor", "^");
        spell(Connective.IMPLIES, "->", "imp");
        spell(Connective.IFF, "<->", "eqv");
        spell(Connective.INITIALLY, "initially");
        spell(Connective.GLOBALLY, "G");
        spell(Connective.FINALLY, "F");
        spell(Connective.NEXT, "X");
        spell(Connective.UNTIL, "U");
        spell(Connective.RELEASES, "V");
        spell(Connective.YESTERDAY, "Y", "PSX");
        spell(Connective.WEAK_YESTERDAY, "Z", "PWX");
        spell(Connective.HISTORICALLY, "H", "PG");
        spell(Connective.ONCE, "O", "PF");
        spell(Connective.SINCE, "S");
        spell(Connective.TRIGGERED, "T");
        spell(Connective.ALL_GLOBALLY, "AG");
        spell(Connective.ALL_FINALLY, "AF");
        spell(Connective.ALL_NEXT, "AX");
        spell(Connective.EXISTS_GLOBALLY, "EG");
        spell(Connective.EXISTS_FINALLY, "EF");
        spell(Connective.EXISTS_NEXT, "EX");
    }

    private Connectives() {}

    private static void spell(Connective connective, String... spellings) {
        Arrays.stream(spellings).forEach(spelling -> SPELLINGS.put(spelling, connective));
    }

    static Optional<Connective> spelled(@Nullable String spelling) {
        return Optional.ofNullable(SPELLINGS.get(spelling));
    }

    /** The connective at the top of a term, if one word or sign stands for it. */
    static Optional<Connective> of(EObject term) {
        if (term instanceof Infix infix) {
            return spelled(infix.getOperator());
        } else if (term instanceof Prefix prefix) {
            return spelled(prefix.getOperator());
        }
        return Optional.of(Connective.NEXT).filter(next -> term instanceof Call call && "next".equals(call.getName()));
    }

    /** The connective of CTL that A or E makes of one of LTL. */
    static Optional<Connective> quantified(boolean all, Connective path) {
        return switch (path) {
            case GLOBALLY -> Optional.of(all ? Connective.ALL_GLOBALLY : Connective.EXISTS_GLOBALLY);
            case FINALLY -> Optional.of(all ? Connective.ALL_FINALLY : Connective.EXISTS_FINALLY);
            case NEXT -> Optional.of(all ? Connective.ALL_NEXT : Connective.EXISTS_NEXT);
            case UNTIL -> Optional.of(all ? Connective.ALL_UNTIL : Connective.EXISTS_UNTIL);
            default -> Optional.empty();
        };
    }

    static boolean isTemporal(EObject term) {
        return term instanceof Quantified
                || term instanceof Bracketed
                || of(term).filter(connective -> !isPropositional(connective)).isPresent();
    }

    static boolean isPropositional(Connective connective) {
        return PROPOSITIONAL.contains(connective);
    }
}

package org.tactus.verifier.evidence;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tactus.model.requirement.Atom;
import org.tactus.model.requirement.Compound;
import org.tactus.model.requirement.Connective;
import org.tactus.model.requirement.Formula;
import org.tactus.model.requirement.Kind;
import org.tactus.model.requirement.Requirement;

/** A formula in English, for a reader who knows no temporal logic. Brackets stay wherever the words could be misread. */
public final class English {
    private static final int MOST_PARTS = 40;
    private static final Pattern SENTENCE = Pattern.compile(
            "(?i)^(always|never|whenever|at most one of)\\b|\\b(only (with or )?after|can (always )?be reached)\\b");
    private static final Pattern IMPLICATION = Pattern.compile("([^?]+?) ?-> ?([^?]+)");

    private final String step;
    private int parts;

    private English(String step) {
        this.step = step;
    }

    /** There is none for what is a sentence already, or too long to read. */
    public static Optional<String> of(Requirement requirement, String stepName) {
        if (requirement.getFormula() == null
                || SENTENCE.matcher(requirement.getText()).find()) {
            return Optional.empty();
        }
        English english = new English(stepName);
        String words = english.words(requirement.getFormula(), true);
        if (english.parts > MOST_PARTS) {
            return Optional.empty();
        }
        boolean endless = requirement.getFormula() instanceof Compound || requirement.getKind() == Kind.INVARIANT;
        String whole = endless ? words : "in the first " + stepName + ", " + words;
        return Optional.of(
                requirement.getFormula() instanceof Compound top
                                && top.getOperands().size() > 1
                                && !whole.startsWith("if ")
                        ? "It holds that " + whole + "."
                        : Character.toUpperCase(whole.charAt(0)) + whole.substring(1) + ".");
    }

    /** @param top whether now is the first step */
    private String words(Formula formula, boolean top) {
        if (++parts > MOST_PARTS || formula instanceof Atom atom && atom.getText() == null) {
            parts += MOST_PARTS;
            return "";
        } else if (formula instanceof Atom atom) {
            return condition(withArrow(atom));
        }
        Compound compound = (Compound) formula;
        Connective connective = compound.getConnective();
        Optional<String> idiom = idiom(compound);
        if (idiom.isPresent()) {
            return idiom.get() + " "
                    + words(
                            ((Compound) compound.getOperands().get(0))
                                    .getOperands()
                                    .get(0),
                            false);
        }
        boolean single = compound.getOperands().size() == 1 && connective != Connective.NOT;
        boolean stays = top && connective.getValue() <= Connective.INITIALLY_VALUE;
        List<String> operands = compound.getOperands().stream()
                .map(operand -> {
                    String words = words(operand, stays);
                    return single || words.matches("(not )?[^ ]+( [<>=!]+ [^ ]+)?") ? words : "(" + words + ")";
                })
                .toList();
        return switch (connective) {
            case AND, OR -> operands.stream().collect(Collectors.joining(" " + connective.getLiteral() + " "));
            default -> pattern(connective, top).replace("#", step).formatted(operands.toArray());
        };
    }

    /** Two operators that have plainer words together. */
    private Optional<String> idiom(Compound outer) {
        Connective inner = outer.getOperands().get(0) instanceof Compound next ? next.getConnective() : Connective.NOT;
        return switch (outer.getConnective() + " " + inner) {
            case "finally globally" -> Optional.of("from some " + step + " on,");
            case "globally finally" -> Optional.of("again and again,");
            case "all_globally exists_finally" ->
                Optional.of("whatever has happened, some way leads on to a " + step + " in which");
            default -> Optional.empty();
        };
    }

    private static String pattern(Connective connective, boolean top) {
        String always = top ? "in every #" : "from then on";
        String sometime = top ? "in some #" : "then or later";
        return switch (connective) {
            case NOT -> "it is false that %s";
            case AND, OR -> throw new IllegalArgumentException("it has any number of operands");
            case XOR -> "either %s or %s, but not both";
            case IMPLIES -> "if %s, then %s";
            case IFF -> "%s just if %s";
            case INITIALLY -> "in the first #, %s";
            case GLOBALLY -> always + ", %s";
            case FINALLY -> sometime + ", %s";
            case NEXT -> "in the next #, %s";
            case UNTIL -> "%s until %s, which must come";
            case RELEASES -> "%2$s up to and in the first # with %1$s, which need never come";
            case YESTERDAY -> "in the # before, %s";
            case WEAK_YESTERDAY -> "in the # before, if there is one, %s";
            case HISTORICALLY -> "in every # so far, %s";
            case ONCE -> "then or earlier, %s";
            case SINCE -> "%s ever since a # with %s";
            case TRIGGERED -> "%2$s in and since the last # with %1$s, or from the start";
            case ALL_GLOBALLY -> "on every run, " + always + ", %s";
            case ALL_FINALLY -> "on every run, " + sometime + ", %s";
            case ALL_NEXT -> "on every run, in the next #, %s";
            case ALL_UNTIL -> "on every run, %s until %s, which must come";
            case EXISTS_GLOBALLY -> "on some run, " + always + ", %s";
            case EXISTS_FINALLY, REACHABLE -> "on some run, " + sometime + ", %s";
            case EXISTS_NEXT -> "on some run, in the next #, %s";
            case EXISTS_UNTIL -> "on some run, %s until %s, which must come";
        };
    }

    /** Quartz spells a -> b as !a | b. */
    private static String withArrow(Atom atom) {
        return atom.getTriggers().stream()
                .flatMap(trigger -> Stream.of("!" + trigger.getText(), "!(" + trigger.getText() + ")"))
                .filter(negated -> atom.getText().startsWith(negated + " | "))
                .findFirst()
                .map(negated -> negated.substring(1) + " ->" + atom.getText().substring(negated.length() + 2))
                .orElse(atom.getText());
    }

    /** Only an arrow that is alone, and outside all brackets, becomes "if". A text with a string in it stays as it is. */
    private static String condition(String text) {
        if (text.contains("'") || text.contains("\"")) {
            return text;
        }
        Matcher implication = IMPLICATION.matcher(text);
        boolean plain = implication.matches()
                && !text.contains("<->")
                && !implication.group(2).contains("->")
                && isBalanced(implication.group(1));
        return (plain ? "if " + implication.group(1) + ", then " + implication.group(2) : text)
                .replaceAll(" ?&+ ?", " and ")
                .replaceAll(" ?\\|+ ?", " or ")
                .replaceAll("!(?!=) ?", "not ");
    }

    private static boolean isBalanced(String text) {
        return text.replace("(", "").length() == text.replace(")", "").length();
    }
}

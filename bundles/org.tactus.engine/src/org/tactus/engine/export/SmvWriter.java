package org.tactus.engine.export;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.tactus.engine.circuit.Circuit;
import org.tactus.engine.circuit.Circuit.Reset;
import org.tactus.engine.circuit.Influence;
import org.tactus.engine.circuit.IntList;
import org.tactus.engine.ltl.Ltl;

/**
 * Writes a module for NuSMV in which a state is a frame: its variables are the latches and the inputs, and each gate is a
 * DEFINE. So is each variable of the source, with the value that it has at the end of the step.
 */
public final class SmvWriter {
    private static final Set<String> RESERVED =
            Set.of(("MODULE DEFINE MDEFINE CONSTANTS VAR IVAR FROZENVAR INIT TRANS INVAR "
                            + "SPEC CTLSPEC LTLSPEC PSLSPEC COMPUTE NAME INVARSPEC FAIRNESS JUSTICE COMPASSION ISA ASSIGN CONSTRAINT "
                            + "SIMPWFF CTLWFF LTLWFF PSLWFF COMPWFF NEXTWFF IN MIN MAX MIRROR PRED PREDICATES READ WRITE CONSTARRAY "
                            + "FUN ITYPE COMPID Integer Real Word process array of boolean integer real word word1 bool signed "
                            + "unsigned extend resize sizeof uwconst swconst toint floor typeof count abs max min EX AX EF AF EG "
                            + "AG E F O G H X Y Z A U S V T BU EBF ABF EBG ABG case esac mod next init union in xor xnor self "
                            + "TRUE FALSE running main")
                    .split(" "));

    private final Design design;
    private final Circuit circuit;
    private final Names names = new Names(SmvWriter::identifier);
    private final StringBuilder out = new StringBuilder();

    /** The nodes that read a departure. NuSMV allows them only where it speaks of a transition. */
    private final BitSet departing = new BitSet();

    /** The literals that the text has used, and whose gates it must define. */
    private final IntList used = new IntList();

    private SmvWriter(Design design, Circuit circuit) {
        this.design = design;
        this.circuit = circuit;
        Arrays.stream(design.departures()).map(Circuit::node).forEach(departing::set);
        for (int node = 1; node < circuit.size(); node++) {
            if (circuit.isGate(node)) {
                departing.set(node, departs(circuit.left(node)) || departs(circuit.right(node)));
            }
        }
    }

    public static byte[] write(Design design) {
        Monitors monitors = new Monitors(design.system());
        List<Claim.Property> properties = new ArrayList<>();
        for (Claim claim : design.claims()) {
            Claim.Property property = claim.property();
            boolean finite = property instanceof Claim.Unreachable || property instanceof Claim.OfFiniteRuns;
            properties.add(finite ? new Claim.Unreachable(monitors.bad(property), Ltl.TRUE) : property);
        }
        return new SmvWriter(design, monitors.circuit()).module(properties).getBytes(StandardCharsets.UTF_8);
    }

    private String module(List<Claim.Property> properties) {
        List<String> claims =
                design.claims().stream().map(Claim::name).map(names::fresh).toList();
        names.nameLeaves(circuit, design.signals());
        design.notes().forEach(this::comment);
        out.append("MODULE main\n");
        section("IVAR", declarations(true));
        section("VAR", declarations(false));
        section("ASSIGN", assignments());
        section(
                "DEFINE",
                design.signals().stream()
                        .filter(Design.Signal::shown)
                        .map(this::value)
                        .toList());
        int[] constraints = circuit.conjuncts(design.system().constraints());
        for (int constraint : constraints) {
            out.append(departs(constraint) ? "TRANS " : "INVAR ")
                    .append(text(constraint))
                    .append(";\n");
        }
        for (int justice : design.system().justice()) {
            out.append("JUSTICE ").append(text(justice)).append(";\n");
        }
        for (int i = 0; i < claims.size(); i++) {
            out.append('\n');
            comment(design.claims().get(i).text());
            out.append(specification(claims.get(i), properties.get(i), constraints))
                    .append(";\n");
        }
        out.append('\n');
        section("DEFINE", gates());
        return out.toString();
    }

    private List<String> declarations(boolean departures) {
        return IntStream.range(1, circuit.size())
                .filter(node -> !circuit.isGate(node) && departing.get(node) == departures)
                .mapToObj(node -> names.ofLeaf(circuit, node) + " : boolean")
                .toList();
    }

    private List<String> assignments() {
        List<String> assignments = new ArrayList<>();
        for (int i = 0; i < circuit.latchCount(); i++) {
            String latch = text(circuit.latchAt(i));
            if (circuit.resetAt(i) != Reset.FREE) {
                assignments.add("init(" + latch + ") := " + (circuit.resetAt(i) == Reset.ONE ? "TRUE" : "FALSE"));
            }
            assignments.add("next(" + latch + ") := " + text(circuit.nextAt(i)));
        }
        return assignments;
    }

    private String value(Design.Signal signal) {
        int[] bits = signal.after();
        String word = IntStream.range(0, bits.length)
                .mapToObj(bit -> "word1(" + text(bits[bits.length - 1 - bit]) + ")")
                .collect(Collectors.joining(" :: "));
        return names.fresh(signal.name()) + " := "
                + (signal.signed() ? "signed(" + word + ")" : bits.length == 1 ? text(bits[0]) : word);
    }

    private String specification(String name, Claim.Property property, int[] constraints) {
        SmvFormulas formulas = new SmvFormulas(this::text);
        if (property instanceof Claim.OfFairRuns linear) {
            return "LTLSPEC NAME " + name + " := " + formulas.of(linear);
        } else if (property instanceof Claim.Branching branching) {
            return "CTLSPEC NAME " + name + " := " + formulas.of(branching);
        }
        int bad = ((Claim.Unreachable) property).bad();
        // TRANS says nothing of the departure from the last state of a run.
        return "INVARSPEC NAME " + name + " := "
                + Arrays.stream(constraints)
                        .filter(constraint -> departs(constraint) && (departs(bad) || readsState(constraint)))
                        .mapToObj(constraint -> text(constraint) + " -> ")
                        .collect(Collectors.joining())
                + text(Circuit.not(bad));
    }

    private boolean readsState(int literal) {
        return Influence.withinFrame(circuit, new int[] {literal}).stream().anyMatch(node -> !departing.get(node));
    }

    private List<String> gates() {
        return Influence.withinFrame(circuit, used.toArray()).stream()
                .filter(circuit::isGate)
                .mapToObj(node -> text(Circuit.literal(node)) + " := " + text(circuit.left(node)) + " & "
                        + text(circuit.right(node)))
                .toList();
    }

    private boolean departs(int literal) {
        return departing.get(Circuit.node(literal));
    }

    private String text(int literal) {
        int node = Circuit.node(literal);
        if (node == 0) {
            return literal == Circuit.TRUE ? "TRUE" : "FALSE";
        }
        used.add(literal);
        return (Circuit.isNegated(literal) ? "!" : "")
                + (circuit.isGate(node) ? "__" + node : names.ofLeaf(circuit, node));
    }

    private void section(String keyword, List<String> entries) {
        if (!entries.isEmpty()) {
            out.append(keyword).append('\n');
            entries.forEach(entry -> out.append("  ").append(entry).append(";\n"));
        }
    }

    private void comment(String text) {
        out.append("-- ").append(Names.oneLine(text)).append('\n');
    }

    /** It starts with a letter. Names that start with two underscores are ours, and NuSMV leaves them out of its traces. */
    private static String identifier(String name) {
        String plain = name.replaceAll("[^A-Za-z0-9_]+", "_");
        String initial = plain.matches("[A-Za-z].*") ? plain : "v" + plain;
        return RESERVED.contains(initial) ? initial + "_" : initial;
    }
}

package org.tactus.engine.aiger;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.tactus.engine.Outcome;
import org.tactus.engine.circuit.Circuit;
import org.tactus.engine.circuit.Proof;
import org.tactus.engine.circuit.Witness;
import org.tactus.engine.reduction.Substitution;

/** Evidence as the Hardware Model Checking Competition wants it, so that tools of others can check it. */
public final class CompetitionFormats {
    private CompetitionFormats() {}

    /**
     * For {@code aigsim -c}. A lasso's loop is not written: the state after its last frame has occurred before.
     *
     * @param property such as b0 or j1
     */
    public static String witness(Circuit circuit, String property, Outcome outcome) {
        Optional<Witness> run = outcome instanceof Outcome.Refuted refuted
                ? Optional.of(refuted.witness())
                : outcome instanceof Outcome.Lasso lasso ? Optional.of(lasso.witness()) : Optional.empty();
        if (run.isEmpty()) {
            boolean holds = outcome instanceof Outcome.Proved || outcome instanceof Outcome.NoFairRun;
            return (holds ? "0\n" : "2\n") + property + "\n.\n";
        }
        StringBuilder text = new StringBuilder("1\n" + property + "\n");
        append(text, run.get().latches(), circuit.latchCount());
        run.get().inputs().forEach(frame -> append(text, frame, circuit.inputCount()));
        return text.append(".\n").toString();
    }

    private static void append(StringBuilder text, BitSet values, int count) {
        IntStream.range(0, count).forEach(index -> text.append(values.get(index) ? '1' : '0'));
        text.append('\n');
    }

    /**
     * For Certifaiger: the model with one bad state, which is also bad outside the invariants, and so is inductive. Its inputs
     * and latches match the model's by position.
     */
    public static byte[] certificate(AigerFile file, List<Proof> invariants, boolean binary) {
        Circuit circuit = file.circuit().copy();
        int bad = file.properties().stream().mapToInt(AigerFile.Property::bad).reduce(Circuit.FALSE, circuit::or);
        for (Proof proof : invariants) {
            int[] invariant = Substitution.instantiate(
                    proof.predicate(), new int[] {proof.invariant()}, circuit::latchAt, circuit);
            bad = circuit.or(bad, Circuit.not(invariant[0]));
        }
        return new AigerOutput(circuit, new int[] {bad}, file.constraints(), binary).bytes();
    }
}

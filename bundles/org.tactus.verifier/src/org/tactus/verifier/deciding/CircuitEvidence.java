package org.tactus.verifier.deciding;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tactus.engine.Outcome;
import org.tactus.engine.aiger.AigerFile;
import org.tactus.engine.aiger.CompetitionFormats;
import org.tactus.engine.circuit.Proof;
import org.tactus.model.result.Report;
import org.tactus.model.result.Result;
import org.tactus.model.trace.Trace;
import org.tactus.verifier.CircuitVerification;
import org.tactus.verifier.Grounds;
import org.tactus.verifier.Monitor;
import org.tactus.verifier.Replay;
import org.tactus.verifier.StateSpace;

/**
 * The verdicts on an AIGER file, and what the engines found for them.
 *
 * @param outcomes by the property's position, such as b0. One that was never decided has none
 */
record CircuitEvidence(Verdicts verdicts, AigerFile file, Map<String, Outcome> outcomes)
        implements CircuitVerification {
    @Override
    public String witnesses() {
        return Stream.concat(positions("b", file.properties()), positions("j", file.justice()))
                .map(property -> CompetitionFormats.witness(file.circuit(), property, outcomeOf(property)))
                .collect(Collectors.joining());
    }

    @Override
    public Optional<byte[]> certificate(boolean binary) {
        List<Proof> invariants = positions("b", file.properties())
                .map(this::outcomeOf)
                .flatMap(outcome ->
                        outcome instanceof Outcome.Proved proved ? Stream.of(proved.proof()) : Stream.empty())
                .filter(proof -> proof.depth() == 0)
                .toList();
        return invariants.isEmpty() || invariants.size() < file.properties().size()
                ? Optional.empty()
                : Optional.of(CompetitionFormats.certificate(file, invariants, binary));
    }

    private Outcome outcomeOf(String property) {
        return outcomes.getOrDefault(property, new Outcome.Stopped(0));
    }

    private static Stream<String> positions(String letter, List<?> properties) {
        return IntStream.range(0, properties.size()).mapToObj(index -> letter + index);
    }

    @Override
    public Report report() {
        return verdicts.report();
    }

    @Override
    public Grounds grounds() {
        return verdicts.grounds();
    }

    @Override
    public Replay replay(Trace trace) {
        return verdicts.replay(trace);
    }

    @Override
    public boolean hasStateSpace(Result result) {
        return false;
    }

    @Override
    public StateSpace stateSpace(Result result, Monitor monitor) {
        return verdicts.stateSpace(result, monitor);
    }
}

package org.tactus.cli;

import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.tactus.model.Diagnostic;
import org.tactus.verifier.CircuitVerification;
import org.tactus.verifier.Monitor;
import org.tactus.verifier.Options;
import org.tactus.verifier.Sources;
import org.tactus.verifier.Verification;
import org.tactus.verifier.Verifier;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** The evidence that is written for an AIGER file. */
final class CircuitOptions {
    @Option(
            names = "--witness",
            paramLabel = "FILE",
            description = "For an AIGER file, writes each verdict and counterexample as a witness.")
    private Optional<Path> witness = Optional.empty();

    @Option(
            names = "--certificate",
            paramLabel = "FILE",
            description =
                    "For an AIGER file, writes the proof for Certifaiger: as text in a file NAME.aag, else binary.")
    private Optional<Path> certificate = Optional.empty();

    void refuse(CommandLine line) {
        if (witness.isPresent() || certificate.isPresent()) {
            throw new ParameterException(
                    line, "--witness and --certificate are for an AIGER file; export the program first");
        }
    }

    Verification verify(Path model, Options options, Monitor monitor, PrintWriter err) {
        Stream.concat(witness.stream(), certificate.stream())
                .forEach(
                        file -> Destination.requireWritable(file, Stream.of(model), Sources.isSource(file.toString())));
        // A proof by k-induction has no invariant to certify.
        CircuitVerification verification = Verifier.verifyCircuit(
                model, certificate.isPresent() ? options.without("induction") : options, monitor);
        witness.ifPresent(
                file -> Destination.write(file, verification.witnesses().getBytes(StandardCharsets.US_ASCII)));
        certificate.ifPresent(file -> verification
                .certificate(!file.toString().toLowerCase(Locale.ROOT).endsWith(".aag"))
                .ifPresentOrElse(
                        bytes -> Destination.write(file, bytes),
                        () -> Main.print(
                                Diagnostic.warning(
                                        null,
                                        "no-certificate",
                                        file
                                                + " is not written, since not every bad state is excluded by an invariant"),
                                err)));
        return verification;
    }
}
